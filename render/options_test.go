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

func TestOpacitySettingFadesAutoWeaponsButNotHazards(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Hazards = append(w.Hazards, newHazard(world.Missile))
	bare := s.drawFrame(0)
	for owner, setting := range []*float64{&s.OwnEffects, &s.TeamEffects} {
		for id := range data.AutoWeaponID(len(w.Rules.AutoWeapons)) {
			row := &w.Rules.AutoWeapons[id]
			if row.Behaviour == data.Raise || row.Behaviour == data.Minion || row.Behaviour == data.Palisade {
				continue // minions are creatures, not effects
			}
			w.Shots = append(w.Shots[:0], newShot(id, world.SeatID(owner)))
			var totals [3]float64
			for i := range totals {
				*setting = float64(i) / 2
				p := s.drawFrame(0)
				if totals[i] = totalColor(p.friendly) - totalColor(bare.friendly); !slices.Equal(p.hostile, bare.hostile) {
					t.Fatalf("%s at %v changed what is hostile", row.Key, *setting)
				}
			}
			if totals[0] != 0 || totals[2] > 0 && (totals[1] <= 0 || totals[1] > 0.9*totals[2]) {
				t.Errorf("seat %d's %s has a total colour of %v at opacities 0, 0.5 and 1", owner, row.Key, totals)
			}
		}
	}
}

// flashBrightness is how brightly the whole screen is lit: the red of a vertex that lies far outside it.
func flashBrightness(p frameVertices) float32 {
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
		s := newFixture(t)
		s.Flashes = on
		var began []int
		var last float32
		for frame := range rate * seconds {
			now := flashBrightness(s.drawFrame(time.Second/rate, world.EventKey{Kind: world.HeroRevived}, world.EventKey{Kind: world.WeaponEvolved}))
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

func TestDisablingShakeAppliesImmediately(t *testing.T) {
	s := newFixture(t)
	hero := s.view.World.Heroes[0].Pos
	s.drawFrame(0, world.EventKey{Kind: world.HeroDowned})
	for _, s.Shake = range []bool{true, false} {
		s.drawFrame(10 * time.Millisecond)
		if still := s.ToWorld(640, 360).IsWithin(hero, fixed.One); still == s.Shake {
			t.Errorf("with shake %v, still is %v", s.Shake, still)
		}
	}
}

func TestPaletteChangeRecolorsSeatsAndDangerImmediately(t *testing.T) {
	s := newFixture(t)
	s.view.World.Hazards = append(s.view.World.Hazards, newHazard(world.Missile))
	has := func(vertices []ebiten.Vertex, want paint.Color) bool {
		return slices.ContainsFunc(vertices, func(v ebiten.Vertex) bool {
			return v.ColorA > 0 && want.Fade(float64(v.ColorA)) == paint.Color{R: v.ColorR, G: v.ColorG, B: v.ColorB, A: v.ColorA}
		})
	}
	for s.Palette = range assets.Palette(len(assets.PaletteKeys)) {
		p := s.drawFrame(maxFrameTime)
		for other := range assets.Palette(len(assets.PaletteKeys)) {
			danger, seat := has(p.hostile, paint.FromRGBA(other.DangerColor())), has(p.marks, paint.FromRGBA(other.SeatColor(1)))
			if want := other == s.Palette; danger != want || seat != want {
				t.Errorf("in palette %d, palette %d's danger shows: %v, and its seat: %v", s.Palette, other, danger, seat)
			}
		}
	}
}

func TestDamageNumbersAndPickupCirclesToggleImmediately(t *testing.T) {
	s := newFixture(t)
	with := s.drawFrame(0, world.EventKey{Kind: world.EnemyHit})
	s.DamageNumbers, s.PickupCircles = false, true
	if after := s.drawFrame(0); len(after.marks) >= len(with.marks) || len(after.friendly) <= len(with.friendly) {
		t.Errorf("the marks went from %d vertices to %d, and the floor from %d to %d",
			len(with.marks), len(after.marks), len(with.friendly), len(after.friendly))
	}
}
