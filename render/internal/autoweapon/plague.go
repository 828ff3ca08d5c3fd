package autoweapon

import (
	"altair/data/fixed"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var rupture = fx.Play{Draw: drawRupture, Seconds: 0.8}

func drawFlask(s *layer.Stage, it shot) {
	if it.flown < 1 {
		drawLob(s, it, 80)
		return
	}
	if e := it.opening(22); e.Age < 1 {
		spray(s, &e, 10, it.radius, it.color)
		for i := range 7 { // glass
			drawGlint(s.Air, thrown(&e, -i-1, 0.9*it.radius), 7, 9*e.Age+float64(i), paint.Bone.Fade(e.Lasting()))
		}
	}
	it.spread()
	drawOoze(s, &it, venom, 10)
}

// drawBomb bursts in a cloud, and leaves a black mire from which skulls rise.
func drawBomb(s *layer.Stage, it shot) {
	if it.flown < 1 {
		drawLob(s, it, 130)
		return
	}
	if e := it.opening(32); e.Age < 1 {
		e.Smoke(s, 9, 0.8*it.radius, venom.Fade(0.6))
		spray(s, &e, 12, 1.1*it.radius, it.color)
	}
	it.spread()
	drawOoze(s, &it, bile.Mix(paint.Ink, 0.3), 8)
	s.Floor.Band(paint.Circle(it.at, 0.88*it.radius), 0.3*it.radius, venom.Fade(0.35*it.strength), paint.Clear)
	for i := 0; it.own && i < 3; i++ { // the mire turns slowly
		swirl := paint.Sector(it.at, it.radius*(0.25+0.17*float64(i)), (0.15*s.Time+it.seed.Share(i))*paint.Turn, 2.6)
		s.Floor.Crescent(swirl, 6, venom.Fade(0.5*it.strength))
	}
	for i := range 3 {
		age, seed := recur(0.7*s.Time, it.seed.With(-i))
		at, fume := scatter(it.at, 0.75*it.radius, seed).Up(36*age), it.strength*paint.Hump(age)
		drawFrames(s, s.Air, "effect/puff", at.Up(-8), age, 1.8, venom.Fade(0.5*fume))
		s.Air.Sprite(s.Atlas.Sprite("effect/skull"), paint.Pose{At: at}, it.color.Fade(0.8*fume))
	}
}

// drawLob tumbles a shot along an arc of that height, over its shadow.
func drawLob(s *layer.Stage, it shot, height float64) {
	s.Floor.Haze(it.at, paint.XY(18, 9), paint.Ink.Fade(0.8*it.strength))
	throw := it.speed * float64(fixed.TravelTime(it.row.Reach/2, it.row.Speed))
	for i := range 5 { // drips along the way that it has come
		back := 0.05 * float64(i+1)
		if then := it.flown - back; then > 0 {
			at := it.at.Step(it.heading, -back*throw).Up(height * paint.Hump(then))
			s.Air.Dot(at, 4, it.color.Fade(it.strength*(1-3.5*back)))
		}
	}
	it.at = it.at.Up(height * paint.Hump(it.flown))
	it.drawSprite(s, (1.3*it.flown+it.seed.Share(0))*paint.Turn)
	s.Light(it.at, 70, it.color, 0.6*it.strength)
}

// drawOoze is a splash with blots around its edge, and so many bubbles.
func drawOoze(s *layer.Stage, it *shot, color paint.Color, bubbles int) {
	const blots = 5
	phase, scum := 0.25*s.Time+it.seed.Share(0), color.Mix(it.color, 0.5)
	for i := 0; it.own && i < blots; i++ {
		at := it.at.Step((float64(i)+it.seed.Share(i))/blots*paint.Turn, 1.03*it.radius)
		s.Floor.Puddle(at, min(it.radius, 60)*(0.08+0.1*it.seed.Share(-i)), phase, scum.Fade(0.5*it.strength))
	}
	it.fill(s, 0.94*it.radius, phase, scum, color.Mix(paint.Ink, 0.55))
	s.Floor.Glow(it.at, it.radius, color.Fade(0.5*it.strength))
	for i := range bubbles {
		age, seed := recur(1.1*s.Time, it.seed.With(i))
		drawFrames(s, s.Floor, "effect/bubble", scatter(it.at, 0.78*it.radius, seed), age, 1+0.5*float64(i%2), it.color.Fade(0.9*it.strength))
	}
	s.Light(it.at, 1.6*it.radius, it.color, 0.25*it.strength)
}

func drawMiasma(s *layer.Stage, it shot) {
	strength := it.strength * paint.Ramp(it.age, 1, 0.6)
	s.Floor.Glow(it.at, 2*it.radius, it.color.Fade(0.5*strength))
	for i := range 2 {
		at := scatter(it.at.Up(-8), 0.6*it.radius, it.seed.With(i)).Up(16 * it.age * float64(i))
		drawFrames(s, s.Floor, "effect/puff", at, 0.1+0.7*it.age, (1.4-0.4*float64(i))*it.zoom, it.color.Mix(paint.Leaf, 0.6*float64(i)).Fade(0.5*strength))
	}
	fly := paint.XY(paint.Wave(1.7*s.Time+it.seed.Share(1)), paint.Wave(2.3*s.Time+it.seed.Share(2)))
	s.Air.Dot(it.at.Add(fly.Mul(10)).Up(14), paint.ArtPixel, paint.Leaf.Fade(strength))
}

// drawRupture swells a boil and bursts it. Dozens come in one tick, so each waits a moment of its own.
func drawRupture(s *layer.Stage, e *fx.Effect) {
	burst, wait := *e, 0.1+0.35*e.Seed.Share(0)
	if e.Age < wait {
		drawFrames(s, s.Air, "effect/bubble", e.Pos, 0.8*e.Age/wait, 3, e.Color.Fade(e.Strength))
		return
	}
	burst.Age = paint.Ramp(e.Age, wait, 1)
	s.Floor.Band(paint.Circle(e.Pos, e.Reach*paint.EaseOut(burst.Age)), 14, venom.Fade(0.4*burst.Left()), paint.Clear)
	burst.Smoke(s, 3, 26, venom.Fade(0.7))
	spray(s, &burst, 5, 0.7*e.Reach, e.Color)
	s.Air.Sprite(s.Atlas.Sprite("effect/skull"), paint.Pose{At: e.Pos.Up(40 * burst.Age)}, e.Color.Fade(burst.Left()))
	s.Flare(e.Pos, e.Reach, e.Color, 0.4*burst.Left())
}
