package fx

import (
	"math"

	"altair/render/internal/paint"
)

// The routines here warn of enemy attacks. Every telegraph has an edge that shows the area, and a front that reaches
// the edge when the attack lands. None is filled: an urgent one has a pattern from patterns.go, so that many can overlap.

// warningOpacity rises as the attack gets closer.
func (b *brush) warningOpacity() float64 {
	return b.Edge * paint.Ramp(b.Age, -0.05, 0.1) * (0.6 + 0.4*b.Age)
}

func (b *brush) warningColor(opacity float64) paint.Color {
	return b.Color.Fade(opacity * b.warningOpacity())
}

func (b *brush) fillColor(opacity float64) paint.Color { return b.warningColor(opacity * b.Fill) }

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

// drawCircleWarning is a ring with teeth. Its hatching spreads from the middle.
func drawCircleWarning(b *brush) {
	front := b.Radius * b.Age
	if b.Urgent {
		b.addHatching(front, b.fillColor(0.6))
	}
	b.Danger.Ring(paint.CircleArc(b.Pos, front), paint.ArtPixel, b.fillColor(0.8))
	b.addTeeth(b.Radius, min(b.Radius/3, 10+2*b.edgeWidth()), b.warningColor(0.4+0.6*b.Fill))
	b.Danger.Ring(paint.CircleArc(b.Pos, b.Radius), b.edgeWidth(), b.edgeColor())
}

// drawSawWarning is a zigzag ring, for spikes.
func drawSawWarning(b *brush) {
	b.addSawEdge(paint.ArtPixel+b.Fill, b.edgeColor())
	b.Radius *= b.Age
	if b.Urgent && b.Radius > 10 {
		b.addSawEdge(paint.ArtPixel, b.fillColor(0.45))
	}
}

// drawFanWarning is a blade at the fan's edge, with ribs that spread out to it.
func drawFanWarning(b *brush) {
	whole, spacing := paint.SectorArc(b.Pos, b.Length, b.Heading, b.Arc), patternSpacing(b.Length, 20)
	for rib := whole; b.Urgent && rib.Radius > spacing; {
		if rib.Radius -= spacing; rib.Radius < b.Length*b.Age {
			b.Danger.Ring(rib, paint.ArtPixel, b.fillColor(0.6))
		}
	}
	b.Danger.Ring(paint.SectorArc(b.Pos, b.Length*b.Age, b.Heading, b.Arc), paint.ArtPixel, b.fillColor(0.9))
	b.Danger.Crescent(whole, 3*b.edgeWidth(), b.warningColor(0.4+0.6*b.Fill))
	b.Danger.Ring(whole, paint.ArtPixel, b.edgeColor())
	for _, side := range [...]float64{-0.5, 0.5} {
		tip := b.Pos.AddPolar(b.Heading+side*b.Arc, b.Length)
		b.Danger.TaperedLine(paint.FadedLineEnd(b.Pos, 2), paint.NewLineEnd(tip, b.edgeWidth(), b.edgeColor()))
	}
}

// drawLaneWarning lays arrowheads down the lane of a dash, and lights them in turn.
func drawLaneWarning(b *brush) {
	front, spacing := b.Length*b.Age, patternSpacing(b.Length/2, max(22, 0.8*b.Radius))
	for distance := b.Length - spacing; distance > 0 && b.Urgent; distance -= spacing {
		lit := paint.Ramp(front-distance, -spacing, 0)
		b.addChevron(distance, 2+2*lit, b.fillColor(0.35+0.5*lit))
	}
	b.addChevron(front, 2+3*b.Fill, b.warningColor(0.9))
	b.addChevron(b.Length, b.edgeWidth(), b.edgeColor())
	side := paint.Polar(b.Heading, b.Radius).Perp()
	for _, start := range [...]paint.Vec{b.Pos.Add(side), b.Pos.Sub(side)} {
		end := paint.NewLineEnd(start.AddPolar(b.Heading, b.Length), paint.ArtPixel, b.warningColor(0.3+0.7*b.Fill))
		b.Danger.TaperedLine(paint.NewLineEnd(start, paint.ArtPixel, b.fillColor(0.5)), end)
	}
}

// drawRayWarning is a pale sight line, which two dashed lines close in on.
func drawRayWarning(b *brush) {
	b.Danger.Line(b.Pos, b.Pos.AddPolar(b.Heading, b.Length), paint.ArtPixel, b.edgeColor().Mix(paint.White.Fade(b.warningOpacity()), 0.55))
	side := paint.Polar(b.Heading, b.Radius*(2.2-1.2*paint.EaseOut(b.Age))).Perp()
	b.addDashes(b.Pos.Add(side), 3*b.Age, b.edgeWidth(), b.fillColor(1))
	b.addDashes(b.Pos.Sub(side), 3*b.Age, b.edgeWidth(), b.fillColor(1))
	addGlint(b.Danger, b.Pos, 26*b.Age, b.Heading, b.edgeColor())
}

// drawLaneTint is for a pattern of lanes that hardly overlap. With only their edges, nothing would say which ground is safe.
func drawLaneTint(b *brush) {
	b.Danger.Line(b.Pos, b.Pos.AddPolar(b.Heading, b.Length), 2*b.Radius, b.fillColor(0.25))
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
