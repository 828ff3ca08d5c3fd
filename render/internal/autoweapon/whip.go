package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	whip    = fx.Animation{Draw: drawWhip, Seconds: 0.32, FollowsHero: true}
	scourge = fx.Animation{Draw: drawScourge, Seconds: 0.42, FollowsHero: true}
)

// crackAge is when a lash is at full stretch.
const crackAge = 0.3

func drawWhip(dc *layer.Context, e *fx.Effect) {
	for i := range lashCount(e) {
		drawLash(dc, e, e.Heading+float64(i)*e.Arc, 5, 0)
	}
}

func drawScourge(dc *layer.Context, e *fx.Effect) {
	dc.Floor.StarPolygon(paint.Sector(e.Pos, 62, e.Heading, paint.FullTurn), 7, 1, e.Color.Fade(0.8*e.FadeOut()))
	dc.Floor.Ring(paint.Circle(e.Pos, 64), 3, e.Color.Fade(0.8*e.FadeOut()))
	for i := range lashCount(e) {
		drawLash(dc, e, e.Heading+float64(i)*e.Arc, 8, 11)
	}
}

func lashCount(e *fx.Effect) int { return int(math.Round(paint.FullTurn / max(e.Arc, 0.1))) }

// drawLash runs a wave down a cord until it is straight, and cracks its tip. Its thorns are that long.
func drawLash(dc *layer.Context, e *fx.Effect, heading, width, thorns float64) {
	const segments = 18
	dir, strength := paint.Polar(heading, 1), e.LateFadeOut()
	length := e.Reach * paint.EaseOut(0.25+0.75*e.Age/crackAge)
	slack := 0.07*e.Reach + 0.22*e.Reach*paint.Ramp(e.Age, crackAge+0.1, 0)
	tip, smear := e.Pos.Add(dir.Mul(length)), paint.LineEnd{Pos: e.Pos.Add(dir.Mul(0.7 * length)), Width: 6 * width, Color: e.Color.Fade(0.35 * e.FadeOut())}
	dc.Air.TaperedLine(paint.LineEnd{Pos: e.Pos}, smear)
	dc.Air.TaperedLine(smear, paint.LineEnd{Pos: tip, Color: smear.Color})
	from := e.Pos
	for i := 1; i <= segments; i++ {
		out := float64(i) / segments
		to := e.Pos.Add(dir.Mul(length * out)).Add(dir.Perp().Mul(slack * paint.Parabola(out) * paint.Sine(1.4*out-1.6*e.Age)))
		thick := width * (1 - 0.6*out)
		if thorns > 0 && i > 2 {
			point := to.Add(dir.Perp().Mul(thorns * float64(i%2*2-1))).Sub(dir.Mul(5))
			dc.Air.TaperedLine(paint.LineEnd{Pos: to, Width: 6, Color: darkRed.Fade(strength)}, paint.LineEnd{Pos: point, Width: 1, Color: paint.Bone.Fade(strength)})
		}
		dc.Air.Line(from, to, thick+3, darkRed.Mix(paint.Black, 0.5).Fade(strength))
		dc.Air.Line(from, to, thick, e.Color.Mix(lightRed, out).Fade(strength))
		from = to
	}
	if crack := *e; e.Age > crackAge/2 {
		crack.Pos, crack.Age = tip, paint.Ramp(e.Age, crackAge/2, 1)
		drawGlint(dc.Air, tip, (16+2*width)*(1-crack.Age), heading+paint.FullTurn/8, paint.Bone.Fade(e.Opacity))
		drawDroplets(dc, &crack, int(width), 5*width, e.Color)
	}
	dc.AddFlashLight(smear.Pos, 0.7*e.Reach, lightRed, 0.5*e.FadeOut())
}
