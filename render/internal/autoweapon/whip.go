package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	whip    = fx.Play{Draw: drawWhip, Seconds: 0.32, Follows: true}
	scourge = fx.Play{Draw: drawScourge, Seconds: 0.42, Follows: true}
)

// crackAge is when a lash is at full stretch.
const crackAge = 0.3

func drawWhip(s *layer.Stage, e *fx.Effect) {
	for i := range lashes(e) {
		drawLash(s, e, e.Heading+float64(i)*e.Arc, 5, 0)
	}
}

func drawScourge(s *layer.Stage, e *fx.Effect) {
	s.Floor.Sigil(paint.Sector(e.Pos, 62, e.Heading, paint.Turn), 7, 1, e.Color.Fade(0.8*e.Left()))
	s.Floor.Ring(paint.Circle(e.Pos, 64), 3, e.Color.Fade(0.8*e.Left()))
	for i := range lashes(e) {
		drawLash(s, e, e.Heading+float64(i)*e.Arc, 8, 11)
	}
}

func lashes(e *fx.Effect) int { return int(math.Round(paint.Turn / max(e.Arc, 0.1))) }

// drawLash runs a wave down a cord until it is straight, and cracks its tip. Its thorns are that long.
func drawLash(s *layer.Stage, e *fx.Effect, heading, width, thorns float64) {
	const joints = 18
	way, strength := paint.Polar(heading, 1), e.Lasting()
	length := e.Reach * paint.EaseOut(0.25+0.75*e.Age/crackAge)
	slack := 0.07*e.Reach + 0.22*e.Reach*paint.Ramp(e.Age, crackAge+0.1, 0)
	tip, smear := e.Pos.Add(way.Mul(length)), paint.End{At: e.Pos.Add(way.Mul(0.7 * length)), Width: 6 * width, Color: e.Color.Fade(0.35 * e.Left())}
	s.Air.Streak(paint.End{At: e.Pos}, smear)
	s.Air.Streak(smear, paint.End{At: tip, Color: smear.Color})
	from := e.Pos
	for i := 1; i <= joints; i++ {
		out := float64(i) / joints
		to := e.Pos.Add(way.Mul(length * out)).Add(way.Across().Mul(slack * paint.Hump(out) * paint.Wave(1.4*out-1.6*e.Age)))
		thick := width * (1 - 0.6*out)
		if thorns > 0 && i > 2 {
			point := to.Add(way.Across().Mul(thorns * float64(i%2*2-1))).Sub(way.Mul(5))
			s.Air.Streak(paint.End{At: to, Width: 6, Color: gore.Fade(strength)}, paint.End{At: point, Width: 1, Color: paint.Bone.Fade(strength)})
		}
		s.Air.Line(from, to, thick+3, gore.Mix(paint.Ink, 0.5).Fade(strength))
		s.Air.Line(from, to, thick, e.Color.Mix(flesh, out).Fade(strength))
		from = to
	}
	if crack := *e; e.Age > crackAge/2 {
		crack.Pos, crack.Age = tip, paint.Ramp(e.Age, crackAge/2, 1)
		drawGlint(s.Air, tip, (16+2*width)*(1-crack.Age), heading+paint.Turn/8, paint.Bone.Fade(e.Strength))
		spray(s, &crack, int(width), 5*width, e.Color)
	}
	s.Flare(smear.At, 0.7*e.Reach, flesh, 0.5*e.Left())
}
