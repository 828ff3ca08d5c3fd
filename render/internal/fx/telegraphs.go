package fx

import (
	"math"

	"altair/render/internal/paint"
)

// The routines here warn of enemy attacks. Every telegraph has an edge that shows the area, and a front that reaches
// the edge when the attack lands. Only urgent ones are filled completely. The rest fill narrow bands, so that many can overlap.

// warningOpacity rises as the attack gets closer.
func (b *brush) warningOpacity() float64 {
	return b.Edge * paint.Ramp(b.Age, -0.05, 0.1) * (0.6 + 0.4*b.Age)
}

func (b *brush) warningColor(opacity float64) paint.Color {
	return b.Color.Fade(opacity * b.warningOpacity())
}

func (b *brush) fillColor(opacity float64) paint.Color { return b.warningColor(opacity * b.Fill) }

// urgentFillColor covers the whole of an urgent telegraph. It fades faster in a crowd, where fills add up.
func (b *brush) urgentFillColor() paint.Color { return b.fillColor(0.3 * b.Fill) }

func (b *brush) edgeWidth() float64 {
	if b.Urgent {
		return 2 * paint.ArtPixel
	}
	return paint.ArtPixel
}

// edgeColor turns white just before the attack lands.
func (b *brush) edgeColor() paint.Color {
	return b.warningColor(1).Mix(paint.White, 0.6*b.Edge*b.Fill*paint.Ramp(b.Age, 0.8, 1))
}

func drawEdgeRing(b *brush) { b.Danger.Ring(b.arc(0), b.width, b.edgeColor()) }

func (b *brush) addSectorWarning(whole paint.Arc) {
	front := whole
	front.Radius *= b.Age
	if b.Urgent {
		b.Danger.Ring(whole, whole.Radius, b.urgentFillColor())
	}
	b.Danger.GradientRing(whole, min(whole.Radius, 26), b.fillColor(0.3), paint.Transparent)
	b.Danger.GradientRing(front, min(front.Radius, 60), b.fillColor(0.36), paint.Transparent)
	b.Danger.Ring(front, paint.ArtPixel, b.fillColor(0.6))
	b.Danger.Ring(whole, b.edgeWidth(), b.edgeColor())
}

func drawCircleWarning(b *brush) { b.addSectorWarning(paint.CircleArc(b.Pos, b.Radius)) }

func drawFanWarning(b *brush) {
	b.addSectorWarning(paint.SectorArc(b.Pos, b.Length, b.Heading, b.Arc))
	for _, side := range [...]float64{-0.5, 0.5} {
		tip := b.Pos.AddPolar(b.Heading+side*b.Arc, b.Length)
		b.Danger.TaperedLine(paint.FadedLineEnd(b.Pos, 2), paint.NewLineEnd(tip, b.edgeWidth(), b.edgeColor()))
	}
}

// drawLaneWarning runs an arrowhead down the lane of a dash.
func drawLaneWarning(b *brush) {
	along := paint.Polar(b.Heading, 1)
	end, front, point := b.Pos.Add(along.Mul(b.Length)), b.Pos.Add(along.Mul(b.Length*b.Age)), along.Mul(b.Radius)
	root, width := b.fillColor(0.3), b.edgeWidth()
	if b.Urgent {
		root = b.warningColor(b.Fill)
		b.Danger.Line(b.Pos, end, 2*b.Radius, b.urgentFillColor())
		b.Danger.TaperedLine(paint.NewLineEnd(end, 2*b.Radius, b.urgentFillColor()), paint.NewLineEnd(end.Add(point), 0, b.urgentFillColor()))
	}
	b.Danger.TaperedLine(paint.FadedLineEnd(b.Pos, 2*b.Radius), paint.NewLineEnd(front, 2*b.Radius, b.fillColor(0.3*b.Fill)))
	for _, side := range [...]paint.Vec{point.Perp(), point.Perp().Mul(-1)} {
		b.Danger.TaperedLine(paint.NewLineEnd(b.Pos.Add(side), width, root), paint.NewLineEnd(end.Add(side), width, b.warningColor(0.4+0.6*b.Fill)))
		b.Danger.Line(end.Add(side), end.Add(point), width, b.edgeColor())
		b.Danger.Line(front.Add(side), front.Add(point), 2+3*b.Fill, b.warningColor(0.9))
	}
}

// drawRayWarning closes two lines in on the ray's path, like a gun sight.
func drawRayWarning(b *brush) {
	end := b.Pos.AddPolar(b.Heading, b.Length)
	b.Danger.Line(b.Pos, end, 2*b.Radius, b.fillColor(0.12+0.22*b.Age))
	b.Danger.Line(b.Pos, end, b.edgeWidth(), b.edgeColor())
	side := paint.Polar(b.Heading, b.Radius*(2.2-1.2*paint.EaseOut(b.Age))).Perp()
	b.Danger.Line(b.Pos.Add(side), end.Add(side), b.edgeWidth()/2, b.fillColor(0.8))
	b.Danger.Line(b.Pos.Sub(side), end.Sub(side), b.edgeWidth()/2, b.fillColor(0.8))
	b.Danger.Glow(b.Pos, 30*b.Age, b.warningColor(0.8))
}

// drawThrowWarning pulls the sprite back along the line it will fly.
func drawThrowWarning(b *brush) {
	b.Danger.TaperedLine(paint.NewLineEnd(b.Pos, 2*b.Radius, b.fillColor(0.25)), paint.FadedLineEnd(b.Pos.AddPolar(b.Heading, b.Length*0.7), 2*b.Radius))
	b.Danger.TaperedLine(paint.NewLineEnd(b.Pos, 2, b.edgeColor()), paint.FadedLineEnd(b.Pos.AddPolar(b.Heading, b.Length), 2))
	drawnBack := b.Pos.AddPolar(b.Heading, 85-25*b.Age*b.Age)
	b.addOutlinedSprite(paint.Pose{Pos: drawnBack, Angle: b.Heading}, 3*b.Age)
}

// drawPerchWarning shows the sprite beside its thrower, moving toward the direction in which it will fly.
func drawPerchWarning(b *brush) {
	perch := b.Pos.AddPolar(b.Heading-1.2*(1-b.Age), 95-60*b.Age*b.Age*b.Age)
	tip := paint.FadedLineEnd(b.Pos.AddPolar(b.Heading, 50+130*b.Age), 1)
	b.Danger.TaperedLine(paint.NewLineEnd(b.Pos.AddPolar(b.Heading, 50), 4, b.warningColor(b.Age)), tip)
	b.addOutlinedSprite(paint.Pose{Pos: perch, Frame: b.missileFrame()}, 2*b.Age)
}

func drawCrackWarning(b *brush) {
	b.Danger.Crack(paint.NewLineEnd(b.Pos, b.width, b.warningColor(0.9)), b.Heading, b.step.Length*b.Age, b.Seed)
}

// drawFallWarning drops the sprite from above, to land as the warning ends.
func drawFallWarning(b *brush) {
	b.Edge *= 0.4 + 0.6*b.Age // the ones about to land stand out
	b.Fill *= 0.5 * b.Age * b.Age
	drawCircleWarning(b)
	if fallen := paint.Ramp(b.Age, 0.6, 1); fallen > 0 {
		drop := b.Pos.Up(300 * (1 - fallen*fallen))
		b.Danger.TaperedLine(paint.NewLineEnd(drop, 8, b.accentColor().Fade(0.7*fallen)), paint.FadedLineEnd(drop.Up(80), 2))
		b.addOutlinedSprite(paint.Pose{Pos: drop}, 4*fallen)
	}
}

// drawSoundWarning pulls sound waves in to the caster. It fills nothing, because such attacks cover most of the screen.
func drawSoundWarning(b *brush) {
	for i := range 3 {
		progress := paint.Fract(2*b.Age + float64(i)/3)
		b.addSoundWave(20+70*(1-progress), b.warningColor(progress))
	}
	b.Danger.Ring(paint.ProgressArc(b.Pos, 34, b.Age), 4, b.edgeColor())
}

func drawSpikeTips(b *brush) {
	for _, offset := range spikeOffsets {
		foot := b.Pos.Add(offset.Mul(b.Radius))
		b.Floor.TaperedLine(paint.NewLineEnd(foot, 7*b.Age, b.shadeColor()), paint.NewLineEnd(foot.Up(11*b.Age), 0, b.Color))
	}
}

// drawTentacleWarning also shows which way the tentacle will sweep.
func drawTentacleWarning(b *brush) {
	b.Danger.Tentacle(paint.NewLineEnd(b.Pos, 2*b.Radius, b.fillColor(0.4)), b.Heading, b.Length*paint.EaseOut(b.Age), b.RunSeconds())
	b.Danger.Line(b.Pos, b.Pos.AddPolar(b.Heading, b.Length), paint.ArtPixel, b.edgeColor())
	sweep := math.Copysign(0.45*b.Age, b.TurnRate)
	b.Danger.Crescent(paint.Arc{Center: b.Pos, Radius: b.Length, Start: b.Heading, Sweep: sweep}, 8, b.warningColor(0.9))
}
