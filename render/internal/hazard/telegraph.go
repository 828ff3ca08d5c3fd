package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Every telegraph has an edge that shows where, and a front that reaches the edge when it strikes.
// Only an urgent one is filled all over. The rest fill narrow bands, so that many can overlap.

// danger grows bolder as the blow nears.
func (t *threat) danger(opacity float64) paint.Color {
	return t.color.Fade(opacity * t.boldness * paint.Ramp(t.age, -0.05, 0.1) * (0.6 + 0.4*t.age))
}

func (t *threat) fill(opacity float64) paint.Color { return t.danger(opacity * t.density) }

// wash covers the whole of an urgent telegraph. It thins quickly in a crowd, where washes add up.
func (t *threat) wash() paint.Color { return t.fill(0.3 * t.density) }

func (t *threat) edgeWidth() float64 {
	if t.urgent {
		return 2 * paint.ArtPixel
	}
	return paint.ArtPixel
}

// edge turns white in the last instant.
func (t *threat) edge() paint.Color {
	return t.danger(1).Mix(paint.White, 0.6*t.boldness*t.density*paint.Ramp(t.age, 0.8, 1))
}

func (t *threat) warnSector(s *layer.Stage, whole paint.Arc) {
	front := whole
	front.Radius *= t.age
	if t.urgent {
		s.Danger.Ring(whole, whole.Radius, t.wash())
	}
	s.Danger.Band(whole, min(whole.Radius, 26), t.fill(0.3), paint.Clear)
	s.Danger.Band(front, min(front.Radius, 60), t.fill(0.36), paint.Clear)
	s.Danger.Ring(front, paint.ArtPixel, t.fill(0.6))
	s.Danger.Ring(whole, t.edgeWidth(), t.edge())
}

func warnCircle(s *layer.Stage, t threat) { t.warnSector(s, t.circle()) }

func warnFan(s *layer.Stage, t threat) {
	t.warnSector(s, paint.Sector(t.at, t.reach, t.heading, t.arc))
	for _, side := range [...]float64{-0.5, 0.5} {
		tip := t.at.Step(t.heading+side*t.arc, t.reach)
		s.Danger.Streak(paint.End{At: t.at, Width: 2}, paint.End{At: tip, Width: t.edgeWidth(), Color: t.edge()})
	}
}

// warnLane runs an arrowhead down the lane of a dash.
func warnLane(s *layer.Stage, t threat) {
	along := paint.Polar(t.heading, 1)
	end, front, point := t.at.Add(along.Mul(t.reach)), t.at.Add(along.Mul(t.reach*t.age)), along.Mul(t.radius)
	root, width := t.fill(0.3), t.edgeWidth()
	if t.urgent {
		root = t.danger(t.density)
		s.Danger.Line(t.at, end, 2*t.radius, t.wash())
		s.Danger.Streak(paint.End{At: end, Width: 2 * t.radius, Color: t.wash()}, paint.End{At: end.Add(point), Color: t.wash()})
	}
	s.Danger.Streak(paint.End{At: t.at, Width: 2 * t.radius}, paint.End{At: front, Width: 2 * t.radius, Color: t.fill(0.3 * t.density)})
	for _, side := range [...]paint.Vec{point.Across(), point.Across().Mul(-1)} {
		s.Danger.Streak(paint.End{At: t.at.Add(side), Width: width, Color: root}, paint.End{At: end.Add(side), Width: width, Color: t.danger(0.4 + 0.6*t.density)})
		s.Danger.Line(end.Add(side), end.Add(point), width, t.edge())
		s.Danger.Line(front.Add(side), front.Add(point), 2+3*t.density, t.danger(0.9))
	}
}

// warnRay closes two lines in on the ray's path, as a sight does.
func warnRay(s *layer.Stage, t threat) {
	end := t.at.Step(t.heading, t.reach)
	s.Danger.Line(t.at, end, 2*t.radius, t.fill(0.12+0.22*t.age))
	s.Danger.Line(t.at, end, t.edgeWidth(), t.edge())
	side := paint.Polar(t.heading, t.radius*(2.2-1.2*paint.EaseOut(t.age))).Across()
	s.Danger.Line(t.at.Add(side), end.Add(side), t.edgeWidth()/2, t.fill(0.8))
	s.Danger.Line(t.at.Sub(side), end.Sub(side), t.edgeWidth()/2, t.fill(0.8))
	s.Danger.Glow(t.at, 30*t.age, t.danger(0.8))
}

// warnMissile gathers the shot in its caster's hands, and hints at its way.
func warnMissile(s *layer.Stage, t threat) {
	held := t.at.Step(t.heading, 22)
	s.Danger.Streak(paint.End{At: held, Width: 4, Color: t.danger(t.age)}, paint.End{At: held.Step(t.heading, 70*t.age), Width: 1})
	s.Danger.Sprite(s.Atlas.Sprite("effect/hostile-orb"), paint.Pose{At: held, Grow: paint.Zoom(0.7 * t.age)}, paint.White)
}
