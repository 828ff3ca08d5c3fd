package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// loopParticle runs a mote from age 0 to 1 once a cycle, out of step with others, and seeds each life anew.
func loopParticle(cycles float64, seed paint.Seed) (age float64, life paint.Seed) {
	cycles += seed.Float(0)
	return paint.Fract(cycles), seed.Derive(int(cycles))
}

// randomPointInCircle is a place anywhere in a circle.
func randomPointInCircle(center paint.Vec, radius float64, seed paint.Seed) paint.Vec {
	return center.AddPolar(seed.Float(0)*paint.FullTurn, radius*math.Sqrt(seed.Float(1)))
}

// debrisPos is where the i-th piece of a burst is, on an arc that lands within a distance.
func debrisPos(e *fx.Effect, i int, distance float64) paint.Vec {
	seed := e.Seed.Derive(i)
	dir := paint.Polar(seed.Float(0)*paint.FullTurn, distance*(0.35+0.65*seed.Float(1)))
	return e.Pos.Add(dir.Mul(paint.EaseOut(e.Age))).Up(0.4 * distance * seed.Float(2) * paint.Parabola(e.Age))
}

// drawDroplets throws drops from an effect.
func drawDroplets(dc *layer.Context, e *fx.Effect, count int, distance float64, color paint.Color) {
	for i := range count {
		dc.Air.Dot(debrisPos(e, i, distance), paint.ArtPixel*float64(2+i%2), color.Fade(3*(1-e.Age)).Fade(e.Opacity))
	}
}

// drawSpriteAnimation plays a sprite's frames once, over an age from 0 to 1.
func drawSpriteAnimation(dc *layer.Context, canvas *paint.Canvas, name string, pos paint.Vec, age, zoom float64, color paint.Color) {
	sprite := dc.Atlas.Sprite(name)
	canvas.Sprite(sprite, paint.Pose{Pos: pos, Frame: paint.FrameAt(sprite, min(age, 0.99)), Stretch: paint.UniformStretch(zoom)}, color)
}

// drawGlint is a four-pointed flash.
func drawGlint(canvas *paint.Canvas, pos paint.Vec, radius, angle float64, color paint.Color) {
	for i := range 4 {
		tip := pos.AddPolar(angle+float64(i)*paint.FullTurn/4, radius)
		canvas.TaperedLine(paint.LineEnd{Pos: pos, Width: radius / 3.5, Color: color}, paint.LineEnd{Pos: tip, Color: color})
	}
}

// drawCracks splits the ground outward from a place.
func drawCracks(dc *layer.Context, center paint.Vec, radius float64, count int, seed paint.Seed, glow paint.Color) {
	for i := range count {
		heading := (float64(i) + 0.6*seed.Float(i)) / float64(count) * paint.FullTurn
		dc.Floor.Crack(paint.LineEnd{Pos: center, Width: 6, Color: glow}, heading, radius, seed.Derive(i))
	}
}
