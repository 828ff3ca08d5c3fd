package autoweapon

import (
	"reflect"
	"testing"

	"altair/data"
	"altair/render/atlas"
)

func loadBuiltIn(t *testing.T) (*data.Rules, *atlas.Atlas) {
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

// drawFuncs names the functions that draw a look, whatever its colour and sprite.
type drawFuncs [4]uintptr

func funcAddress[F any](function F) uintptr { return reflect.ValueOf(function).Pointer() }

func drawFuncsOf(l look) drawFuncs {
	return drawFuncs{funcAddress(l.onFire.Draw), funcAddress(l.onLand.Draw), funcAddress(l.drawShot), funcAddress(l.drawAura)}
}

func TestEveryBuiltInAutoWeaponHasAUniqueLook(t *testing.T) {
	rules, sprites := loadBuiltIn(t)
	taken := map[drawFuncs]string{{}: "nothing", drawFuncsOf(defaultLook): "the plain look"}
	for _, p := range NewRenderer(sprites, rules) {
		if other, same := taken[drawFuncsOf(p.look)]; same {
			t.Errorf("%s looks like %s", p.row.Key, other)
		}
		taken[drawFuncsOf(p.look)] = p.row.Key
	}
}

func TestEveryLookBelongsToABuiltInAutoWeapon(t *testing.T) {
	rules, _ := loadBuiltIn(t)
	for key := range looksByName {
		if _, err := rules.FindAutoWeapon(key); err != nil {
			t.Error(err)
		}
	}
}
