package autoweapon

import (
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer/layertest"
)

func configuredEffect(t *testing.T, key string, event world.EventKey, seat world.SeatID) fx.Effect {
	t.Helper()
	dc := layertest.NewContext(t)
	rules := dc.World.Rules
	var err error
	if event.AutoWeapon, err = rules.FindAutoWeapon(key); err != nil {
		t.Fatal(err)
	}
	var e fx.Effect
	dc.TeamEffects, event.Seat = 0.5, seat
	NewRenderer(dc.Atlas, layertest.Looks[Looks](t, "auto_weapons"), rules).ConfigureEffect(dc, &e, &world.Event{EventKey: event})
	return e
}

func TestEveryBuiltInLookMovesAsItsWeaponDoes(t *testing.T) {
	looks := layertest.Looks[Looks](t, "auto_weapons")
	for _, row := range data.BuiltIn().AutoWeapons {
		l := looks.For(row.Look, row.Behaviour)
		for behaviour, isSet := range map[data.AutoWeaponBehaviour]bool{
			data.Lob: len(l.Flight) > 0, data.Lash: l.Radial, data.Leap: l.LiftsHero,
			data.Orbit: l.Orbits && row.Behaviour != data.Sweep, data.Sweep: l.Orbits && row.Behaviour != data.Orbit,
		} {
			if isSet != (row.Behaviour == behaviour) {
				t.Errorf("%s has the behaviour %v, and its look's key for %v is %v", row.Key, row.Behaviour, behaviour, isSet)
			}
		}
	}
}

func TestOnlyDirectSwingsFollowTheHero(t *testing.T) {
	for cause, want := range map[world.ID]bool{0: true, 7: false} {
		if e := configuredEffect(t, "broad-sword", world.EventKey{Kind: world.AutoWeaponFired, Cause: cause}, 0); e.FollowsHero != want {
			t.Errorf("with cause %d, FollowsHero is %v", cause, e.FollowsHero)
		}
	}
}

func TestATeammatesEvolutionIsFainterThanTheirWeapon(t *testing.T) {
	fired := world.EventKey{Kind: world.AutoWeaponFired}
	weapon := configuredEffect(t, "crimson-whip", fired, 1).Opacity
	for _, key := range []string{"sanguine-scourge", "blood-burst"} {
		if theirs, own := configuredEffect(t, key, fired, 1).Opacity, configuredEffect(t, key, fired, 0).Opacity; theirs >= weapon || own != 1 {
			t.Errorf("%s shows at %v, one's own at %v, and the weapon at %v", key, theirs, own, weapon)
		}
	}
}
