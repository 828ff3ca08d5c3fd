package hazard

import (
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// Every telegraph has an edge that shows where, and a fill that reaches the edge when it strikes.

func (t *threat) danger(opacity float64) paint.Color {
	return paint.Danger.Fade(opacity * t.boldness * paint.Ramp(t.age, -0.05, 0.12))
}

// edge turns white in the last instant.
func (t *threat) edge() paint.Color {
	return t.danger(0.9).Mix(paint.White, 0.7*t.boldness*paint.Ramp(t.age, 0.8, 1))
}

func (t *threat) warnSector(s *stage.Stage, whole paint.Arc) {
	filled := whole
	filled.Radius *= t.age
	s.Danger.Band(whole, whole.Radius, t.danger(0.18), t.danger(0.04))
	s.Danger.Band(filled, filled.Radius, t.danger(0.34), t.danger(0.06))
	s.Danger.Ring(filled, paint.ArtPixel, t.danger(0.6))
	s.Danger.Ring(whole, 3, t.edge())
}

func warnCircle(s *stage.Stage, t threat) { t.warnSector(s, paint.Circle(t.at, t.radius)) }

func warnFan(s *stage.Stage, t threat) {
	t.warnSector(s, paint.Sector(t.at, t.reach, t.heading, t.arc))
	for _, side := range [...]float64{-0.5, 0.5} {
		tip := t.at.Step(t.heading+side*t.arc, t.reach)
		s.Danger.Streak(paint.End{At: t.at, Width: 3}, paint.End{At: tip, Width: 3, Color: t.edge()})
	}
}

// warnLane draws an arrow, since what comes down a lane comes from one end.
func warnLane(s *stage.Stage, t threat) {
	along := paint.Polar(t.heading, 1)
	end, front := t.at.Add(along.Mul(t.reach)), t.at.Add(along.Mul(t.reach*t.age))
	point := along.Mul(t.radius)
	s.Danger.Streak(paint.End{At: t.at, Width: 2 * t.radius}, paint.End{At: end, Width: 2 * t.radius, Color: t.danger(0.16)})
	s.Danger.Streak(paint.End{At: end, Width: 2 * t.radius, Color: t.danger(0.16)}, paint.End{At: end.Add(point), Color: t.danger(0.16)})
	s.Danger.Streak(paint.End{At: t.at, Width: 2 * t.radius}, paint.End{At: front, Width: 2 * t.radius, Color: t.danger(0.4)})
	s.Danger.Streak(paint.End{At: front, Width: 2 * t.radius, Color: t.danger(0.4)}, paint.End{At: front.Add(point), Color: t.danger(0.7)})
	for _, side := range [...]paint.Vec{point.Across(), point.Across().Mul(-1)} {
		s.Danger.Streak(paint.End{At: t.at.Add(side), Width: 2, Color: t.danger(0.15)}, paint.End{At: end.Add(side), Width: 2, Color: t.edge()})
		s.Danger.Line(end.Add(side), end.Add(point), 2, t.edge())
	}
}

// warnMissile gathers the shot in its caster's hands, and hints at its way.
func warnMissile(s *stage.Stage, t threat) {
	held := t.at.Step(t.heading, 12)
	s.Danger.Streak(paint.End{At: held, Width: 5, Color: t.danger(t.age)}, paint.End{At: held.Step(t.heading, 70*t.age), Width: 1})
	s.Danger.Ring(paint.Circle(held, t.radius*(3-2*t.age)), paint.ArtPixel, t.danger(t.age))
	s.Danger.Sprite(s.Atlas.Sprite("effect/hostile-orb"), paint.Pose{At: held, Grow: paint.Zoom(0.8 * t.age)}, paint.White)
}
