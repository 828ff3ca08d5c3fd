package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func drawCleave(s *layer.Stage, t threat) {
	s.Danger.Band(paint.Sector(t.at, t.reach, t.heading, t.arc), t.reach, s.Hostile.Fade(0.4*t.density*(1-t.age)), paint.Clear)
	blade := t.effect(s.Hostile)
	blade.Age, blade.Strength = 0.85*t.age, t.boldness
	blade.Swipe(s.Danger, t.arc)
	s.Flare(t.at, 2*t.reach, s.Hostile, 0.5*t.density*(1-t.age))
}

// warnClaws is faint, since each swipe of the three lays its own.
func warnClaws(s *layer.Stage, t threat) {
	t.boldness *= 0.6
	t.density *= 0.5
	warnFan(s, t)
}

func drawClaws(s *layer.Stage, t threat) {
	sweep := t.arc * float64(1-2*int(t.seed%2)) // left and right by turns
	for i := range 3 {
		gash := paint.Arc{Centre: t.at, Radius: t.reach - 15*float64(i), From: t.heading - sweep/2, Sweep: sweep * paint.EaseOut(0.3+t.age)}
		s.Danger.Crescent(gash, 10, s.Hostile)
		s.Danger.Crescent(gash, 4, paint.White)
	}
}
