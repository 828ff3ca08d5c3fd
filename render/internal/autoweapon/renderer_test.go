package autoweapon

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func configuredEffect(t *testing.T, key string, event world.EventKey, seat world.SeatID) fx.Effect {
	t.Helper()
	rules, sprites := loadBuiltIn(t)
	var err error
	if event.AutoWeapon, err = rules.FindAutoWeapon(key); err != nil {
		t.Fatal(err)
	}
	e, dc := fx.Effect{}, layer.NewContext(sprites)
	dc.TeamEffects, event.Seat = 0.5, seat
	NewRenderer(sprites, rules).ConfigureEffect(dc, &e, &world.Event{EventKey: event})
	return e
}

func TestOnlyDirectSwingsFollowTheHero(t *testing.T) {
	for cause, want := range map[world.ID]bool{0: true, 7: false} {
		if e := configuredEffect(t, "broad-sword", world.EventKey{Kind: world.AutoWeaponFired, Cause: cause}, 0); e.FollowsHero != want {
			t.Errorf("with cause %d, Follows is %v", cause, e.FollowsHero)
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

// A look that names a missing sprite panics here, at whichever age it would have in play.
func TestEveryAutoWeaponDrawsAtEveryAgeWithoutChangingTheWorld(t *testing.T) {
	const span = 40
	rules, sprites := loadBuiltIn(t)
	match, err := bot.NewSimulation(rules, world.DefaultSettings(rules, 0), bot.Player{})
	if err != nil {
		t.Fatal(err)
	}
	w, renderer, dc, screen := match.World, NewRenderer(sprites, rules), layer.NewContext(sprites), ebiten.NewImage(64, 36)
	h := &w.Heroes[0]
	h.HP, h.LifestealThisSecond, h.Buffs[world.RageBuff].Amount = fixed.One, fixed.One, fixed.One
	dc.View = &view.View{World: w, Previous: w, Confirmed: w, Blend: fixed.One}
	for id := range data.AutoWeaponID(len(rules.AutoWeapons)) {
		h.AutoWeapons[0] = world.WeaponState{ID: id, Level: 1}
		for life := fixed.Ticks(span); life > 0; life -= 5 {
			w.Shots = append(w.Shots[:0], world.Shot{
				Entity: world.Entity{Pos: h.Pos}, Weapon: id, Radius: 50 * fixed.One, Life: life, TotalLife: span, FlightTimer: life / span,
			})
			before := w.Checksum()
			dc.BeginFrame(screen, paint.FromFixed(h.Pos), paint.XY(1280, 720))
			renderer.Draw(dc)
			for _, kind := range [...]world.EventKind{world.AutoWeaponFired, world.AutoWeaponLanded, world.WeaponEvolved} {
				e := fx.Effect{Opacity: 1, Reach: 100, Age: 1 - float64(life)/span}
				if renderer.ConfigureEffect(dc, &e, &world.Event{EventKey: world.EventKey{Kind: kind, AutoWeapon: id}}); e.Draw != nil {
					e.Draw(dc, &e)
				}
			}
			if dc.Present(screen); w.Checksum() != before {
				t.Fatalf("drawing %s changed the world", rules.AutoWeapons[id].Key)
			}
		}
	}
}
