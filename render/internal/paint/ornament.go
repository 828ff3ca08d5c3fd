package paint

// StarPolygon draws a star of an odd number of points in one stroke, of which a share has been traced.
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

// Tentacle draws a limb that swells from its root, tapers to its tip, and writhes as the phase advances.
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

// TentacleOffset is how far a tentacle lies to the side, at a share of its length.
func TentacleOffset(fraction, phase float64) float64 { return 9 * fraction * Sine(2.2*fraction-phase) }
