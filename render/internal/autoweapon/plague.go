package autoweapon

import (
	"altair/data/fixed"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var contagionBurst = fx.Animation{Draw: drawContagionBurst, Seconds: 0.8}

func drawFlask(dc *layer.Context, it shot) {
	if it.lobProgress < 1 {
		drawLobbedShot(dc, it, 80)
		return
	}
	if e := it.spawnEffect(22); e.Age < 1 {
		drawDroplets(dc, &e, 10, it.radius, it.color)
		for i := range 7 { // glass
			drawGlint(dc.Air, debrisPos(&e, -i-1, 0.9*it.radius), 7, 9*e.Age+float64(i), paint.Bone.Fade(e.LateFadeOut()))
		}
	}
	it.applyPoolGrowth()
	drawPoisonPool(dc, &it, poisonGreen, 10)
}

// drawPlagueBomb bursts in a cloud, and leaves a black mire from which skulls rise.
func drawPlagueBomb(dc *layer.Context, it shot) {
	if it.lobProgress < 1 {
		drawLobbedShot(dc, it, 130)
		return
	}
	if e := it.spawnEffect(32); e.Age < 1 {
		e.DrawSmoke(dc, 9, 0.8*it.radius, poisonGreen.Fade(0.6))
		drawDroplets(dc, &e, 12, 1.1*it.radius, it.color)
	}
	it.applyPoolGrowth()
	drawPoisonPool(dc, &it, darkGreen.Mix(paint.Black, 0.3), 8)
	dc.Floor.GradientRing(paint.Circle(it.pos, 0.88*it.radius), 0.3*it.radius, poisonGreen.Fade(0.35*it.opacity), paint.Transparent)
	for i := 0; it.isWatched && i < 3; i++ { // the mire turns slowly
		swirl := paint.Sector(it.pos, it.radius*(0.25+0.17*float64(i)), (0.15*dc.Time+it.seed.Float(i))*paint.FullTurn, 2.6)
		dc.Floor.Crescent(swirl, 6, poisonGreen.Fade(0.5*it.opacity))
	}
	for i := range 3 {
		age, seed := loopParticle(0.7*dc.Time, it.seed.Derive(-i))
		pos, fume := randomPointInCircle(it.pos, 0.75*it.radius, seed).Up(36*age), it.opacity*paint.Parabola(age)
		drawSpriteAnimation(dc, dc.Air, "effect/puff", pos.Up(-8), age, 1.8, poisonGreen.Fade(0.5*fume))
		dc.Air.Sprite(dc.Atlas.Sprite("effect/skull"), paint.Pose{Pos: pos}, it.color.Fade(0.8*fume))
	}
}

// drawLobbedShot tumbles a shot along an arc of that height, over its shadow.
func drawLobbedShot(dc *layer.Context, it shot, height float64) {
	dc.Floor.EllipseGlow(it.pos, paint.XY(18, 9), paint.Black.Fade(0.8*it.opacity))
	throw := it.speed * float64(fixed.TravelTime(it.row.Reach/2, it.row.Speed))
	for i := range 5 { // drips along the way that it has come
		back := 0.05 * float64(i+1)
		if then := it.lobProgress - back; then > 0 {
			pos := it.pos.AddPolar(it.heading, -back*throw).Up(height * paint.Parabola(then))
			dc.Air.Dot(pos, 4, it.color.Fade(it.opacity*(1-3.5*back)))
		}
	}
	it.pos = it.pos.Up(height * paint.Parabola(it.lobProgress))
	it.drawSprite(dc, (1.3*it.lobProgress+it.seed.Float(0))*paint.FullTurn)
	dc.AddLight(it.pos, 70, it.color, 0.6*it.opacity)
}

// drawPoisonPool is a splash with blots around its edge, and so many bubbles.
func drawPoisonPool(dc *layer.Context, it *shot, color paint.Color, bubbles int) {
	const blots = 5
	phase, scum := 0.25*dc.Time+it.seed.Float(0), color.Mix(it.color, 0.5)
	for i := 0; it.isWatched && i < blots; i++ {
		pos := it.pos.AddPolar((float64(i)+it.seed.Float(i))/blots*paint.FullTurn, 1.03*it.radius)
		dc.Floor.Puddle(pos, min(it.radius, 60)*(0.08+0.1*it.seed.Float(-i)), phase, scum.Fade(0.5*it.opacity))
	}
	it.drawPuddle(dc, 0.94*it.radius, phase, scum, color.Mix(paint.Black, 0.55))
	dc.Floor.Glow(it.pos, it.radius, color.Fade(0.5*it.opacity))
	for i := range bubbles {
		age, seed := loopParticle(1.1*dc.Time, it.seed.Derive(i))
		drawSpriteAnimation(dc, dc.Floor, "effect/bubble", randomPointInCircle(it.pos, 0.78*it.radius, seed), age, 1+0.5*float64(i%2), it.color.Fade(0.9*it.opacity))
	}
	dc.AddLight(it.pos, 1.6*it.radius, it.color, 0.25*it.opacity)
}

func drawPoisonTrail(dc *layer.Context, it shot) {
	strength := it.opacity * paint.Ramp(it.age, 1, 0.6)
	dc.Floor.Glow(it.pos, 2*it.radius, it.color.Fade(0.5*strength))
	for i := range 2 {
		pos := randomPointInCircle(it.pos.Up(-8), 0.6*it.radius, it.seed.Derive(i)).Up(16 * it.age * float64(i))
		drawSpriteAnimation(dc, dc.Floor, "effect/puff", pos, 0.1+0.7*it.age, (1.4-0.4*float64(i))*it.scale, it.color.Mix(paint.Green, 0.6*float64(i)).Fade(0.5*strength))
	}
	fly := paint.XY(paint.Sine(1.7*dc.Time+it.seed.Float(1)), paint.Sine(2.3*dc.Time+it.seed.Float(2)))
	dc.Air.Dot(it.pos.Add(fly.Mul(10)).Up(14), paint.ArtPixel, paint.Green.Fade(strength))
}

// drawContagionBurst swells a boil and bursts it. Dozens come in one tick, so each waits a moment of its own.
func drawContagionBurst(dc *layer.Context, e *fx.Effect) {
	burst, wait := *e, 0.1+0.35*e.Seed.Float(0)
	if e.Age < wait {
		drawSpriteAnimation(dc, dc.Air, "effect/bubble", e.Pos, 0.8*e.Age/wait, 3, e.Color.Fade(e.Opacity))
		return
	}
	burst.Age = paint.Ramp(e.Age, wait, 1)
	dc.Floor.GradientRing(paint.Circle(e.Pos, e.Reach*paint.EaseOut(burst.Age)), 14, poisonGreen.Fade(0.4*burst.FadeOut()), paint.Transparent)
	burst.DrawSmoke(dc, 3, 26, poisonGreen.Fade(0.7))
	drawDroplets(dc, &burst, 5, 0.7*e.Reach, e.Color)
	dc.Air.Sprite(dc.Atlas.Sprite("effect/skull"), paint.Pose{Pos: e.Pos.Up(40 * burst.Age)}, e.Color.Fade(burst.FadeOut()))
	dc.AddFlashLight(e.Pos, e.Reach, e.Color, 0.4*burst.FadeOut())
}
