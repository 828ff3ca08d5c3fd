package paint

import "math"

// Rect fills a rectangle on whole pixels.
func (c *Canvas) Rect(corner, size Vec, color Color) {
	from := c.Shapes.camera.snap(corner)
	size = whole(size.Mul(c.Shapes.camera.Scale))
	to := from.Add(Vec{max(size.X, 1), max(size.Y, 1)})
	for _, on := range [...]Vec{from, {to.X, from.Y}, {from.X, to.Y}, to} {
		c.Shapes.vertex(on, c.white, color)
	}
	c.Shapes.join()
}

// Dot fills a small square about a place.
func (c *Canvas) Dot(at Vec, size float64, color Color) {
	c.Rect(at.Sub(Vec{size / 2, size / 2}), Vec{size, size}, color)
}

// End is one end of a streak.
type End struct {
	At    Vec
	Width float64
	Color Color
}

// Streak is a line whose width and colour change along it.
func (c *Canvas) Streak(from, to End) {
	along := to.At.Sub(from.At)
	side := along.Across().Mul(0.5 / max(along.Len(), 0.001))
	for _, end := range [...]End{from, to} {
		c.point(end.At.Add(side.Mul(end.Width)), end.Color)
		c.point(end.At.Sub(side.Mul(end.Width)), end.Color)
	}
	c.Shapes.join()
}

// Line is never thinner than an art pixel, or it would break up.
func (c *Canvas) Line(from, to Vec, width float64, color Color) {
	width = max(width, ArtPixel)
	c.Streak(End{from, width, color}, End{to, width, color})
}

// Arc is part of a circle's edge, from one angle through a sweep.
type Arc struct {
	Centre      Vec
	Radius      float64
	From, Sweep float64
}

func Circle(centre Vec, radius float64) Arc { return Arc{Centre: centre, Radius: radius, Sweep: Turn} }

// Sector is an arc with its middle toward a heading.
func Sector(centre Vec, radius, heading, sweep float64) Arc {
	return Arc{Centre: centre, Radius: radius, From: heading - sweep/2, Sweep: sweep}
}

// Ring draws an arc, with its width on the inside.
func (c *Canvas) Ring(arc Arc, width float64, color Color) {
	c.Band(arc, max(width, ArtPixel), color, color)
}

// Band is a ring that changes colour from its outer edge to its inner one.
func (c *Canvas) Band(arc Arc, width float64, outer, inner Color) {
	c.sweep(arc, func(way Vec, _ float64) {
		c.point(arc.Centre.Add(way.Mul(arc.Radius)), outer)
		c.point(arc.Centre.Add(way.Mul(max(arc.Radius-width, 0))), inner)
	})
}

// Crescent is the path of a blade: pointed at both ends, and widest near the end of the sweep.
func (c *Canvas) Crescent(arc Arc, width float64, color Color) {
	c.sweep(arc, func(way Vec, share float64) {
		faded := color.Fade(3 * share)
		c.point(arc.Centre.Add(way.Mul(arc.Radius)), faded)
		c.point(arc.Centre.Add(way.Mul(arc.Radius-width*Hump(share*share))), faded)
	})
}

// Dashes draws a broken circle, turned by an angle.
func (c *Canvas) Dashes(centre Vec, radius, angle float64, count int, color Color) {
	const most = 256 // a count may come from a radius, and edited rules can make that vast
	count = min(count, most)
	each := Turn / float64(count)
	for i := range count {
		c.Ring(Arc{centre, radius, angle + each*float64(i), each * 0.55}, ArtPixel, color)
	}
}

// sweep joins the pairs of points that spoke adds along an arc.
func (c *Canvas) sweep(arc Arc, spoke func(way Vec, share float64)) {
	// It strays by less than a cell, at any size that fits a window. Edited rules can ask for far more.
	const mostSteps = 256
	steps := min(1+int(math.Abs(arc.Sweep)*(1.5+math.Sqrt(max(arc.Radius, 0))/2)), mostSteps)
	way, turn := Polar(arc.From, 1), Polar(arc.Sweep/float64(steps), 1)
	spoke(way, 0)
	for i := range steps {
		way = way.Mul(turn.X).Add(way.Across().Mul(turn.Y))
		spoke(way, float64(i+1)/float64(steps))
		c.Shapes.join()
	}
}

// Puddle fills a circle, with an edge that ripples as the phase advances.
func (c *Canvas) Puddle(centre Vec, radius, phase float64, color Color) {
	c.sweep(Arc{centre, radius, -Turn / 4, Turn / 2}, func(way Vec, _ float64) {
		right, sway := way.Mul(radius), min(4*way.X, 2)
		c.point(centre.Add(Vec{-right.X - sway*Wave(right.Y/47+phase), right.Y}), color)
		c.point(centre.Add(Vec{right.X + sway*Wave(right.Y/38-phase), right.Y}), color)
	})
}
