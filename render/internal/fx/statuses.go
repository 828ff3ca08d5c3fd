package fx

import (
	"cmp"

	"altair/render/internal/paint"
)

// The routines here draw the signs of statuses and perks on a body. They loop for as long as they are drawn.

// drawCircling moves count sprites round an ellipse. Height is its depth, as a share of its width.
func drawCircling(b *brush, i int) {
	dir := paint.Polar(b.angle()+b.indexFraction(i)*paint.FullTurn, b.Radius)
	pose := paint.Pose{
		Pos: b.Pos.Add(paint.XY(dir.X, dir.Y*cmp.Or(b.step.Height, 0.5))), Frame: b.step.Frame + int(b.step.Rate*b.Clock),
		Stretch: paint.UniformStretch(cmp.Or(b.step.Length, 1)),
	}
	if b.step.Trace {
		b.canvas.Outline(b.Sprite, pose, paint.Black.Fade(b.Opacity))
	}
	b.canvas.Sprite(b.Sprite, pose, b.tint())
}

// drawRising plays count sprites as they rise by Height, or fall, from random points within the radius to either side.
func drawRising(b *brush, i int) {
	age, seed := loopParticle(cmp.Or(b.step.Rate, 1)*b.Clock+b.indexFraction(i), b.Seed)
	pose := paint.Pose{
		Pos: b.Pos.Add(paint.XY(b.Radius*seed.SignedFloat(i), -b.step.Height*age)), Frame: paint.FrameAt(b.Sprite, age),
		Angle: b.angle(), Stretch: paint.UniformStretch(cmp.Or(b.step.Length, 1)),
	}
	b.canvas.Sprite(b.Sprite, pose, b.Color.Fade(b.Opacity*paint.Clamp01(2*paint.Parabola(age))))
}

// drawFootSprite stands the sprite on Pos, enlarged if it is narrower than the radius to either side.
func drawFootSprite(b *brush) {
	zoom := max(2*b.Radius/float64(b.Sprite.Size.X*paint.ArtPixel), 1)
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: b.Pos, AnchorBottom: true, Mirror: b.Seed%2 == 0, Stretch: paint.UniformStretch(zoom)}, b.tint())
}

// drawBallAndChain drags the sprite behind Pos on count links. It grows with the stacks.
func drawBallAndChain(b *brush) {
	dir := paint.Polar(b.Heading, -b.Radius)
	ball := b.Pos.Add(paint.XY(dir.X, 0.6*dir.Y))
	for i := range b.count {
		link := b.Pos.Lerp(ball, float64(i+1)/float64(b.count+1))
		b.canvas.Ring(paint.CircleArc(link.Up(3*float64(i%2)), 5), paint.ArtPixel, b.tint())
	}
	b.canvas.Sprite(b.Sprite, paint.Pose{Pos: ball, Stretch: paint.UniformStretch(1 + 0.6*b.Stacks)}, paint.White.Fade(b.Opacity))
	DrawTwinkle(b.Context, ball.Up(10+20*paint.Fract(b.Clock)), paint.Fract(b.Clock), b.tint())
}
