package fx

import (
	"math"

	"altair/render/internal/paint"
)

// The routines here draw the attacks of things that live in water: hooks, leaps and breakers.

// drawHookWarning runs barbs back along the line, the way that it will drag.
func drawHookWarning(b *brush) {
	const spacing, speed = 38, 2.5
	along := paint.Polar(b.Heading, 1)
	side, end := along.Perp().Mul(b.Radius+3), b.Pos.Add(along.Mul(b.Length))
	b.Danger.Line(b.Pos, end, 2*b.Radius, b.fillColor(0.15))
	b.Danger.Line(b.Pos, b.Pos.Lerp(end, b.Age), 2*b.Radius, b.fillColor(0.25))
	for i := range min(int(b.Length/spacing), 64) {
		point := end.Sub(along.Mul(spacing * (float64(i) + paint.Fract(speed*b.Clock))))
		tail := point.Add(along.Mul(b.Radius + 4))
		b.Danger.Line(point, tail.Add(side), b.edgeWidth(), b.edgeColor())
		b.Danger.Line(point, tail.Sub(side), b.edgeWidth(), b.edgeColor())
	}
	b.Danger.Ring(paint.CircleArc(end, b.Radius+4), b.edgeWidth(), b.edgeColor())
}

// drawHookLine draws a rope or a tongue, with the sprite on its end.
func drawHookLine(b *brush) {
	const throwTicks = 3
	length := b.Length * paint.Ramp(b.Age*b.Duration, -1, throwTicks)
	root, tip := b.Pos.AddPolar(b.Heading, min(14, length)), b.Pos.AddPolar(b.Heading, length)
	b.Danger.Line(root, tip, b.width+2*paint.ArtPixel, b.DangerColor)
	b.Danger.Line(root, tip, b.width, b.shadeColor())
	b.Danger.Line(root.Up(b.width/5), tip.Up(b.width/5), b.width/2, b.Color)
	b.addOutlinedSprite(paint.Pose{Pos: tip, Angle: b.Heading}, 1)
}

// drawLandingWarning grows a shadow inside a ring of teeth, which close as the attacker comes down.
func drawLandingWarning(b *brush) {
	b.Floor.Puddle(b.Pos, b.Radius*b.Age*b.Age, b.Clock, paint.Black.Fade(0.55))
	b.Danger.GradientRing(paint.CircleArc(b.Pos, b.Radius), b.Radius*b.Age, b.fillColor(0.22), b.fillColor(0.04))
	b.Danger.Ring(paint.CircleArc(b.Pos, b.Radius), b.edgeWidth(), b.edgeColor())
	for i := range b.count {
		heading := b.indexFraction(i) * paint.FullTurn
		root := paint.NewLineEnd(b.Pos.AddPolar(heading, b.Radius), min(0.25*b.Radius, 20), b.fillColor(0.6))
		b.Danger.TaperedLine(root, paint.NewLineEnd(b.Pos.AddPolar(heading, b.Radius-min(b.Radius, 90)*(0.15+0.3*b.Age)), 0, b.edgeColor()))
	}
}

// drawBreakerWarning tints the path of one of a breaker's shots, so that the gap shows as a clear lane.
func drawBreakerWarning(b *brush) {
	b.Floor.TaperedLine(paint.NewLineEnd(b.Pos, 2*b.Radius, b.fillColor(0.45)),
		paint.NewLineEnd(b.Pos.AddPolar(b.Heading, b.Length*paint.EaseOut(2*b.Age)), 2*b.Radius, b.fillColor(0.12)))
	b.addCrest(b.Age)
}

func drawBreaker(b *brush) {
	const ahead = 260
	opacity := b.missileOpacity()
	b.Floor.TaperedLine(paint.NewLineEnd(b.Pos, 2*b.Radius, b.DangerColor.Fade(0.3*opacity)),
		paint.FadedLineEnd(b.Pos.AddPolar(b.Heading, min(ahead, b.Length*(1-b.Age))), 2*b.Radius))
	b.Air.TaperedLine(paint.NewLineEnd(b.Pos, 2*b.Radius, b.Color.Fade(0.7*opacity)), paint.FadedLineEnd(b.Pos.AddPolar(b.Heading, -130), 2*b.Radius))
	b.addCrest(opacity)
}

// addCrest fits the sprite to the shot, so that a column of them joins up.
func (b *brush) addCrest(opacity float64) {
	zoom := 2 * b.Radius / float64(b.Sprite.Size.Y*paint.ArtPixel)
	pose := paint.Pose{
		Pos: b.Pos.AddPolar(b.Heading, 0.4*b.Radius), Mirror: math.Cos(b.Heading) < 0, Frame: int(8 * b.Clock), Stretch: paint.UniformStretch(zoom),
	}
	b.Danger.Sprite(b.Sprite, pose, paint.White.Fade(opacity))
}
