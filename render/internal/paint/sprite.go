package paint

import (
	"image"
	"math"

	"altair/render/atlas"
)

// Pose is how a sprite is placed. The zero value is its first frame, centred and undistorted.
type Pose struct {
	Pos          Vec
	AnchorBottom bool // At is the middle of the bottom edge
	Frame        int  // goes round
	Mirror       bool
	Stretch      Vec     // added shares of its width and height
	Skew         float64 // how far the top shifts to the right, as a share of the height
	Angle        float64
}

// UniformStretch is the Grow that multiplies a sprite's size by a factor.
func UniformStretch(factor float64) Vec { return Vec{factor - 1, factor - 1} }

// FrameAt is the Frame of an animation that has played through so many times.
func FrameAt(s *atlas.Sprite, cycles float64) int { return int(cycles * float64(len(s.Frames))) }

// Sprite draws a sprite's own colours, multiplied by a tint.
func (c *Canvas) Sprite(s *atlas.Sprite, pose Pose, tint Color) {
	frame := pose.frameOf(s)
	c.addSpriteQuad(frame.Art, 0, &pose, tint)
	if !frame.DangerMask.Empty() {
		c.addSpriteQuad(frame.DangerMask, 0, &pose, c.danger.Mul(tint))
	}
}

// Silhouette draws a sprite's shape in one colour.
func (c *Canvas) Silhouette(s *atlas.Sprite, pose Pose, color Color) {
	c.addSpriteQuad(pose.frameOf(s).Silhouette, 0, &pose, color)
}

// Outline draws a line of one art pixel around a sprite's shape.
func (c *Canvas) Outline(s *atlas.Sprite, pose Pose, color Color) {
	c.addSpriteQuad(pose.frameOf(s).Outline, 1, &pose, color)
}

// SubSprite draws one part of a sprite, given in the sprite's own pixels.
func (c *Canvas) SubSprite(s *atlas.Sprite, part image.Rectangle, pose Pose, tint Color) {
	c.addSpriteQuad(part.Add(pose.frameOf(s).Art.Min), 0, &pose, tint)
}

func (p *Pose) frameOf(s *atlas.Sprite) *atlas.Frame {
	return &s.Frames[uint(p.Frame)%uint(len(s.Frames))]
}

func (c *Canvas) addSpriteQuad(source image.Rectangle, border float64, pose *Pose, color Color) {
	if color == Transparent {
		return
	}
	pixel := ArtPixel * c.Sprites.camera.Scale
	width, height := pixel*(1+pose.Stretch.X), pixel*(1+pose.Stretch.Y)
	if pose.Mirror {
		width = -width
	}
	across, down := Vec{width, 0}, Vec{-pose.Skew * height, height}
	if pose.Angle != 0 {
		sin, cos := math.Sincos(pose.Angle)
		across, down = Vec{cos, sin}.Mul(width), Vec{down.X*cos - down.Y*sin, down.X*sin + down.Y*cos}
	}
	size := FromPoint(source.Size())
	anchor := size.Mul(0.5)
	if pose.AnchorBottom {
		anchor.Y = size.Y - border
	}
	corner := c.Sprites.camera.toImageSnapped(pose.Pos).Sub(roundVec(across.Mul(anchor.X).Add(down.Mul(anchor.Y))))
	c.Sprites.addQuad(source, corner, across.Mul(size.X), down.Mul(size.Y), color)
}

// Glow draws a soft round patch.
func (c *Canvas) Glow(at Vec, radius float64, color Color) {
	c.EllipseGlow(at, Vec{radius, radius}, color)
}

// EllipseGlow draws a soft patch with a radius for each axis.
func (c *Canvas) EllipseGlow(at, radii Vec, color Color) {
	size := radii.Mul(2 * c.Shapes.camera.Scale)
	c.Shapes.addQuad(c.glow, c.Shapes.camera.ToImage(at.Sub(radii)), Vec{size.X, 0}, Vec{0, size.Y}, color)
}
