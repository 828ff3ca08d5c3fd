package fx

import (
	"cmp"
	"math"

	"altair/render/internal/paint"
)

// indexFraction is i/count.
func (b *brush) indexFraction(i int) float64 { return float64(i) / float64(b.count) }

// scatteredAngle is the i-th of count evenly spaced directions, with a random offset of up to jitter times the spacing.
func (b *brush) scatteredAngle(i int, jitter float64) float64 {
	return (float64(i) + jitter*b.Seed.Float(i)) / float64(b.count) * paint.FullTurn
}

// arc is a circle. With Trace it fills clockwise from the top, and with a Sweep it is the i-th of count evenly spaced arcs.
func (b *brush) arc(i int) paint.Arc {
	switch {
	case b.step.Trace:
		return paint.ProgressArc(b.Pos, b.Radius, b.Age)
	case b.step.Sweep != 0:
		return paint.SectorArc(b.Pos, b.Radius, b.angle()+b.indexFraction(i)*paint.FullTurn, b.sweep())
	}
	return paint.CircleArc(b.Pos, b.Radius)
}

func drawGlow(b *brush) {
	b.canvas.EllipseGlow(b.Pos, paint.XY(b.Radius, cmp.Or(b.step.Height, b.Radius)), b.tint())
}

func drawFlare(b *brush) {
	b.canvas.Glow(b.Pos, b.Radius, b.Color.Fade(b.ZeroIfFlashesOff(b.Opacity)))
}

func drawLight(b *brush) { b.AddLight(b.Pos, b.Radius, b.Color, b.Opacity) }

func drawFlash(b *brush) { b.AddFlashLight(b.Pos, b.Radius, b.Color, b.Opacity) }

func drawPuddle(b *brush) { b.canvas.Puddle(b.Pos, b.Radius, b.angleInTurns(), b.tint()) }

func drawDashedRing(b *brush) { b.canvas.DashedCircle(b.Pos, b.Radius, b.angle(), b.count, b.tint()) }

func drawRing(b *brush, i int) { b.canvas.Ring(b.arc(i), b.width, b.tint()) }

func drawSoftRing(b *brush) {
	outer, inner := b.tint(), paint.Transparent
	if b.step.Flip {
		outer, inner = inner, outer
	}
	for i := range b.count {
		b.canvas.GradientRing(b.arc(i), b.width, outer, inner)
	}
}

func drawCrescent(b *brush, i int) { b.canvas.Crescent(b.arc(i), b.width, b.tint()) }

func drawStar(b *brush) {
	traced := 1.0
	if b.step.Trace {
		traced = b.Age
	}
	b.canvas.StarPolygon(paint.Arc{Center: b.Pos, Radius: b.Radius, Start: b.angle()}, b.count, traced, b.tint())
}

func drawShockwave(b *brush) {
	edge := paint.CircleArc(b.Pos, b.Radius*paint.EaseOut(b.Age))
	b.canvas.GradientRing(edge, min(b.Radius/4, 36), b.Color.Additive(0.45*b.fadeOut()), paint.Transparent)
	b.canvas.Ring(edge, 1+4*(1-b.Age), b.Color.Mix(paint.White, 0.4).Fade(1.4*b.fadeOut()))
}

func drawPillar(b *brush) { DrawLightPillar(b.canvas, b.Pos, b.Radius, b.step.Height, b.tint()) }

// DrawLightPillar draws a vertical beam of light on a hero or an enemy.
func DrawLightPillar(canvas *paint.Canvas, pos paint.Vec, width, height float64, color paint.Color) {
	foot := pos.Up(-16)
	canvas.EllipseGlow(foot, paint.XY(1.4*width, 0.5*width), color.Additive(0.8))
	for _, fraction := range [...]float64{1, 0.66, 0.3} {
		beam := color.Additive(0.25)
		canvas.TaperedLine(paint.NewLineEnd(foot, width*fraction, beam), paint.FadedLineEnd(foot.Up(height), width*fraction))
		canvas.TaperedLine(paint.NewLineEnd(foot, width*fraction, beam), paint.FadedLineEnd(foot.Up(-6), width*fraction/2))
	}
}

func drawGlint(b *brush) { addGlint(b.canvas, b.Pos, b.Radius, b.angle(), b.tint()) }

// addGlint draws a four-pointed flash.
func addGlint(canvas *paint.Canvas, pos paint.Vec, radius, angle float64, color paint.Color) {
	for i := range 4 {
		tip := pos.AddPolar(angle+float64(i)*paint.FullTurn/4, radius)
		canvas.TaperedLine(paint.NewLineEnd(pos, radius/3.5, color), paint.NewLineEnd(tip, 0, color))
	}
}

func drawCracks(b *brush) {
	root := paint.NewLineEnd(b.Pos, b.width, b.Color.Mix(b.accentColor(), b.step.Rate*b.Age).Fade(b.Opacity))
	for i := range b.count {
		b.canvas.Crack(root, b.scatteredAngle(i, b.step.Jitter), b.Radius, b.Seed.Derive(i))
	}
}

func drawRays(b *brush, i int) {
	color, length := b.Color, b.Radius
	if i%2 == 1 {
		color, length = b.accentColor(), length*cmp.Or(b.step.Inner, 1)
	}
	tip := paint.FadedLineEnd(b.Pos.AddPolar(b.angle()+b.indexFraction(i)*paint.FullTurn, length), b.step.Length)
	b.canvas.TaperedLine(paint.NewLineEnd(b.Pos, b.width, color.Fade(b.Opacity)), tip)
}

// pose places a sprite. If the step sets a size, that is the sprite's zoom.
func (b *brush) pose() paint.Pose {
	pose := paint.Pose{Pos: b.Pos, Angle: b.angle(), Frame: b.step.Frame + int(b.step.Rate*b.Clock), Stretch: paint.UniformStretch(b.Zoom)}
	if b.step.resizes {
		pose.Stretch = paint.UniformStretch(b.Radius)
	}
	if b.step.Flip && math.Cos(b.Heading) < 0 { // keeps it upright when heading left
		pose.Mirror, pose.Angle = true, pose.Angle+paint.FullTurn/2
	}
	return pose
}

func drawSprite(b *brush) { b.canvas.Sprite(b.Sprite, b.pose(), b.tint()) }

// drawGlintingSprite rests on the first frame, and plays the others every two seconds.
func drawGlintingSprite(b *brush) {
	pose := paint.Pose{Pos: b.Pos}
	if frame := int(24 * paint.Fract(b.Clock/2)); frame < len(b.Sprite.Frames) {
		pose.Frame = frame
	}
	b.canvas.Sprite(b.Sprite, pose, b.tint())
}

func drawSilhouette(b *brush) { b.canvas.Silhouette(b.Sprite, b.pose(), b.tint()) }

func drawOutline(b *brush) { b.canvas.Outline(b.Sprite, b.pose(), b.tint()) }

func drawSpriteRing(b *brush, i int) {
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: b.Pos.AddPolar(b.angle()+b.indexFraction(i)*paint.FullTurn, b.Radius)}, b.tint())
}

// drawIcon raises an ability's icon over the hero. Abilities trigger by themselves, so the player needs to see which one did.
func drawIcon(b *brush) {
	pose := paint.Pose{Pos: b.HeroDrawPos(b.Seat).Up(50 + 36*paint.EaseOut(b.Age)), Stretch: paint.UniformStretch(paint.EaseOut(5 * b.Age))}
	b.Danger.Glow(pose.Pos, 34, b.Color.Additive(0.6*b.fadeOut()))
	b.Marks.Sprite(b.Sprite, pose, paint.White.Fade(b.Opacity*paint.Ramp(b.Age, 1, 0.7)))
}

func drawTrophy(b *brush) {
	const stars = 8
	grown, strength := paint.EaseOut(4*b.Age), b.lateFadeOut()
	for i := range stars {
		pos := b.Pos.AddPolar((float64(i)/stars-b.Age/2)*paint.FullTurn, 56*grown)
		addGlint(b.Air, pos, 9+4*paint.Sine(4*b.Age+float64(i)/2), 0, paint.White.Fade(strength))
	}
	pose := paint.Pose{Pos: b.Pos, Stretch: paint.UniformStretch(2*grown + 0.6*paint.Parabola(4*b.Age))}
	b.Marks.Outline(b.Sprite, pose, b.Color.Fade(strength))
	b.Marks.Sprite(b.Sprite, pose, paint.White.Fade(strength))
	b.Marks.Silhouette(b.Sprite, pose, paint.White.Fade(b.Opacity*paint.Ramp(b.Age, 0.25, 0.1)))
}

func drawGhost(b *brush) {
	pose := paint.Pose{Pos: b.Pos.Up(130 * b.Age), Skew: 0.15 * paint.Sine(2*b.Age), Stretch: paint.XY(-0.3*b.Age, 0.5*b.Age)}
	b.Marks.Silhouette(b.Sprite, pose, b.Color.Fade(0.7*(1-b.Age)))
}

// drawAfterimages draws fading copies of the sprite along the path it came by, which is Radius long.
func drawAfterimages(b *brush, i int) {
	back := b.indexFraction(i + 1)
	pose := paint.Pose{Pos: b.Pos.AddPolar(b.Heading, -b.Radius*back*(1-0.3*b.Age)).Up(20), Stretch: paint.XY(-0.6*b.Age, 0.3*b.Age)}
	b.Air.Silhouette(b.Sprite, pose, b.Color.Additive(0.3*(1.2-back)*b.fadeOut()))
}

// drawShieldFacets lights the facets of a shield, brightest on the side that Heading points to.
func drawShieldFacets(b *brush, i int) {
	offset := b.indexFraction(i)
	color := b.Color.Mix(paint.White, 0.6*(1-b.Age)).Fade(1.5 * b.fadeOut() * (1 - 0.8*paint.Parabola(offset)))
	facet := paint.SectorArc(b.Pos, b.Radius+4*paint.Parabola(b.Age), b.Heading+offset*paint.FullTurn, 0.66)
	b.Danger.GradientRing(facet, 14, color.Fade(0.6), paint.Transparent)
	b.Danger.Ring(facet, 3, color)
}

func drawChevrons(b *brush) {
	tip := b.Pos.Up(b.step.Height * paint.EaseOut(b.Age))
	for _, side := range [...]float64{-22, 22} {
		end := paint.NewLineEnd(tip.Add(paint.XY(side, 16)), 4, b.Color.Fade(b.Opacity*paint.Clamp01(2*paint.Parabola(b.Age))))
		b.canvas.TaperedLine(paint.NewLineEnd(tip, 9, end.Color), end)
	}
}

func drawStarburst(b *brush, i int) {
	heading, color := b.indexFraction(i)*paint.FullTurn, b.Color.Mix(paint.White, 0.6).Fade(2*b.fadeOut())
	tip := (50 + 34*float64(i%2)) * paint.EaseOut(2*b.Age)
	b.Danger.TaperedLine(paint.NewLineEnd(b.Pos.AddPolar(heading, tip*b.Age), 9*(1-b.Age), color), paint.NewLineEnd(b.Pos.AddPolar(heading, tip), 0, color))
}

func drawCrosshair(b *brush) {
	color, radius := b.Color.Fade(2*b.fadeOut()), 26+90*(1-paint.EaseOut(b.Age))
	b.Air.TaperedLine(paint.FadedLineEnd(b.HeroDrawPos(b.Seat), 1), paint.NewLineEnd(b.Pos, 3, color))
	b.Danger.Ring(paint.CircleArc(b.Pos, radius), 3, color)
	for i := range 4 {
		angle := (float64(i) + paint.EaseOut(b.Age)) * paint.FullTurn / 4
		b.Danger.Line(b.Pos.AddPolar(angle, radius-12), b.Pos.AddPolar(angle, radius+10), 4, color)
	}
}

func drawClock(b *brush) {
	const hours, marks = 12, 36
	turns, color := b.step.Spin*b.RunSeconds()+b.step.Turn*paint.EaseOut(b.Age), b.tint()
	b.canvas.Ring(paint.CircleArc(b.Pos, b.Radius), paint.ArtPixel, color)
	for i := range marks {
		dir, length, width := paint.Polar(float64(i)/marks*paint.FullTurn, b.Radius), 0.04, 2.0
		if i%(marks/hours) == 0 {
			length, width = 0.11, 4
		}
		b.canvas.Line(b.Pos.Add(dir), b.Pos.Add(dir.Mul(1-length)), width, color)
	}
	hourHand := paint.Polar(turns*paint.FullTurn/hours-2, 0.55*b.Radius)
	for _, hand := range [...]paint.Vec{paint.Polar(turns*paint.FullTurn, 0.82*b.Radius), hourHand} {
		widest := paint.NewLineEnd(b.Pos.Add(hand.Mul(0.75)), 8, color)
		b.canvas.TaperedLine(paint.FadedLineEnd(b.Pos, 2), widest)
		b.canvas.TaperedLine(widest, paint.NewLineEnd(b.Pos.Add(hand), 0, color))
	}
}

// drawHeroEchoes draws fading copies of the hero between From and Pos.
func drawHeroEchoes(b *brush) {
	b.Air.TaperedLine(paint.FadedLineEnd(b.From.Lerp(b.Pos, b.Age), 2), paint.NewLineEnd(b.Pos, 22, b.Color.Fade(0.5*b.fadeOut())))
	for i := 0; i < b.count && b.HeroSprite != nil; i++ {
		along := b.indexFraction(i)
		pose, opacity := paint.Pose{Pos: b.From.Lerp(b.Pos, along), Mirror: b.From.X < b.Pos.X}, b.Opacity*paint.Ramp(b.Age, 0.5+along/2, along/2)
		b.Air.Sprite(b.HeroSprite, pose, b.Color.Fade(0.8*opacity))
		b.Air.Outline(b.HeroSprite, pose, b.Color.Fade(opacity))
	}
}

// drawConvergingStreaks spirals count streaks in from the radius to the centre.
func drawConvergingStreaks(b *brush, i int) {
	flown := paint.Ramp(b.Age, 0.4*b.Seed.Float(-i), 1)
	point := func(t float64) paint.Vec { return b.Pos.AddPolar(b.scatteredAngle(i, 0.8)+t, b.Radius*(1-t*t)) }
	head := paint.NewLineEnd(point(flown), b.width, b.Color.Fade(b.Opacity*paint.Ramp(flown, 0, 0.3)))
	b.canvas.TaperedLine(paint.FadedLineEnd(point(max(flown-0.2, 0)), 0), head)
}

// drawSparkRing is a circle of lightning with count points.
func drawSparkRing(b *brush, i int) {
	seed := b.Seed.Derive(int(b.ZeroIfFlashesOff(4 * b.Age)))
	point := func(n int) paint.Vec {
		n %= b.count
		return b.Pos.AddPolar(b.indexFraction(n)*paint.FullTurn, b.Radius*(1-0.16*float64(n%2)*(0.4+seed.Float(n))))
	}
	b.canvas.Line(point(i), point(i+1), b.width+4, b.Color.Fade(0.6*b.Opacity))
	b.canvas.Line(point(i), point(i+1), b.width, b.Color.Mix(paint.White, 0.7).Fade(b.Opacity))
}
