package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var fireBlast = fx.Animation{Draw: drawFireBlast, Seconds: 0.4}

func drawFireball(dc *layer.Context, it shot) {
	drawSmokeTrail(dc, &it, 4, 80)
	it.drawTrail(dc, 60, 16, darkOrange.Fade(0.7))
	dc.Air.Glow(it.pos, 34*it.scale, darkOrange.Additive(0.5*it.opacity))
	it.pos = it.posBehind(8, 0) // the ball is at the front of the sprite
	it.drawSprite(dc, it.heading)
	dc.AddLight(it.pos, 120, it.color, 0.7*it.opacity)
}

// drawMeteor is a burning skull, which leaves flames in the air behind it.
func drawMeteor(dc *layer.Context, it shot) {
	drawSmokeTrail(dc, &it, 3, 130)
	it.drawTrail(dc, 110, 26, darkRed.Fade(0.7))
	it.drawTrail(dc, 80, 16, it.color.Fade(0.8))
	for i := range 4 {
		age, seed := loopParticle(3*dc.Time, it.seed.Derive(-i))
		drawFlame(dc, it.posBehind(24+80*age, 13*seed.SignedFloat(0)), 1.1-0.7*age, i, it.opacity*(1-age*age))
	}
	pose := paint.Pose{Pos: it.posBehind(12, 0), Angle: it.heading, Frame: int(12 * dc.Time), Stretch: paint.UniformStretch(it.scale)}
	if math.Cos(it.heading) < 0 { // or the skull would be upside down
		pose.Mirror, pose.Angle = true, it.heading+paint.FullTurn/2
	}
	dc.Air.Sprite(it.sprite, pose, paint.White.Fade(it.opacity))
	dc.AddLight(it.pos, 150, it.color, 0.7*it.opacity)
}

func drawSmokeTrail(dc *layer.Context, it *shot, puffs int, length float64) {
	for i := range puffs {
		age, seed := loopParticle(2.5*dc.Time, it.seed.Derive(i))
		pos := it.posBehind(16+length*age, 7*seed.SignedFloat(0)).Up(10 * age)
		drawSpriteAnimation(dc, dc.Air, "effect/puff", pos, age, 1, darkOrange.Mix(paint.Gray, 2*age).Fade(0.6*it.opacity))
	}
}

func drawFlame(dc *layer.Context, foot paint.Vec, zoom float64, phase int, opacity float64) {
	pose := paint.Pose{Pos: foot.Up(-6), AnchorBottom: true, Frame: int(10*dc.Time) + phase, Mirror: phase%2 == 0, Stretch: paint.UniformStretch(zoom)}
	dc.Air.Sprite(dc.Atlas.Sprite("effect/flame"), pose, paint.White.Fade(opacity))
}

func drawFireBlast(dc *layer.Context, e *fx.Effect) {
	const flames = 5
	ball := paint.Circle(e.Pos, 44*paint.EaseOut(0.1+e.Age))
	dc.Air.GradientRing(ball, 20, darkOrange.Fade(0.5*e.FadeOut()), paint.Transparent)
	dc.Air.Glow(e.Pos, 46, paint.Gold.Fade(e.Opacity*paint.Ramp(e.Age, 0.6, 0)))
	for i := range flames {
		pos := e.Pos.AddPolar((float64(i)+e.Seed.Float(i))/flames*paint.FullTurn, 0.8*ball.Radius).Up(14*e.Age - 6)
		drawFlame(dc, pos, 1.3-e.Age, i, e.LateFadeOut())
	}
	dc.Floor.Glow(e.Pos, 44, paint.Black.Fade(0.7*e.FadeOut()))
	dc.AddFlashLight(e.Pos, 130, e.Color, 0.7*e.FadeOut())
}

func drawEmber(dc *layer.Context, it shot) {
	it.opacity *= paint.Ramp(it.age, 1, 0.7)
	it.pos = it.pos.Up(14 * paint.Parabola(it.age))
	it.drawTrail(dc, 30, 5, darkOrange)
	it.drawSprite(dc, it.heading)
	dc.AddLight(it.pos, 40, it.color, 0.5*it.opacity)
}

func drawBurningGround(dc *layer.Context, it shot) {
	const flames = 16
	it.applyPoolGrowth()
	it.drawPuddle(dc, it.radius, it.seed.Float(0), darkOrange.Fade(0.7), paint.Black.Mix(darkRed, 0.15).Fade(0.85))
	drawCracks(dc, it.pos, 0.95*it.radius, 8, it.seed, darkOrange.Mix(it.color, 0.5+0.4*paint.Sine(2*dc.Time)).Fade(0.8*it.opacity))
	for i := range flames {
		age, seed := loopParticle(1.2*dc.Time, it.seed.Derive(i))
		pos := it.pos.AddPolar((float64(i)+seed.Float(0))/flames*paint.FullTurn, it.radius*(0.95-0.45*seed.Float(1)*float64(i%2)))
		drawFlame(dc, pos, 0.4+0.9*paint.Parabola(age), i, it.opacity)
	}
	dc.AddLight(it.pos, 1.7*it.radius, it.color, 0.4*it.opacity)
}
