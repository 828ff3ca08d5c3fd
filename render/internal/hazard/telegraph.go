package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Every telegraph has an edge that shows where, and a front that reaches the edge when it strikes.
// Only an urgent one is filled all over. The rest fill narrow bands, so that many can overlap.

// warningColor grows bolder as the blow nears.
func (h *instance) warningColor(opacity float64) paint.Color {
	return h.color.Fade(opacity * h.edgeOpacity * paint.Ramp(h.age, -0.05, 0.1) * (0.6 + 0.4*h.age))
}

func (h *instance) fillColor(opacity float64) paint.Color {
	return h.warningColor(opacity * h.fillOpacity)
}

// urgentFillColor covers the whole of an urgent telegraph. It thins quickly in a crowd, where washes add up.
func (h *instance) urgentFillColor() paint.Color { return h.fillColor(0.3 * h.fillOpacity) }

func (h *instance) edgeWidth() float64 {
	if h.urgent {
		return 2 * paint.ArtPixel
	}
	return paint.ArtPixel
}

// edgeColor turns white in the last instant.
func (h *instance) edgeColor() paint.Color {
	return h.warningColor(1).Mix(paint.White, 0.6*h.edgeOpacity*h.fillOpacity*paint.Ramp(h.age, 0.8, 1))
}

func (h *instance) drawSectorWarning(dc *layer.Context, whole paint.Arc) {
	front := whole
	front.Radius *= h.age
	if h.urgent {
		dc.Danger.Ring(whole, whole.Radius, h.urgentFillColor())
	}
	dc.Danger.GradientRing(whole, min(whole.Radius, 26), h.fillColor(0.3), paint.Transparent)
	dc.Danger.GradientRing(front, min(front.Radius, 60), h.fillColor(0.36), paint.Transparent)
	dc.Danger.Ring(front, paint.ArtPixel, h.fillColor(0.6))
	dc.Danger.Ring(whole, h.edgeWidth(), h.edgeColor())
}

func drawCircleWarning(dc *layer.Context, h instance) { h.drawSectorWarning(dc, h.circle()) }

func drawFanWarning(dc *layer.Context, h instance) {
	h.drawSectorWarning(dc, paint.Sector(h.pos, h.reach, h.heading, h.arc))
	for _, side := range [...]float64{-0.5, 0.5} {
		tip := h.pos.AddPolar(h.heading+side*h.arc, h.reach)
		dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos, Width: 2}, paint.LineEnd{Pos: tip, Width: h.edgeWidth(), Color: h.edgeColor()})
	}
}

// drawLaneWarning runs an arrowhead down the lane of a dash.
func drawLaneWarning(dc *layer.Context, h instance) {
	along := paint.Polar(h.heading, 1)
	end, front, point := h.pos.Add(along.Mul(h.reach)), h.pos.Add(along.Mul(h.reach*h.age)), along.Mul(h.radius)
	root, width := h.fillColor(0.3), h.edgeWidth()
	if h.urgent {
		root = h.warningColor(h.fillOpacity)
		dc.Danger.Line(h.pos, end, 2*h.radius, h.urgentFillColor())
		dc.Danger.TaperedLine(paint.LineEnd{Pos: end, Width: 2 * h.radius, Color: h.urgentFillColor()}, paint.LineEnd{Pos: end.Add(point), Color: h.urgentFillColor()})
	}
	dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos, Width: 2 * h.radius}, paint.LineEnd{Pos: front, Width: 2 * h.radius, Color: h.fillColor(0.3 * h.fillOpacity)})
	for _, side := range [...]paint.Vec{point.Perp(), point.Perp().Mul(-1)} {
		dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos.Add(side), Width: width, Color: root}, paint.LineEnd{Pos: end.Add(side), Width: width, Color: h.warningColor(0.4 + 0.6*h.fillOpacity)})
		dc.Danger.Line(end.Add(side), end.Add(point), width, h.edgeColor())
		dc.Danger.Line(front.Add(side), front.Add(point), 2+3*h.fillOpacity, h.warningColor(0.9))
	}
}

// drawRayWarning closes two lines in on the ray's path, as a sight does.
func drawRayWarning(dc *layer.Context, h instance) {
	end := h.pos.AddPolar(h.heading, h.reach)
	dc.Danger.Line(h.pos, end, 2*h.radius, h.fillColor(0.12+0.22*h.age))
	dc.Danger.Line(h.pos, end, h.edgeWidth(), h.edgeColor())
	side := paint.Polar(h.heading, h.radius*(2.2-1.2*paint.EaseOut(h.age))).Perp()
	dc.Danger.Line(h.pos.Add(side), end.Add(side), h.edgeWidth()/2, h.fillColor(0.8))
	dc.Danger.Line(h.pos.Sub(side), end.Sub(side), h.edgeWidth()/2, h.fillColor(0.8))
	dc.Danger.Glow(h.pos, 30*h.age, h.warningColor(0.8))
}

// drawMissileWarning gathers the shot in its caster's hands, and hints at its way.
func drawMissileWarning(dc *layer.Context, h instance) {
	held := h.pos.AddPolar(h.heading, 22)
	dc.Danger.TaperedLine(paint.LineEnd{Pos: held, Width: 4, Color: h.warningColor(h.age)}, paint.LineEnd{Pos: held.AddPolar(h.heading, 70*h.age), Width: 1})
	dc.Danger.Sprite(dc.Atlas.Sprite("effect/hostile-orb"), paint.Pose{Pos: held, Stretch: paint.UniformStretch(0.7 * h.age)}, paint.White)
}
