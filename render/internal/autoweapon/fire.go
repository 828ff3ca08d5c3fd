package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var blast = fx.Play{Draw: drawBlast, Seconds: 0.4}

func drawFireball(s *layer.Stage, it shot) {
	shedSmoke(s, &it, 4, 80)
	it.trail(s, 60, 16, cinder.Fade(0.7))
	s.Air.Glow(it.at, 34*it.zoom, cinder.Shine(0.5*it.strength))
	it.at = it.aside(8, 0) // the ball is at the front of the sprite
	it.drawSprite(s, it.heading)
	s.Light(it.at, 120, it.color, 0.7*it.strength)
}

// drawMeteor is a burning skull, which leaves flames in the air behind it.
func drawMeteor(s *layer.Stage, it shot) {
	shedSmoke(s, &it, 3, 130)
	it.trail(s, 110, 26, gore.Fade(0.7))
	it.trail(s, 80, 16, it.color.Fade(0.8))
	for i := range 4 {
		age, seed := recur(3*s.Time, it.seed.With(-i))
		drawFlame(s, it.aside(24+80*age, 13*seed.Spread(0)), 1.1-0.7*age, i, it.strength*(1-age*age))
	}
	pose := paint.Pose{At: it.aside(12, 0), Angle: it.heading, Frame: int(12 * s.Time), Grow: paint.Zoom(it.zoom)}
	if math.Cos(it.heading) < 0 { // or the skull would be upside down
		pose.Mirror, pose.Angle = true, it.heading+paint.Turn/2
	}
	s.Air.Sprite(it.sprite, pose, paint.White.Fade(it.strength))
	s.Light(it.at, 150, it.color, 0.7*it.strength)
}

func shedSmoke(s *layer.Stage, it *shot, puffs int, length float64) {
	for i := range puffs {
		age, seed := recur(2.5*s.Time, it.seed.With(i))
		at := it.aside(16+length*age, 7*seed.Spread(0)).Up(10 * age)
		drawFrames(s, s.Air, "effect/puff", at, age, 1, cinder.Mix(paint.Dust, 2*age).Fade(0.6*it.strength))
	}
}

func drawFlame(s *layer.Stage, foot paint.Vec, zoom float64, phase int, opacity float64) {
	pose := paint.Pose{At: foot.Up(-6), Standing: true, Frame: int(10*s.Time) + phase, Mirror: phase%2 == 0, Grow: paint.Zoom(zoom)}
	s.Air.Sprite(s.Atlas.Sprite("effect/flame"), pose, paint.White.Fade(opacity))
}

func drawBlast(s *layer.Stage, e *fx.Effect) {
	const flames = 5
	ball := paint.Circle(e.Pos, 44*paint.EaseOut(0.1+e.Age))
	s.Air.Band(ball, 20, cinder.Fade(0.5*e.Left()), paint.Clear)
	s.Air.Glow(e.Pos, 46, paint.Gold.Fade(e.Strength*paint.Ramp(e.Age, 0.6, 0)))
	for i := range flames {
		at := e.Pos.Step((float64(i)+e.Seed.Share(i))/flames*paint.Turn, 0.8*ball.Radius).Up(14*e.Age - 6)
		drawFlame(s, at, 1.3-e.Age, i, e.Lasting())
	}
	s.Floor.Glow(e.Pos, 44, paint.Ink.Fade(0.7*e.Left()))
	s.Flare(e.Pos, 130, e.Color, 0.7*e.Left())
}

func drawEmber(s *layer.Stage, it shot) {
	it.strength *= paint.Ramp(it.age, 1, 0.7)
	it.at = it.at.Up(14 * paint.Hump(it.age))
	it.trail(s, 30, 5, cinder)
	it.drawSprite(s, it.heading)
	s.Light(it.at, 40, it.color, 0.5*it.strength)
}

func drawBurningGround(s *layer.Stage, it shot) {
	const flames = 16
	it.spread()
	it.fill(s, it.radius, it.seed.Share(0), cinder.Fade(0.7), paint.Ink.Mix(gore, 0.15).Fade(0.85))
	drawCracks(s, it.at, 0.95*it.radius, 8, it.seed, cinder.Mix(it.color, 0.5+0.4*paint.Wave(2*s.Time)).Fade(0.8*it.strength))
	for i := range flames {
		age, seed := recur(1.2*s.Time, it.seed.With(i))
		at := it.at.Step((float64(i)+seed.Share(0))/flames*paint.Turn, it.radius*(0.95-0.45*seed.Share(1)*float64(i%2)))
		drawFlame(s, at, 0.4+0.9*paint.Hump(age), i, it.strength)
	}
	s.Light(it.at, 1.7*it.radius, it.color, 0.4*it.strength)
}
