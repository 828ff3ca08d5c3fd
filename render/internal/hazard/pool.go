package hazard

import (
	"altair/assets"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Pools lie on the floor, under the creatures. Only their rims show through a crowd.

var (
	sludge = paint.Of(assets.Moss[3]).Mix(paint.Ember, 0.2)
	abyss  = paint.Of(assets.Arcane[0])
)

// within is the i-th of some places in the hazard, each of which lasts one cycle.
func (t *threat) within(i int, cycles float64) (at paint.Vec, age float64) {
	cycles += t.seed.Share(i)
	seed := t.seed.With(i).With(int(cycles))
	return t.at.Step(seed.Share(0)*paint.Turn, t.radius*(0.15+0.65*seed.Share(1))), paint.Fraction(cycles)
}

// swell plays a sprite's frames once in each of so many places.
func (t *threat) swell(s *layer.Stage, on *paint.Canvas, name string, count int, zoom float64, color paint.Color) {
	sprite := s.Atlas.Sprite(name)
	for i := range count {
		at, age := t.within(i, 0.8*s.Clock())
		on.Sprite(sprite, paint.Pose{At: at.Up(8 * zoom * age), Frame: paint.FrameAt(sprite, age), Grow: paint.Zoom(zoom)}, color)
	}
}

// shore is the rim of a pool, but for where it runs through others of its kind: many are one lake.
func (t *threat) shore(s *layer.Stage, opacity float64) {
	const stretches = 48
	var drowned [stretches]bool
	for i := range s.World.Hazards {
		other := &s.World.Hazards[i]
		if other.Attack != t.attack || other.Delay > 0 || paint.At(other.Pos).Sub(t.at).Len() > 2*t.radius {
			continue
		}
		for j := range drowned {
			drowned[j] = drowned[j] || t.at.Step((float64(j)+0.5)/stretches*paint.Turn, t.radius).Sub(paint.At(other.Pos)).Len() < t.radius-3
		}
	}
	for j := range drowned {
		if !drowned[j] {
			stretch := paint.Arc{Centre: t.at, Radius: t.radius, From: float64(j) / stretches * paint.Turn, Sweep: paint.Turn / stretches}
			s.Danger.Ring(stretch, 3, s.Hostile.Fade(opacity))
		}
	}
}

func warnPlague(s *layer.Stage, t threat) {
	s.Floor.Puddle(t.at, t.radius*t.age, t.seed.Share(0), sludge.Fade(0.25))
	s.Danger.Dashes(t.at, t.radius, t.seed.Share(0), 4+int(t.radius/6), t.danger(0.9))
}

func drawDrip(s *layer.Stage, t threat) {
	standing := t.standing()
	s.Floor.Puddle(t.at, t.radius-2, t.seed.Share(0)+0.3*s.Clock(), sludge.Fade(0.55*standing))
	t.swell(s, s.Floor, "effect/bubble", 2, 1, paint.Leaf.Fade(standing))
	t.rim(s, standing*(0.3+0.5*t.boldness))
}

func drawCloud(s *layer.Stage, t threat) {
	standing := t.standing()
	s.Floor.Puddle(t.at, t.radius-2, t.seed.Share(0)+0.3*s.Clock(), sludge.Fade(0.28*standing))
	t.swell(s, s.Air, "effect/puff", 16, 1.5, paint.Leaf.Fade(0.35*standing))
	t.swell(s, s.Floor, "effect/bubble", 14, 1, paint.Leaf.Fade(0.7*standing))
	t.shore(s, standing*(0.5+0.5*t.boldness))
}

func warnVoid(s *layer.Stage, t threat) {
	s.Floor.Puddle(t.at, t.radius*t.age*t.age, t.seed.Share(0)+s.Clock(), paint.Ink.Fade(0.7))
	t.density *= 0.5
	warnCircle(s, t)
}

// drawVoid opens a hole in the ground, out of which eyes look.
func drawVoid(s *layer.Stage, t threat) {
	standing := t.standing()
	s.Floor.Puddle(t.at, t.radius-2, t.seed.Share(0)+0.4*s.Clock(), paint.Ink.Fade(0.9*standing))
	s.Floor.Band(t.circle(), t.radius/2, abyss.Fade(0.6*standing), paint.Clear)
	t.whirl(s, s.Floor, t.radius*0.95, 0.25, paint.Arcane.Fade(0.45*standing))
	t.swell(s, s.Floor, "hazard/eye", 2, 1.5, paint.White.Fade(0.7*standing))
	t.shore(s, standing)
}
