package autoweapon

import (
	"reflect"
	"testing"

	"altair/data"
	"altair/render/atlas"
)

func builtIn(t *testing.T) (*data.Rules, *atlas.Atlas) {
	t.Helper()
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	return rules, sprites
}

// strokes names the functions that draw a look, whatever its colour and sprite.
type strokes [4]uintptr

func address[F any](function F) uintptr { return reflect.ValueOf(function).Pointer() }

func strokesOf(l look) strokes {
	return strokes{address(l.fired.Draw), address(l.landed.Draw), address(l.shot), address(l.held)}
}

func TestEveryBuiltInPowerHasALookOfItsOwn(t *testing.T) {
	rules, sprites := builtIn(t)
	taken := map[strokes]string{{}: "nothing", strokesOf(plain): "the plain look"}
	for _, p := range NewBook(sprites, rules) {
		if other, same := taken[strokesOf(p.look)]; same {
			t.Errorf("%s looks like %s", p.row.Key, other)
		}
		taken[strokesOf(p.look)] = p.row.Key
	}
}

func TestEveryLookIsOfABuiltInPower(t *testing.T) {
	rules, _ := builtIn(t)
	for key := range byLook {
		if _, err := rules.FindPower(key); err != nil {
			t.Error(err)
		}
	}
}
