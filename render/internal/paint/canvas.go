package paint

import (
	"image"
	"math"

	"altair/render/atlas"
)

// Canvas is one layer to draw on. Shapes and sprites can go to different batches, so that shapes have the resolution of the art
// while sprites move by screen pixels.
type Canvas struct {
	Shapes, Sprites *Batch

	whiteTexel Vec // a white point on the atlas
	glow       image.Rectangle
	danger     *Color
}

// NewCanvas makes a canvas that recolours the danger pixels of sprites with the given colour.
func NewCanvas(a *atlas.Atlas, shapes, sprites *Batch, danger *Color) *Canvas {
	return &Canvas{
		Shapes: shapes, Sprites: sprites, danger: danger,
		whiteTexel: FromPoint(a.Sprite(atlas.Solid).Frames[0].Art.Min).Add(Vec{1.25, 1.25}),
		glow:       a.Sprite(atlas.Glow).Frames[0].Art,
	}
}

// addVertex adds a vertex of plain colour, at a world position.
func (c *Canvas) addVertex(at Vec, color Color) {
	c.Shapes.addVertex(c.Shapes.camera.ToImage(at), c.whiteTexel, color)
}

// Pose is how a sprite is placed. The zero value is its first frame, centred and undistorted.
type Pose struct {
	Pos          Vec
	AnchorBottom bool // Pos is the middle of the bottom edge
	Frame        int  // wraps around
	Mirror       bool
	Stretch      Vec     // fractions added to its width and height
	Skew         float64 // how far the top shifts to the right, as a fraction of the height
	Angle        float64
	Sunk         int // rows that are cut from the bottom of a sprite with AnchorBottom, as if under water
}

// UniformStretch is the Stretch that multiplies a sprite's size by a factor.
func UniformStretch(factor float64) Vec { return Vec{factor - 1, factor - 1} }

// FrameAt is an animation's frame after that many cycles.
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
	if pose.Sunk > 0 {
		source.Max.Y, border = max(source.Max.Y-pose.Sunk-int(border), source.Min.Y), 0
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

// Rect fills a rectangle on whole pixels.
func (c *Canvas) Rect(corner, size Vec, color Color) {
	from := c.Shapes.camera.toImageSnapped(corner)
	size = roundVec(size.Mul(c.Shapes.camera.Scale))
	to := from.Add(Vec{max(size.X, 1), max(size.Y, 1)})
	for _, on := range [...]Vec{from, {to.X, from.Y}, {from.X, to.Y}, to} {
		c.Shapes.addVertex(on, c.whiteTexel, color)
	}
	c.Shapes.joinLastQuad()
}

// Dot fills a small square centred on a position.
func (c *Canvas) Dot(at Vec, size float64, color Color) {
	c.Rect(at.Sub(Vec{size / 2, size / 2}), Vec{size, size}, color)
}

// LineEnd is one end of a TaperedLine.
type LineEnd struct {
	Pos   Vec
	Width float64
	Color Color
}

func NewLineEnd(pos Vec, width float64, color Color) LineEnd { return LineEnd{pos, width, color} }

// FadedLineEnd is an end at which the line has faded out.
func FadedLineEnd(pos Vec, width float64) LineEnd { return LineEnd{Pos: pos, Width: width} }

// TaperedLine is a line whose width and colour change along it.
func (c *Canvas) TaperedLine(from, to LineEnd) {
	along := to.Pos.Sub(from.Pos)
	side := along.Perp().Mul(0.5 / max(along.Len(), 0.001))
	for _, end := range [...]LineEnd{from, to} {
		c.addVertex(end.Pos.Add(side.Mul(end.Width)), end.Color)
		c.addVertex(end.Pos.Sub(side.Mul(end.Width)), end.Color)
	}
	c.Shapes.joinLastQuad()
}

// Line is at least one art pixel wide, or it would break up.
func (c *Canvas) Line(from, to Vec, width float64, color Color) {
	width = max(width, ArtPixel)
	c.TaperedLine(LineEnd{from, width, color}, LineEnd{to, width, color})
}

// Arc is part of a circle's edge, from one angle through a sweep.
type Arc struct {
	Center       Vec
	Radius       float64
	Start, Sweep float64
}

func CircleArc(center Vec, radius float64) Arc {
	return Arc{Center: center, Radius: radius, Sweep: FullTurn}
}

// ProgressArc is a fraction of a circle, clockwise from the top.
func ProgressArc(center Vec, radius, fraction float64) Arc {
	return Arc{Center: center, Radius: radius, Start: -FullTurn / 4, Sweep: FullTurn * fraction}
}

// SectorArc is an arc with its middle toward a heading.
func SectorArc(center Vec, radius, heading, sweep float64) Arc {
	return Arc{Center: center, Radius: radius, Start: heading - sweep/2, Sweep: sweep}
}

// Ring draws an arc, with its width on the inside.
func (c *Canvas) Ring(arc Arc, width float64, color Color) {
	c.GradientRing(arc, max(width, ArtPixel), color, color)
}

// GradientRing is a ring that changes colour from its outer edge to its inner one.
func (c *Canvas) GradientRing(arc Arc, width float64, outer, inner Color) {
	c.addArcStrip(arc, func(dir Vec, _ float64) {
		c.addVertex(arc.Center.Add(dir.Mul(arc.Radius)), outer)
		c.addVertex(arc.Center.Add(dir.Mul(max(arc.Radius-width, 0))), inner)
	})
}

// Crescent draws a blade's trail: pointed at both ends, and widest near the end of the sweep.
func (c *Canvas) Crescent(arc Arc, width float64, color Color) {
	c.addArcStrip(arc, func(dir Vec, fraction float64) {
		faded := color.Fade(3 * fraction)
		c.addVertex(arc.Center.Add(dir.Mul(arc.Radius)), faded)
		c.addVertex(arc.Center.Add(dir.Mul(arc.Radius-width*Parabola(fraction*fraction))), faded)
	})
}

// DashedCircle draws a broken circle, turned by an angle.
func (c *Canvas) DashedCircle(center Vec, radius, angle float64, count int, color Color) {
	const maxDashes = 256 // a count can depend on a radius, which mods can make huge
	count = min(count, maxDashes)
	each := FullTurn / float64(count)
	for i := range count {
		c.Ring(Arc{center, radius, angle + each*float64(i), each * 0.55}, ArtPixel, color)
	}
}

// addArcStrip joins the pairs of points that spoke adds along an arc.
func (c *Canvas) addArcStrip(arc Arc, spoke func(dir Vec, fraction float64)) {
	// This is accurate to one cell at any size that fits a window. Mods can ask for far larger arcs.
	const maxSteps = 256
	steps := min(1+int(math.Abs(arc.Sweep)*(1.5+math.Sqrt(max(arc.Radius, 0))/2)), maxSteps)
	dir, turn := Polar(arc.Start, 1), Polar(arc.Sweep/float64(steps), 1)
	spoke(dir, 0)
	for i := range steps {
		dir = dir.Mul(turn.X).Add(dir.Perp().Mul(turn.Y))
		spoke(dir, float64(i+1)/float64(steps))
		c.Shapes.joinLastQuad()
	}
}

// Puddle fills a circle, with an edge that ripples as the phase advances.
func (c *Canvas) Puddle(center Vec, radius, phase float64, color Color) {
	c.addArcStrip(Arc{center, radius, -FullTurn / 4, FullTurn / 2}, func(dir Vec, _ float64) {
		right, sway := dir.Mul(radius), min(4*dir.X, 2)
		c.addVertex(center.Add(Vec{-right.X - sway*Sine(right.Y/47+phase), right.Y}), color)
		c.addVertex(center.Add(Vec{right.X + sway*Sine(right.Y/38-phase), right.Y}), color)
	})
}

// StarPolygon draws a fraction of a star with an odd number of points, in one stroke.
func (c *Canvas) StarPolygon(within Arc, points int, traced float64, color Color) {
	corner := func(i int) Vec {
		return within.Center.AddPolar(within.Start+FullTurn*float64(2*i)/float64(points), within.Radius)
	}
	for i := range points {
		if fraction := Clamp01(traced*float64(points) - float64(i)); fraction > 0 {
			c.Line(corner(i), corner(i).Lerp(corner(i+1), fraction), ArtPixel, color)
		}
	}
}

// Crack draws a crooked line that thins to nothing.
func (c *Canvas) Crack(from LineEnd, heading, length float64, seed Seed) {
	const segments = 9
	last, along := from, Polar(heading, length)
	for i := 1; i <= segments; i++ {
		fraction, zigzag := float64(i)/segments, float64(1-i%2*2)*seed.Float(i)+seed.SignedFloat(-1-i/3)
		next := LineEnd{from.Pos.Add(along.Mul(fraction)).Add(along.Perp().Mul(0.04 * zigzag)), from.Width * (1.1 - fraction), from.Color}
		c.TaperedLine(last, next)
		last = next
	}
}

// Tentacle draws a limb that swells from its root, tapers to its tip, and waves as the phase advances.
func (c *Canvas) Tentacle(root LineEnd, heading, length, phase float64) {
	const segments = 18
	along := Polar(heading, 1)
	for i := range segments + 1 {
		fraction := float64(i) / segments
		middle := root.Pos.Add(along.Mul(length * fraction)).Add(along.Perp().Mul(TentacleOffset(fraction, phase)))
		side := along.Perp().Mul(root.Width / 2 * min(0.2+7*fraction, 1-0.85*fraction*fraction*fraction))
		c.addVertex(middle.Add(side), root.Color)
		c.addVertex(middle.Sub(side), root.Color)
		if i > 0 {
			c.Shapes.joinLastQuad()
		}
	}
}

// TentacleOffset is a tentacle's sideways offset at a fraction of its length.
func TentacleOffset(fraction, phase float64) float64 { return 9 * fraction * Sine(2.2*fraction-phase) }
