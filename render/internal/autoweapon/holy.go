package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var lance = fx.Play{Draw: drawLance, Seconds: 0.25}

func drawPool(s *layer.Stage, it shot) {
	it.spread()
	phase, foam := 0.5*s.Time+it.seed.Share(0), it.color.Mix(paint.Frost, 0.8)
	it.fill(s, it.radius, phase, foam, it.color.Mix(paint.Ink, 0.62))
	s.Floor.Glow(it.at, it.radius, it.color.Fade(0.45*it.strength))
	ripple := paint.Fraction(1.6 * phase)
	s.Floor.Ring(paint.Circle(it.at, 0.9*it.radius*ripple), paint.ArtPixel, foam.Fade(0.3*it.strength*(1-ripple)))
	for i := range min(int(it.radius/4.5), 24) {
		age, seed := recur(1.3*s.Time, it.seed.With(i))
		if at := scatter(it.at, 0.85*it.radius, seed); i%4 == 0 {
			fx.Twinkle(s, at.Up(30*age), age, foam.Fade(it.strength))
		} else {
			drawFrames(s, s.Floor, "effect/bubble", at, age, 1, foam.Fade(0.9*it.strength))
		}
	}
	s.Light(it.at, 1.7*it.radius, foam, 0.25*it.strength)
}

// drawDeluge is a font with a golden rim, into which light rains.
func drawDeluge(s *layer.Stage, it shot) {
	const drops, crosses = 7, 8
	if e := it.opening(24); e.Age < 1 {
		fx.Pillar(s.Air, it.at.Up(16), 0.5*it.radius*(1-e.Age), 260, it.color.Fade(0.7*e.Left()))
	}
	it.spread()
	edge, gilt := paint.Circle(it.at, it.radius), it.color.Fade(0.6*it.strength)
	phase := 0.5*s.Time + it.seed.Share(0)
	s.Floor.Band(edge, 0.3*it.radius, gilt.Fade(0.3), paint.Clear)
	s.Floor.Ring(edge, paint.ArtPixel, gilt)
	it.fill(s, 0.76*it.radius, phase, paint.Frost, paint.Water.Mix(paint.Ink, 0.7))
	s.Floor.Glow(it.at, 0.8*it.radius, paint.Water.Fade(0.5*it.strength))
	drawGlint(s.Floor, it.at, it.radius*(0.42+0.05*paint.Wave(2*phase)), 0, gilt.Fade(0.6))
	for i := range crosses {
		at := it.at.Step((float64(i)/crosses+0.04*s.Time+it.seed.Share(0))*paint.Turn, 0.88*it.radius)
		s.Floor.Sprite(s.Atlas.Sprite("effect/cross"), paint.Pose{At: at}, gilt)
	}
	for i := range drops {
		age, seed := recur(1.4*s.Time, it.seed.With(i))
		at, rain := scatter(it.at, 0.62*it.radius, seed), paint.Frost.Mix(paint.White, 0.4).Fade(it.strength)
		if fall := paint.Ramp(age, 0.4, 0); fall > 0 {
			s.Air.Streak(paint.End{At: at.Up(90*fall + 26), Width: 2}, paint.End{At: at.Up(90 * fall), Width: 2, Color: rain})
		} else {
			s.Floor.Ring(paint.Circle(at, 30*(age-0.3)), paint.ArtPixel, rain.Fade(1-age))
		}
	}
	s.Light(it.at, 1.6*it.radius, it.color, 0.25*it.strength)
}

func drawRadiantWave(s *layer.Stage, it shot) {
	strength := it.strength * paint.Ramp(it.age, 1, 0.75)
	for i, share := range [...]float64{1, 0.45, 0.2} {
		radius := it.radius * (1.25 - 0.15*float64(i))
		centre := it.aside(22*float64(i), 0).Step(it.heading, -0.6*radius)
		for _, side := range [...]float64{-1, 1} { // a crescent is lopsided, and two make it even
			horn := paint.Arc{Centre: centre, Radius: radius, From: it.heading + 1.3*side, Sweep: -1.85 * side}
			s.Air.Crescent(horn, 0.4*radius, paint.Ember.Fade(0.45*share*strength))
			s.Air.Crescent(horn, 0.16*radius, it.color.Mix(paint.White, 0.4*share).Fade(share*strength))
		}
	}
	for i := range 6 {
		age, seed := recur(3*s.Time, it.seed.With(i))
		fx.Twinkle(s, it.aside(90*age, it.radius*seed.Spread(0)), age, it.color.Fade(strength))
	}
	s.Light(it.at, 2.6*it.radius, it.color, 0.7*strength)
}

func drawStar(s *layer.Stage, it shot) {
	const dust = 4
	wake := it.wake(1.25, 16*it.zoom)
	s.Air.Crescent(wake, 16*it.zoom, paint.Water.Fade(0.45*it.strength))
	s.Air.Crescent(it.wake(1, 5), 5, it.color.Fade(0.8*it.strength))
	for i := range dust {
		age, seed := recur(2.5*s.Time, it.seed.With(i))
		at := it.centre.Step(wake.From+wake.Sweep*(1-age), wake.Radius-8+14*seed.Spread(0))
		fx.Twinkle(s, at, age, paint.Bone.Fade(it.strength))
	}
	s.Air.Glow(it.at, 32*it.zoom, it.color.Shine(0.35*it.strength))
	it.drawSprite(s, 3*s.Time)
	s.Light(it.at, 90, it.color, 0.5*it.strength)
}

func drawLance(s *layer.Stage, e *fx.Effect) {
	tail := e.From.Toward(e.Pos, e.Age*e.Age)
	s.Air.Streak(paint.End{At: tail, Width: 1, Color: e.Color.Fade(0.3 * e.Left())}, paint.End{At: e.Pos, Width: 9, Color: e.Color.Fade(0.7 * e.Left())})
	s.Air.Streak(paint.End{At: tail}, paint.End{At: e.Pos, Width: 3, Color: paint.White.Fade(e.Lasting())})
	drawGlint(s.Air, e.Pos, 26*(1-e.Age), e.Age, e.Color.Mix(paint.White, 0.5).Fade(e.Strength))
	s.Flare(e.Pos, 80, e.Color, 0.6*e.Left())
}
