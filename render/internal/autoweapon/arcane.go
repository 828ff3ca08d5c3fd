package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var runeBurst = fx.Animation{Draw: drawRuneBurst, Seconds: 0.36}

func drawArcaneBolt(dc *layer.Context, it shot) {
	tip := it.drawTrail(dc, 76, 15, it.color.Fade(0.8))
	it.drawTrail(dc, 46, 6, paint.White.Additive(0.7))
	for i := range 3 {
		behind, seed := loopParticle(3*dc.Time, it.seed.Derive(i))
		pos := it.pos.Lerp(tip, behind).AddPolar(it.heading+paint.FullTurn/4, 12*seed.SignedFloat(0))
		fx.DrawTwinkle(dc, pos, 0.4+0.6*behind, it.color.Mix(paint.White, 0.5).Fade(it.opacity))
	}
	dc.Air.Glow(it.pos, 28*it.scale, it.color.Additive(0.7*it.opacity))
	it.drawSprite(dc, it.heading)
	dc.AddLight(it.pos, 90, it.color.Mix(paint.White, 0.4), 0.6*it.opacity)
}

// drawBarrage is a spinning star that trails two twined ribbons.
func drawBarrage(dc *layer.Context, it shot) {
	const segments, length = 10, 100
	it.drawTrail(dc, length, 22, it.color.Fade(0.55))
	for strand, color := range [...]paint.Color{paint.Frost, it.color.Mix(paint.White, 0.4)} {
		from := paint.LineEnd{Pos: it.pos, Width: 4, Color: color.Fade(it.opacity)}
		for i := 1; i <= segments; i++ {
			back := float64(i) / segments
			swing := 11 * paint.Sine(1.3*back-4*dc.Time+float64(strand)/2)
			to := paint.LineEnd{Pos: it.posBehind(length*back, swing), Width: 4 - 2*back, Color: color.Fade(it.opacity * (1 - back))}
			dc.Air.TaperedLine(from, to)
			from = to
		}
	}
	it.drawSprite(dc, 9*dc.Time)
	dc.AddLight(it.pos, 100, it.color.Mix(paint.White, 0.4), 0.6*it.opacity)
}

func drawRuneBurst(dc *layer.Context, e *fx.Effect) {
	edge, pale := paint.Circle(e.Pos, e.Reach*paint.EaseOut(0.2+1.4*e.Age)), e.Color.Mix(paint.Frost, 0.6)
	dc.Air.GradientRing(edge, 0.4*e.Reach, e.Color.Fade(0.55*e.FadeOut()), paint.Transparent)
	dc.Air.Ring(edge, paint.ArtPixel, pale.Fade(e.FadeOut()))
	dc.Air.StarPolygon(paint.Sector(e.Pos, edge.Radius, e.Heading+e.Age, paint.FullTurn), 5, 1, pale.Fade(0.8*e.FadeOut()))
	drawGlint(dc.Air, e.Pos, 30*paint.Ramp(e.Age, 0.5, 0), 0, paint.White.Fade(e.Opacity))
	dc.AddFlashLight(e.Pos, 2*e.Reach, pale, 0.5*e.FadeOut())
}

// orbitTrailArc is the path that an orb has just taken, through an angle.
func (it *shot) orbitTrailArc(sweep, width float64) paint.Arc {
	out := it.pos.Sub(it.center)
	return paint.Arc{Center: it.center, Radius: out.Len() + width/2, Start: out.Angle() + 0.1 - sweep, Sweep: sweep}
}

func drawOrb(dc *layer.Context, it shot) {
	dc.Air.Crescent(it.orbitTrailArc(0.9, 12*it.scale), 12*it.scale, it.color.Additive(0.55*it.opacity))
	dc.Air.Glow(it.pos, 30*it.scale, it.color.Additive(0.55*it.opacity))
	it.drawSprite(dc, 0)
	dc.AddLight(it.pos, 80, it.color.Mix(paint.White, 0.5), 0.5*it.opacity)
}

func drawNova(dc *layer.Context, it shot) {
	const stars = 28
	strength, edge := it.opacity*paint.Ramp(it.age, 1, 0.7), paint.Circle(it.pos, it.radius)
	dc.Air.GradientRing(edge, 70, it.color.Additive(0.6*strength), paint.Transparent)
	dc.Air.Ring(edge, 9, it.color.Fade(0.8*strength))
	dc.Air.Ring(edge, 3, paint.Frost.Mix(paint.White, 0.6).Fade(strength))
	for i := range stars {
		pos := it.pos.AddPolar((float64(i)/stars+it.age/12)*paint.FullTurn, it.radius*(0.97-0.2*it.seed.Float(i)))
		fx.DrawTwinkle(dc, pos, paint.Fract(3*it.age+it.seed.Float(-i)), paint.Frost.Fade(strength))
	}
	dc.AddLight(it.pos, 1.5*it.radius, it.color, 0.5*strength)
}
