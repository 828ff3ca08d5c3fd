package fx

import (
	"altair/render/internal/paint"
)

// The routines here draw attacks that run along a line: rays of light, thrusts, cuts, sparks and spikes.

// extendLine moves Pos on along the line from From, until it is the radius away. A piercing hit reports only its first enemy.
func extendLine(b *brush) {
	line := b.Pos.Sub(b.From)
	b.Heading = line.Angle()
	b.Pos = b.From.AddPolar(b.Heading, max(line.Len(), b.Radius))
}

// drawLightRay fans light out from From to Pos, where it is twice the radius wide, with a fainter wake behind it.
func drawLightRay(b *brush) {
	const start, wakes = 14, 3
	line := b.Pos.Sub(b.From)
	heading, length := line.Angle(), line.Len()
	fan := func(angle, width float64, color paint.Color) {
		far := paint.NewLineEnd(b.From.AddPolar(angle, 0.85*length), width, color.Fade(0.55))
		b.canvas.TaperedLine(paint.NewLineEnd(b.From.AddPolar(angle, min(start, length)), 0.15*width, color), far)
		b.canvas.TaperedLine(far, paint.FadedLineEnd(b.From.AddPolar(angle, 1.1*length), 1.2*width))
	}
	for i := wakes; i > 0; i-- {
		fan(heading-float64(i)*1.2*b.Radius/max(length, 1), 2*b.Radius, b.shadeColor().Fade(0.3*b.Opacity/float64(i)))
	}
	fan(heading, 2.2*b.Radius, b.Color.Fade(0.45*b.Opacity))
	fan(heading, 1.2*b.Radius, b.accentColor().Additive(0.55*b.Opacity))
	fan(heading, 0.4*b.Radius, paint.White.Fade(0.85*b.Opacity))
	for i := range b.count {
		age, seed := loopParticle(1.5*b.Time, b.Seed.Derive(i))
		mote := b.From.AddPolar(heading, length*(0.2+0.8*age)).Add(paint.Polar(heading, b.Radius*age*seed.SignedFloat(0)).Perp())
		DrawTwinkle(b.Context, mote, age, b.accentColor().Fade(b.Opacity))
	}
	b.AddLight(b.From.Lerp(b.Pos, 0.6), 0.6*length, b.accentColor(), 0.5*b.Opacity)
}

// drawStab drives the sprite from From until its point is at Pos, and then draws it back.
func drawStab(b *brush) {
	line := b.Pos.Sub(b.From)
	out := paint.EaseOut(0.4+3*b.Age) - 0.3*paint.Ramp(b.Age, 0.4, 1)
	point, half := b.From.Lerp(b.Pos, out), float64(paint.ArtPixel*b.Sprite.Size.X)/2
	b.canvas.TaperedLine(paint.FadedLineEnd(b.From, 2), paint.NewLineEnd(b.From.Lerp(b.Pos, 0.7), b.width, b.Color.Fade(0.55*b.fadeOut())))
	b.canvas.TaperedLine(paint.NewLineEnd(b.From.Lerp(b.Pos, 0.7), b.width, b.Color.Fade(0.55*b.fadeOut())), paint.NewLineEnd(b.Pos, 0, b.tint()))
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: point.AddPolar(line.Angle(), -half), Angle: line.Angle()}, paint.White.Fade(b.lateFadeOut()))
}

// drawCut opens a long, thin wound along the heading, and then count short ones across it.
func drawCut(b *brush) {
	slit := func(from, to paint.Vec, width, strength float64) {
		middle := from.Lerp(to, 0.55)
		for i, color := range [...]paint.Color{b.Color.Fade(0.7 * strength), paint.White.Fade(strength)} {
			widest := paint.NewLineEnd(middle, width/float64(1+2*i), color)
			b.canvas.TaperedLine(paint.NewLineEnd(from, 0, color), widest)
			b.canvas.TaperedLine(widest, paint.NewLineEnd(to, 0, color))
		}
	}
	slit(b.Pos, b.Pos.AddPolar(b.Heading, b.Radius*paint.EaseOut(0.2+3*b.Age)), b.width*(1-b.Age), b.lateFadeOut())
	for i := range b.count {
		along := (float64(i) + 0.7) / float64(b.count)
		if age := paint.Ramp(b.Age, 0.35*along, 0.35*along+0.6); age > 0 && age < 1 {
			center := b.Pos.AddPolar(b.Heading, along*b.Radius)
			arm := paint.Polar(b.Heading+float64(i%2*2-1)*(0.9+0.4*b.Seed.Float(i)), b.step.Length*paint.EaseOut(0.3+3*age))
			slit(center.Sub(arm), center.Add(arm), 0.6*b.width*(1-age), b.Opacity)
		}
	}
}

func drawZap(b *brush) {
	addZigzag(b.Context, b.From, b.Pos, b.width, b.Seed.Derive(int(b.ZeroIfFlashesOff(3*b.Age))), b.Color, b.Opacity)
}

// drawSprout thrusts the sprite up out of the ground, as wide as the radius, and sinks it again.
func drawSprout(b *brush) {
	zoom := max(2*b.Radius/float64(b.Sprite.Size.X*paint.ArtPixel), 1)
	height := (paint.EaseOut(7*b.Age) + 0.25*paint.Parabola(min(3.5*b.Age, 1))) * paint.Ramp(b.Age, 1, 0.7)
	pose := paint.Pose{Pos: b.Pos, AnchorBottom: true, Mirror: b.Seed%2 == 0, Stretch: paint.UniformStretch(zoom)}
	pose.Stretch.Y = zoom*height - 1
	b.canvas.Sprite(b.Sprite, pose, b.tint())
}
