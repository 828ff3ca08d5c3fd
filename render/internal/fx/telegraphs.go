package fx

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The routines here warn of enemy attacks. Every telegraph has an edge that shows the area, and a front that reaches
// the edge when the attack lands. Only urgent ones are filled completely. The rest fill narrow bands, so that many can overlap.

// warningOpacity rises as the attack gets closer.
func (e *State) warningOpacity() float64 {
	return e.Edge * paint.Ramp(e.Age, -0.05, 0.1) * (0.6 + 0.4*e.Age)
}

func (e *State) warningColor(opacity float64) paint.Color {
	return e.Color.Fade(opacity * e.warningOpacity())
}

func (e *State) fillColor(opacity float64) paint.Color { return e.warningColor(opacity * e.Fill) }

// urgentFillColor covers the whole of an urgent telegraph. It fades faster in a crowd, where fills add up.
func (e *State) urgentFillColor() paint.Color { return e.fillColor(0.3 * e.Fill) }

func (e *State) edgeWidth() float64 {
	if e.Urgent {
		return 2 * paint.ArtPixel
	}
	return paint.ArtPixel
}

// edgeColor turns white just before the attack lands.
func (e *State) edgeColor() paint.Color {
	return e.warningColor(1).Mix(paint.White, 0.6*e.Edge*e.Fill*paint.Ramp(e.Age, 0.8, 1))
}

func drawEdgeRing(dc *layer.Context, e *State, s *Step) {
	dc.Danger.Ring(s.arc(e, 0), e.width, e.edgeColor())
}

func (e *State) addSectorWarning(dc *layer.Context, whole paint.Arc) {
	front := whole
	front.Radius *= e.Age
	if e.Urgent {
		dc.Danger.Ring(whole, whole.Radius, e.urgentFillColor())
	}
	dc.Danger.GradientRing(whole, min(whole.Radius, 26), e.fillColor(0.3), paint.Transparent)
	dc.Danger.GradientRing(front, min(front.Radius, 60), e.fillColor(0.36), paint.Transparent)
	dc.Danger.Ring(front, paint.ArtPixel, e.fillColor(0.6))
	dc.Danger.Ring(whole, e.edgeWidth(), e.edgeColor())
}

func drawCircleWarning(dc *layer.Context, e *State, _ *Step) {
	e.addSectorWarning(dc, paint.Circle(e.Pos, e.Radius))
}

func drawFanWarning(dc *layer.Context, e *State, _ *Step) {
	e.addSectorWarning(dc, paint.Sector(e.Pos, e.Length, e.Heading, e.Arc))
	for _, side := range [...]float64{-0.5, 0.5} {
		tip := e.Pos.AddPolar(e.Heading+side*e.Arc, e.Length)
		dc.Danger.TaperedLine(paint.FadedEnd(e.Pos, 2), paint.End(tip, e.edgeWidth(), e.edgeColor()))
	}
}

// drawLaneWarning runs an arrowhead down the lane of a dash.
func drawLaneWarning(dc *layer.Context, e *State, _ *Step) {
	along := paint.Polar(e.Heading, 1)
	end, front, point := e.Pos.Add(along.Mul(e.Length)), e.Pos.Add(along.Mul(e.Length*e.Age)), along.Mul(e.Radius)
	root, width := e.fillColor(0.3), e.edgeWidth()
	if e.Urgent {
		root = e.warningColor(e.Fill)
		dc.Danger.Line(e.Pos, end, 2*e.Radius, e.urgentFillColor())
		dc.Danger.TaperedLine(paint.End(end, 2*e.Radius, e.urgentFillColor()), paint.End(end.Add(point), 0, e.urgentFillColor()))
	}
	dc.Danger.TaperedLine(paint.FadedEnd(e.Pos, 2*e.Radius), paint.End(front, 2*e.Radius, e.fillColor(0.3*e.Fill)))
	for _, side := range [...]paint.Vec{point.Perp(), point.Perp().Mul(-1)} {
		dc.Danger.TaperedLine(paint.End(e.Pos.Add(side), width, root), paint.End(end.Add(side), width, e.warningColor(0.4+0.6*e.Fill)))
		dc.Danger.Line(end.Add(side), end.Add(point), width, e.edgeColor())
		dc.Danger.Line(front.Add(side), front.Add(point), 2+3*e.Fill, e.warningColor(0.9))
	}
}

// drawRayWarning closes two lines in on the ray's path, like a gun sight.
func drawRayWarning(dc *layer.Context, e *State, _ *Step) {
	end := e.Pos.AddPolar(e.Heading, e.Length)
	dc.Danger.Line(e.Pos, end, 2*e.Radius, e.fillColor(0.12+0.22*e.Age))
	dc.Danger.Line(e.Pos, end, e.edgeWidth(), e.edgeColor())
	side := paint.Polar(e.Heading, e.Radius*(2.2-1.2*paint.EaseOut(e.Age))).Perp()
	dc.Danger.Line(e.Pos.Add(side), end.Add(side), e.edgeWidth()/2, e.fillColor(0.8))
	dc.Danger.Line(e.Pos.Sub(side), end.Sub(side), e.edgeWidth()/2, e.fillColor(0.8))
	dc.Danger.Glow(e.Pos, 30*e.Age, e.warningColor(0.8))
}

// drawChargeWarning grows the sprite in the caster's hands, and hints at its direction.
func drawChargeWarning(dc *layer.Context, e *State, _ *Step) {
	held := e.Pos.AddPolar(e.Heading, 22)
	dc.Danger.TaperedLine(paint.End(held, 4, e.warningColor(e.Age)), paint.FadedEnd(held.AddPolar(e.Heading, 70*e.Age), 1))
	dc.Danger.Sprite(e.Sprite, paint.Pose{Pos: held, Stretch: paint.UniformStretch(0.7 * e.Age)}, paint.White)
}

// drawThrowWarning pulls the sprite back along the line it will fly.
func drawThrowWarning(dc *layer.Context, e *State, _ *Step) {
	dc.Danger.TaperedLine(paint.End(e.Pos, 2*e.Radius, e.fillColor(0.25)), paint.FadedEnd(e.Pos.AddPolar(e.Heading, e.Length*0.7), 2*e.Radius))
	dc.Danger.TaperedLine(paint.End(e.Pos, 2, e.edgeColor()), paint.FadedEnd(e.Pos.AddPolar(e.Heading, e.Length), 2))
	drawnBack := e.Pos.AddPolar(e.Heading, 85-25*e.Age*e.Age)
	e.addOutlinedSprite(dc, paint.Pose{Pos: drawnBack, Angle: e.Heading}, 3*e.Age)
}

// drawPerchWarning holds the sprite on the side it will leave by.
func drawPerchWarning(dc *layer.Context, e *State, _ *Step) {
	perch := e.Pos.AddPolar(e.Heading-1.2*(1-e.Age), 95-60*e.Age*e.Age*e.Age)
	dc.Danger.TaperedLine(paint.End(e.Pos.AddPolar(e.Heading, 50), 4, e.warningColor(e.Age)), paint.FadedEnd(e.Pos.AddPolar(e.Heading, 50+130*e.Age), 1))
	e.addOutlinedSprite(dc, paint.Pose{Pos: perch, Frame: e.missileFrame()}, 2*e.Age)
}

func drawCrackWarning(dc *layer.Context, e *State, s *Step) {
	dc.Danger.Crack(paint.End(e.Pos, e.width, e.warningColor(0.9)), e.Heading, s.Length*e.Age, e.Seed)
}

// drawFallWarning drops the sprite from above, to land as the warning ends.
func drawFallWarning(dc *layer.Context, e *State, s *Step) {
	e.Edge *= 0.4 + 0.6*e.Age // the ones about to land stand out
	e.Fill *= 0.5 * e.Age * e.Age
	drawCircleWarning(dc, e, s)
	if fallen := paint.Ramp(e.Age, 0.6, 1); fallen > 0 {
		drop := e.Pos.Up(300 * (1 - fallen*fallen))
		dc.Danger.TaperedLine(paint.End(drop, 8, s.accent(dc, e).Fade(0.7*fallen)), paint.FadedEnd(drop.Up(80), 2))
		e.addOutlinedSprite(dc, paint.Pose{Pos: drop}, 4*fallen)
	}
}

// drawSoundWarning pulls sound waves in to the caster. It fills nothing, because such attacks cover most of the screen.
func drawSoundWarning(dc *layer.Context, e *State, _ *Step) {
	for i := range 3 {
		progress := paint.Fract(2*e.Age + float64(i)/3)
		e.addSoundWave(dc, 20+70*(1-progress), e.warningColor(progress))
	}
	dc.Danger.Ring(paint.Arc{Center: e.Pos, Radius: 34, Start: -paint.FullTurn / 4, Sweep: paint.FullTurn * e.Age}, 4, e.edgeColor())
}

func drawSpikeTips(dc *layer.Context, e *State, s *Step) {
	for _, offset := range spikeOffsets {
		foot := e.Pos.Add(offset.Mul(e.Radius))
		dc.Floor.TaperedLine(paint.End(foot, 7*e.Age, s.shade(dc, e)), paint.End(foot.Up(11*e.Age), 0, e.Color))
	}
}

// drawTentacleWarning also shows which way the tentacle will sweep.
func drawTentacleWarning(dc *layer.Context, e *State, _ *Step) {
	dc.Danger.Tentacle(paint.End(e.Pos, 2*e.Radius, e.fillColor(0.4)), e.Heading, e.Length*paint.EaseOut(e.Age), dc.RunSeconds())
	dc.Danger.Line(e.Pos, e.Pos.AddPolar(e.Heading, e.Length), paint.ArtPixel, e.edgeColor())
	dc.Danger.Crescent(paint.Arc{Center: e.Pos, Radius: e.Length, Start: e.Heading, Sweep: math.Copysign(0.45*e.Age, e.TurnRate)}, 8, e.warningColor(0.9))
}
