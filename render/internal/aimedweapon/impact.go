package aimedweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a bolt's end.
var (
	impactAnimation    = fx.Animation{Draw: drawImpact, Seconds: 0.22}
	explosionAnimation = fx.Animation{Draw: drawExplosion, Seconds: 1.4, Shake: 10}
)

func drawImpact(dc *layer.Context, e *fx.Effect) {
	e.DrawSparks(dc.Air, 6, 30)
	dc.Air.Glow(e.Pos, 22, e.Color.Additive(0.8*e.FadeOut()))
	dc.AddFlashLight(e.Pos, 80, e.Color, 0.6*e.FadeOut())
}

// drawExplosion is over in a third of its time. The rest is smoke, and a scorch that fades.
func drawExplosion(dc *layer.Context, e *fx.Effect) {
	scorch := paint.Black.Fade(1.2 * (1 - e.Age))
	dc.Floor.Glow(e.Pos, 0.9*e.Reach, scorch)
	for i := range 6 {
		dc.Floor.Crack(paint.LineEnd{Pos: e.Pos, Width: 8, Color: scorch}, (float64(i)+e.Seed.Float(i))/6*paint.FullTurn, 0.7*e.Reach, e.Seed.Derive(i))
	}
	if smoke := *e; e.Age < 0.7 {
		smoke.Age /= 0.7
		smoke.DrawSmoke(dc, 11, 0.75*e.Reach, paint.Gray.Mix(paint.Black, 0.35).Fade(0.9))
	}
	if fire := *e; e.Age < 0.33 {
		fire.Age /= 0.33
		drawFireball(dc, &fire)
		fire.DrawShockwave(dc.Air, e.Reach)
		fire.DrawSparks(dc.Danger, 18, 1.5*e.Reach)
		dc.AddFlashLight(e.Pos, 3*e.Reach, e.Color, fire.FadeOut())
	}
}

// drawFireball is billows of many sizes that swell, cool from the outside in, and shrink.
func drawFireball(dc *layer.Context, e *fx.Effect) {
	const puffs = 22
	dc.Danger.Glow(e.Pos, 1.4*e.Reach, e.Color.Additive(0.6*e.FadeOut()))
	soot := paint.Black.Mix(paint.Red, 0.3)
	for layer, color := range [...]paint.Color{soot, paint.Red.Mix(paint.Orange, 0.4), paint.Orange, paint.Gold, paint.Bone} {
		heat := float64(layer)
		size := e.Reach * (0.3 - 0.04*heat) * paint.Ramp(e.Age, 1-0.13*heat, 0.35-0.07*heat) * paint.Ramp(e.Age, -0.1, 0.08)
		for i := 0; i < puffs && size > 1; i++ {
			seed := e.Seed.Derive(i)
			far := math.Sqrt(float64(i) / puffs) // a sunflower's spiral leaves no gaps
			pos := e.Pos.AddPolar(2.4*float64(i)+0.5*seed.Float(0), e.Reach*far*(0.78-0.06*heat)*paint.EaseOut(0.15+2*e.Age))
			radius := size * (1.15 - 0.5*far) * (0.7 + 0.5*seed.Float(1))
			dc.Danger.Ring(paint.Circle(pos.Up(2*heat+20*e.Age*seed.Float(2)), radius), radius, color)
		}
	}
}
