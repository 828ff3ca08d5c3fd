package hazard

import (
	"altair/assets"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (t *threat) sigil(s *layer.Stage, points int, traced float64, color paint.Color) {
	s.Danger.Sigil(paint.Arc{Centre: t.at, Radius: t.radius - 3, From: t.seed.Share(0)*paint.Turn + 0.4*s.Clock()}, points, traced, color)
}

// warnHex traces a star, which is whole when the hex falls.
func warnHex(s *layer.Stage, t threat) {
	s.Danger.Ring(t.circle(), paint.ArtPixel, t.edge())
	t.sigil(s, 5, t.age, t.danger(0.7))
}

func drawHex(s *layer.Stage, t threat) {
	t.rim(s, 1-t.age)
	t.sigil(s, 5, 1, paint.Leaf.Fade(1.5*(1-t.age)))
	s.Floor.Glow(t.at, 1.5*t.radius, paint.Arcane.Shine(1-t.age))
	t.effect(paint.Leaf).Twinkles(s, 8, t.radius, 50)
}

func warnTeleport(s *layer.Stage, t threat) {
	warnCircle(s, t)
	t.sigil(s, 7, t.age, paint.Leaf.Fade(0.7))
}

func drawTeleport(s *layer.Stage, t threat) {
	drawBlast(s, t)
	t.sigil(s, 7, 1, paint.White.Fade(1-t.age))
	fx.Pillar(s.Danger, t.at, 1.3*t.radius*(1-t.age), 320, paint.Leaf.Fade(1-t.age))
	t.effect(paint.Leaf).Sparks(s.Danger, 18, 1.2*t.radius)
	s.Flare(t.at, 3*t.radius, paint.Leaf, 1-t.age)
}

// warnRain drops the blood from above, to land as the warning ends.
func warnRain(s *layer.Stage, t threat) {
	t.boldness *= 0.4 + 0.6*t.age // the drops that come first stand out
	t.density *= 0.5 * t.age * t.age
	warnCircle(s, t)
	if fallen := paint.Ramp(t.age, 0.6, 1); fallen > 0 {
		drop := t.at.Up(300 * (1 - fallen*fallen))
		s.Danger.Streak(paint.End{At: drop, Width: 8, Color: paint.Blood.Fade(0.7 * fallen)}, paint.End{At: drop.Up(80), Width: 2})
		edged(s, "hazard/drop", paint.Pose{At: drop}, 4*fallen)
	}
}

func drawRain(s *layer.Stage, t threat) {
	s.Floor.Puddle(t.at, t.radius*(0.6+0.4*paint.EaseOut(t.age)), t.seed.Share(0), paint.Of(assets.Blood[1]).Fade(0.8*(1-t.age)))
	t.rim(s, 1.5*(1-t.age))
	const drops = 9
	for i := range drops {
		at := t.at.Step((float64(i)+t.seed.Share(i))/drops*paint.Turn, t.radius*t.age).Up(34 * paint.Hump(t.age))
		s.Danger.Dot(at, 6, paint.Blood)
	}
}
