package spell

import (
	"reflect"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
)

func builtIn(t *testing.T) (*data.Rules, Book) {
	t.Helper()
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	return rules, NewBook(sprites, rules)
}

// strokes names the functions that draw a look, whatever its colour and sprite.
type strokes [4]uintptr

func address[F any](function F) uintptr { return reflect.ValueOf(function).Pointer() }

func strokesOf(l look) strokes {
	return strokes{address(l.fired.Draw), address(l.landed.Draw), address(l.shot), address(l.held)}
}

func TestEveryBuiltInPowerHasALookOfItsOwn(t *testing.T) {
	_, book := builtIn(t)
	taken := map[strokes]string{{}: "nothing", strokesOf(plain): "the plain look"}
	for _, p := range book {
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

func TestOnlyTheHerosOwnSwingFollowsIt(t *testing.T) {
	rules, book := builtIn(t)
	sword, err := rules.FindPower("broad-sword")
	if err != nil {
		t.Fatal(err)
	}
	for cause, want := range map[world.ID]bool{0: true, 7: false} {
		var e fx.Effect
		book.Dress(&e, &world.Event{EventKey: world.EventKey{Kind: world.PowerFired, Power: sword, Cause: cause}})
		if e.Follows != want {
			t.Errorf("with cause %d, Follows is %v", cause, e.Follows)
		}
	}
}
