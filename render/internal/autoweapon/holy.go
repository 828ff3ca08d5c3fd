package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var lance = fx.Animation{Draw: drawLance, Seconds: 0.25}

func drawHolyWaterPool(dc *layer.Context, it shot) {
	it.applyPoolGrowth()
	phase, foam := 0.5*dc.Time+it.seed.Float(0), it.color.Mix(paint.Frost, 0.8)
	it.drawPuddle(dc, it.radius, phase, foam, it.color.Mix(paint.Black, 0.62))
	dc.Floor.Glow(it.pos, it.radius, it.color.Fade(0.45*it.opacity))
	ripple := paint.Fract(1.6 * phase)
	dc.Floor.Ring(paint.Circle(it.pos, 0.9*it.radius*ripple), paint.ArtPixel, foam.Fade(0.3*it.opacity*(1-ripple)))
	for i := range min(int(it.radius/4.5), 24) {
		age, seed := loopParticle(1.3*dc.Time, it.seed.Derive(i))
		if pos := randomPointInCircle(it.pos, 0.85*it.radius, seed); i%4 == 0 {
			fx.DrawTwinkle(dc, pos.Up(30*age), age, foam.Fade(it.opacity))
		} else {
			drawSpriteAnimation(dc, dc.Floor, "effect/bubble", pos, age, 1, foam.Fade(0.9*it.opacity))
		}
	}
	dc.AddLight(it.pos, 1.7*it.radius, foam, 0.25*it.opacity)
}

// drawDeluge is a font with a golden rim, into which light rains.
func drawDeluge(dc *layer.Context, it shot) {
	const drops, crosses = 7, 8
	if e := it.spawnEffect(24); e.Age < 1 {
		fx.DrawLightPillar(dc.Air, it.pos.Up(16), 0.5*it.radius*(1-e.Age), 260, it.color.Fade(0.7*e.FadeOut()))
	}
	it.applyPoolGrowth()
	edge, gold := paint.Circle(it.pos, it.radius), it.color.Fade(0.6*it.opacity)
	phase := 0.5*dc.Time + it.seed.Float(0)
	dc.Floor.GradientRing(edge, 0.3*it.radius, gold.Fade(0.3), paint.Transparent)
	dc.Floor.Ring(edge, paint.ArtPixel, gold)
	it.drawPuddle(dc, 0.76*it.radius, phase, paint.Frost, paint.Blue.Mix(paint.Black, 0.7))
	dc.Floor.Glow(it.pos, 0.8*it.radius, paint.Blue.Fade(0.5*it.opacity))
	drawGlint(dc.Floor, it.pos, it.radius*(0.42+0.05*paint.Sine(2*phase)), 0, gold.Fade(0.6))
	for i := range crosses {
		pos := it.pos.AddPolar((float64(i)/crosses+0.04*dc.Time+it.seed.Float(0))*paint.FullTurn, 0.88*it.radius)
		dc.Floor.Sprite(dc.Atlas.Sprite("effect/cross"), paint.Pose{Pos: pos}, gold)
	}
	for i := range drops {
		age, seed := loopParticle(1.4*dc.Time, it.seed.Derive(i))
		pos, rain := randomPointInCircle(it.pos, 0.62*it.radius, seed), paint.Frost.Mix(paint.White, 0.4).Fade(it.opacity)
		if fall := paint.Ramp(age, 0.4, 0); fall > 0 {
			dc.Air.TaperedLine(paint.LineEnd{Pos: pos.Up(90*fall + 26), Width: 2}, paint.LineEnd{Pos: pos.Up(90 * fall), Width: 2, Color: rain})
		} else {
			dc.Floor.Ring(paint.Circle(pos, 30*(age-0.3)), paint.ArtPixel, rain.Fade(1-age))
		}
	}
	dc.AddLight(it.pos, 1.6*it.radius, it.color, 0.25*it.opacity)
}

func drawRadiantWave(dc *layer.Context, it shot) {
	strength := it.opacity * paint.Ramp(it.age, 1, 0.75)
	for i, fraction := range [...]float64{1, 0.45, 0.2} {
		radius := it.radius * (1.25 - 0.15*float64(i))
		center := it.posBehind(22*float64(i), 0).AddPolar(it.heading, -0.6*radius)
		for _, side := range [...]float64{-1, 1} { // a crescent is lopsided, and two make it even
			horn := paint.Arc{Center: center, Radius: radius, Start: it.heading + 1.3*side, Sweep: -1.85 * side}
			dc.Air.Crescent(horn, 0.4*radius, paint.Orange.Fade(0.45*fraction*strength))
			dc.Air.Crescent(horn, 0.16*radius, it.color.Mix(paint.White, 0.4*fraction).Fade(fraction*strength))
		}
	}
	for i := range 6 {
		age, seed := loopParticle(3*dc.Time, it.seed.Derive(i))
		fx.DrawTwinkle(dc, it.posBehind(90*age, it.radius*seed.SignedFloat(0)), age, it.color.Fade(strength))
	}
	dc.AddLight(it.pos, 2.6*it.radius, it.color, 0.7*strength)
}

func drawOrbitingStar(dc *layer.Context, it shot) {
	const dust = 4
	wake := it.orbitTrailArc(1.25, 16*it.scale)
	dc.Air.Crescent(wake, 16*it.scale, paint.Blue.Fade(0.45*it.opacity))
	dc.Air.Crescent(it.orbitTrailArc(1, 5), 5, it.color.Fade(0.8*it.opacity))
	for i := range dust {
		age, seed := loopParticle(2.5*dc.Time, it.seed.Derive(i))
		pos := it.center.AddPolar(wake.Start+wake.Sweep*(1-age), wake.Radius-8+14*seed.SignedFloat(0))
		fx.DrawTwinkle(dc, pos, age, paint.Bone.Fade(it.opacity))
	}
	dc.Air.Glow(it.pos, 32*it.scale, it.color.Additive(0.35*it.opacity))
	it.drawSprite(dc, 3*dc.Time)
	dc.AddLight(it.pos, 90, it.color, 0.5*it.opacity)
}

func drawLance(dc *layer.Context, e *fx.Effect) {
	tail := e.From.Lerp(e.Pos, e.Age*e.Age)
	dc.Air.TaperedLine(paint.LineEnd{Pos: tail, Width: 1, Color: e.Color.Fade(0.3 * e.FadeOut())}, paint.LineEnd{Pos: e.Pos, Width: 9, Color: e.Color.Fade(0.7 * e.FadeOut())})
	dc.Air.TaperedLine(paint.LineEnd{Pos: tail}, paint.LineEnd{Pos: e.Pos, Width: 3, Color: paint.White.Fade(e.LateFadeOut())})
	drawGlint(dc.Air, e.Pos, 26*(1-e.Age), e.Age, e.Color.Mix(paint.White, 0.5).Fade(e.Opacity))
	dc.AddFlashLight(e.Pos, 80, e.Color, 0.6*e.FadeOut())
}
