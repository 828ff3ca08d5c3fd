package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var runeBurst = fx.Play{Draw: drawRuneBurst, Seconds: 0.36}

func drawBolt(s *layer.Stage, it shot) {
	tip := it.trail(s, 76, 15, it.color.Fade(0.8))
	it.trail(s, 46, 6, paint.White.Shine(0.7))
	for i := range 3 {
		behind, seed := recur(3*s.Time, it.seed.With(i))
		at := it.at.Toward(tip, behind).Step(it.heading+paint.Turn/4, 12*seed.Spread(0))
		fx.Twinkle(s, at, 0.4+0.6*behind, it.color.Mix(paint.White, 0.5).Fade(it.strength))
	}
	s.Air.Glow(it.at, 28*it.zoom, it.color.Shine(0.7*it.strength))
	it.drawSprite(s, it.heading)
	s.Light(it.at, 90, it.color.Mix(paint.White, 0.4), 0.6*it.strength)
}

// drawBarrage is a spinning star that trails two twined ribbons.
func drawBarrage(s *layer.Stage, it shot) {
	const joints, length = 10, 100
	it.trail(s, length, 22, it.color.Fade(0.55))
	for strand, color := range [...]paint.Color{paint.Frost, it.color.Mix(paint.White, 0.4)} {
		from := paint.End{At: it.at, Width: 4, Color: color.Fade(it.strength)}
		for i := 1; i <= joints; i++ {
			back := float64(i) / joints
			swing := 11 * paint.Wave(1.3*back-4*s.Time+float64(strand)/2)
			to := paint.End{At: it.aside(length*back, swing), Width: 4 - 2*back, Color: color.Fade(it.strength * (1 - back))}
			s.Air.Streak(from, to)
			from = to
		}
	}
	it.drawSprite(s, 9*s.Time)
	s.Light(it.at, 100, it.color.Mix(paint.White, 0.4), 0.6*it.strength)
}

func drawRuneBurst(s *layer.Stage, e *fx.Effect) {
	edge, pale := paint.Circle(e.Pos, e.Reach*paint.EaseOut(0.2+1.4*e.Age)), e.Color.Mix(paint.Frost, 0.6)
	s.Air.Band(edge, 0.4*e.Reach, e.Color.Fade(0.55*e.Left()), paint.Clear)
	s.Air.Ring(edge, paint.ArtPixel, pale.Fade(e.Left()))
	s.Air.Sigil(paint.Sector(e.Pos, edge.Radius, e.Heading+e.Age, paint.Turn), 5, 1, pale.Fade(0.8*e.Left()))
	drawGlint(s.Air, e.Pos, 30*paint.Ramp(e.Age, 0.5, 0), 0, paint.White.Fade(e.Strength))
	s.Flare(e.Pos, 2*e.Reach, pale, 0.5*e.Left())
}

// wake is the path that an orb has just taken, through an angle.
func (it *shot) wake(sweep, width float64) paint.Arc {
	out := it.at.Sub(it.centre)
	return paint.Arc{Centre: it.centre, Radius: out.Len() + width/2, From: out.Angle() + 0.1 - sweep, Sweep: sweep}
}

func drawOrb(s *layer.Stage, it shot) {
	s.Air.Crescent(it.wake(0.9, 12*it.zoom), 12*it.zoom, it.color.Shine(0.55*it.strength))
	s.Air.Glow(it.at, 30*it.zoom, it.color.Shine(0.55*it.strength))
	it.drawSprite(s, 0)
	s.Light(it.at, 80, it.color.Mix(paint.White, 0.5), 0.5*it.strength)
}

func drawNova(s *layer.Stage, it shot) {
	const stars = 28
	strength, edge := it.strength*paint.Ramp(it.age, 1, 0.7), paint.Circle(it.at, it.radius)
	s.Air.Band(edge, 70, it.color.Shine(0.6*strength), paint.Clear)
	s.Air.Ring(edge, 9, it.color.Fade(0.8*strength))
	s.Air.Ring(edge, 3, paint.Frost.Mix(paint.White, 0.6).Fade(strength))
	for i := range stars {
		at := it.at.Step((float64(i)/stars+it.age/12)*paint.Turn, it.radius*(0.97-0.2*it.seed.Share(i)))
		fx.Twinkle(s, at, paint.Fraction(3*it.age+it.seed.Share(-i)), paint.Frost.Fade(strength))
	}
	s.Light(it.at, 1.5*it.radius, it.color, 0.5*strength)
}
