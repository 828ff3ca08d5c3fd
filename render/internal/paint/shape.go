package paint

import "math"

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

// Dot fills a small square about a place.
func (c *Canvas) Dot(at Vec, size float64, color Color) {
	c.Rect(at.Sub(Vec{size / 2, size / 2}), Vec{size, size}, color)
}

// LineEnd is one end of a streak.
type LineEnd struct {
	Pos   Vec
	Width float64
	Color Color
}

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

// Line is never thinner than an art pixel, or it would break up.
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

func Circle(center Vec, radius float64) Arc {
	return Arc{Center: center, Radius: radius, Sweep: FullTurn}
}

// Sector is an arc with its middle toward a heading.
func Sector(center Vec, radius, heading, sweep float64) Arc {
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

// Crescent is the path of a blade: pointed at both ends, and widest near the end of the sweep.
func (c *Canvas) Crescent(arc Arc, width float64, color Color) {
	c.addArcStrip(arc, func(dir Vec, fraction float64) {
		faded := color.Fade(3 * fraction)
		c.addVertex(arc.Center.Add(dir.Mul(arc.Radius)), faded)
		c.addVertex(arc.Center.Add(dir.Mul(arc.Radius-width*Parabola(fraction*fraction))), faded)
	})
}

// DashedCircle draws a broken circle, turned by an angle.
func (c *Canvas) DashedCircle(center Vec, radius, angle float64, count int, color Color) {
	const maxDashes = 256 // a count may come from a radius, and edited rules can make that vast
	count = min(count, maxDashes)
	each := FullTurn / float64(count)
	for i := range count {
		c.Ring(Arc{center, radius, angle + each*float64(i), each * 0.55}, ArtPixel, color)
	}
}

// addArcStrip joins the pairs of points that spoke adds along an arc.
func (c *Canvas) addArcStrip(arc Arc, spoke func(dir Vec, fraction float64)) {
	// It strays by less than a cell, at any size that fits a window. Edited rules can ask for far more.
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
