package render

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/paint"
)

func TestOpacityFadesEveryPowerOfItsSideAndNothingHostile(t *testing.T) {
	s := newSet(t)
	w := s.view.World
	w.Hazards = append(w.Hazards, hazardOf(world.Missile))
	bare := s.frame(0)
	for owner, setting := range []*float64{&s.OwnEffects, &s.TeamEffects} {
		for id := range data.PowerID(len(w.Rules.Powers)) {
			row := &w.Rules.Powers[id]
			if row.Behaviour == data.Raise || row.Behaviour == data.Palisade {
				continue // bodies, and not effects
			}
			w.Shots = append(w.Shots[:0], shotOf(id, world.SeatID(owner)))
			var inks [3]float64
			for i := range inks {
				*setting = float64(i) / 2
				p := s.frame(0)
				if inks[i] = ink(p.friendly) - ink(bare.friendly); !slices.Equal(p.hostile, bare.hostile) {
					t.Fatalf("%s at %v changed what is hostile", row.Key, *setting)
				}
			}
			if inks[0] != 0 || inks[2] > 0 && (inks[1] <= 0 || inks[1] > 0.9*inks[2]) {
				t.Errorf("seat %d's %s has %v of ink at none, half and full", owner, row.Key, inks)
			}
		}
	}
}

// flashOf is how brightly the whole screen is lit: the red of a vertex that lies far outside it.
func flashOf(p picture) float32 {
	for _, v := range p.hostile {
		if v.DstX < -200 {
			return v.ColorR
		}
	}
	return 0
}

func TestAtMostThreeFlashesASecondAndNoneWhenOff(t *testing.T) {
	const rate, seconds = 10, 2
	for _, on := range []bool{true, false} {
		s := newSet(t)
		s.Flashes = on
		var began []int
		var last float32
		for frame := range rate * seconds {
			now := flashOf(s.frame(time.Second/rate, world.EventKey{Kind: world.HeroRevived}, world.EventKey{Kind: world.Evolved}))
			if now > last {
				began = append(began, frame)
			}
			last = now
		}
		if on != (len(began) > 0) {
			t.Errorf("with flashes %v, there were %d", on, len(began))
		}
		for i := 3; i < len(began); i++ {
			if began[i]-began[i-3] <= rate {
				t.Errorf("four flashes in a second, in frames %v", began[i-3:i+1])
			}
		}
	}
}

func TestShakeStopsAtOnce(t *testing.T) {
	s := newSet(t)
	hero := s.view.World.Heroes[0].Pos
	s.frame(0, world.EventKey{Kind: world.HeroDowned})
	for _, s.Shake = range []bool{true, false} {
		s.frame(10 * time.Millisecond)
		if still := s.ToWorld(640, 360).Near(hero, fixed.One); still == s.Shake {
			t.Errorf("with shake %v, still is %v", s.Shake, still)
		}
	}
}

func TestThePaletteColoursSeatsAndDangerAtOnce(t *testing.T) {
	s := newSet(t)
	s.view.World.Hazards = append(s.view.World.Hazards, hazardOf(world.Missile))
	has := func(vertices []ebiten.Vertex, want paint.Color) bool {
		return slices.ContainsFunc(vertices, func(v ebiten.Vertex) bool {
			return v.ColorA > 0 && want.Fade(float64(v.ColorA)) == paint.Color{R: v.ColorR, G: v.ColorG, B: v.ColorB, A: v.ColorA}
		})
	}
	for s.Palette = range assets.Palette(len(assets.PaletteKeys)) {
		p := s.frame(longestFrame)
		for other := range assets.Palette(len(assets.PaletteKeys)) {
			danger, seat := has(p.hostile, paint.Of(other.Danger())), has(p.marks, paint.Of(other.Seat(1)))
			if want := other == s.Palette; danger != want || seat != want {
				t.Errorf("in palette %d, palette %d's danger shows: %v, and its seat: %v", s.Palette, other, danger, seat)
			}
		}
	}
}

func TestNumbersAndPickupCirclesComeAndGoAtOnce(t *testing.T) {
	s := newSet(t)
	with := s.frame(0, world.EventKey{Kind: world.EnemyHit})
	s.DamageNumbers, s.PickupCircles = false, true
	if after := s.frame(0); len(after.marks) >= len(with.marks) || len(after.friendly) <= len(with.friendly) {
		t.Errorf("the marks went from %d vertices to %d, and the floor from %d to %d",
			len(with.marks), len(after.marks), len(with.friendly), len(after.friendly))
	}
}
