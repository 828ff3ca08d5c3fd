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

func dress(t *testing.T, key string, event world.EventKey, seat world.SeatID) fx.Effect {
	t.Helper()
	rules, sprites := builtIn(t)
	var err error
	if event.Power, err = rules.FindPower(key); err != nil {
		t.Fatal(err)
	}
	e, s := fx.Effect{}, layer.New(sprites)
	s.TeamEffects, event.Seat = 0.5, seat
	NewBook(sprites, rules).Dress(s, &e, &world.Event{EventKey: event})
	return e
}

func TestOnlyTheHerosOwnSwingFollowsIt(t *testing.T) {
	for cause, want := range map[world.ID]bool{0: true, 7: false} {
		if e := dress(t, "broad-sword", world.EventKey{Kind: world.PowerFired, Cause: cause}, 0); e.Follows != want {
			t.Errorf("with cause %d, Follows is %v", cause, e.Follows)
		}
	}
}

func TestATeammatesEvolutionIsFainterThanTheirWeapon(t *testing.T) {
	fired := world.EventKey{Kind: world.PowerFired}
	weapon := dress(t, "crimson-whip", fired, 1).Strength
	for _, key := range []string{"sanguine-scourge", "blood-burst"} {
		if theirs, own := dress(t, key, fired, 1).Strength, dress(t, key, fired, 0).Strength; theirs >= weapon || own != 1 {
			t.Errorf("%s shows at %v, one's own at %v, and the weapon at %v", key, theirs, own, weapon)
		}
	}
}

// A look that names a missing sprite panics here, at whichever age it would have in play.
func TestEveryPowerDrawsThroughItsLifeAndChangesNothing(t *testing.T) {
	const span = 40
	rules, sprites := builtIn(t)
	match, err := bot.NewMatch(rules, world.DefaultSettings(rules, 0), bot.Entrant{})
	if err != nil {
		t.Fatal(err)
	}
	w, book, s, screen := match.World, NewBook(sprites, rules), layer.New(sprites), ebiten.NewImage(64, 36)
	h := &w.Heroes[0]
	h.HP, h.Stolen, h.Buffs[world.RageBuff].Amount = fixed.One, fixed.One, fixed.One
	s.View = &view.View{World: w, Previous: w, Confirmed: w, Blend: fixed.One}
	for id := range data.PowerID(len(rules.Powers)) {
		h.Powers[0] = world.Power{ID: id, Level: 1}
		for life := fixed.Ticks(span); life > 0; life -= 5 {
			w.Shots = append(w.Shots[:0], world.Shot{
				Entity: world.Entity{Pos: h.Pos}, Power: id, Radius: 50 * fixed.One, Life: life, Span: span, Flight: life / span,
			})
			before := w.Checksum()
			s.Aim(screen, paint.At(h.Pos), paint.XY(1280, 720))
			book.Draw(s)
			for _, kind := range [...]world.EventKind{world.PowerFired, world.PowerLanded, world.Evolved} {
				e := fx.Effect{Strength: 1, Reach: 100, Age: 1 - float64(life)/span}
				if book.Dress(s, &e, &world.Event{EventKey: world.EventKey{Kind: kind, Power: id}}); e.Draw != nil {
					e.Draw(s, &e)
				}
			}
			if s.Present(screen); w.Checksum() != before {
				t.Fatalf("drawing %s changed the world", rules.Powers[id].Key)
			}
		}
	}
}
