package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// recur runs a mote from age 0 to 1 once a cycle, out of step with others, and seeds each life anew.
func recur(cycles float64, seed paint.Seed) (age float64, life paint.Seed) {
	cycles += seed.Share(0)
	return paint.Fraction(cycles), seed.With(int(cycles))
}

// scatter is a place anywhere in a circle.
func scatter(centre paint.Vec, radius float64, seed paint.Seed) paint.Vec {
	return centre.Step(seed.Share(0)*paint.Turn, radius*math.Sqrt(seed.Share(1)))
}

// thrown is where the i-th piece of a burst is, on an arc that lands within a distance.
func thrown(e *fx.Effect, i int, distance float64) paint.Vec {
	seed := e.Seed.With(i)
	way := paint.Polar(seed.Share(0)*paint.Turn, distance*(0.35+0.65*seed.Share(1)))
	return e.Pos.Add(way.Mul(paint.EaseOut(e.Age))).Up(0.4 * distance * seed.Share(2) * paint.Hump(e.Age))
}

// spray throws drops from an effect.
func spray(s *layer.Stage, e *fx.Effect, count int, distance float64, color paint.Color) {
	for i := range count {
		s.Air.Dot(thrown(e, i, distance), paint.ArtPixel*float64(2+i%2), color.Fade(3*(1-e.Age)).Fade(e.Strength))
	}
}

// drawFrames plays a sprite's frames once, over an age from 0 to 1.
func drawFrames(s *layer.Stage, on *paint.Canvas, name string, at paint.Vec, age, zoom float64, color paint.Color) {
	sprite := s.Atlas.Sprite(name)
	on.Sprite(sprite, paint.Pose{At: at, Frame: paint.FrameAt(sprite, min(age, 0.99)), Grow: paint.Zoom(zoom)}, color)
}

// drawGlint is a four-pointed flash.
func drawGlint(on *paint.Canvas, at paint.Vec, radius, angle float64, color paint.Color) {
	for i := range 4 {
		tip := at.Step(angle+float64(i)*paint.Turn/4, radius)
		on.Streak(paint.End{At: at, Width: radius / 3.5, Color: color}, paint.End{At: tip, Color: color})
	}
}

// drawCracks splits the ground outward from a place.
func drawCracks(s *layer.Stage, centre paint.Vec, radius float64, count int, seed paint.Seed, glow paint.Color) {
	for i := range count {
		heading := (float64(i) + 0.6*seed.Share(i)) / float64(count) * paint.Turn
		s.Floor.Fissure(paint.End{At: centre, Width: 6, Color: glow}, heading, radius, seed.With(i))
	}
}
