package paint

// Sigil draws a star of an odd number of points in one stroke, of which a share has been traced.
func (c *Canvas) Sigil(within Arc, points int, traced float64, color Color) {
	corner := func(i int) Vec {
		return within.Centre.Step(within.From+Turn*float64(2*i)/float64(points), within.Radius)
	}
	for i := range points {
		if share := Clamp(traced*float64(points) - float64(i)); share > 0 {
			c.Line(corner(i), corner(i).Toward(corner(i+1), share), ArtPixel, color)
		}
	}
}

// Fissure draws a crooked line that thins to nothing.
func (c *Canvas) Fissure(from End, heading, length float64, seed Seed) {
	const joints = 9
	last, along := from, Polar(heading, length)
	for i := 1; i <= joints; i++ {
		share, zigzag := float64(i)/joints, float64(1-i%2*2)*seed.Share(i)+seed.Spread(-1-i/3)
		next := End{from.At.Add(along.Mul(share)).Add(along.Across().Mul(0.04 * zigzag)), from.Width * (1.1 - share), from.Color}
		c.Streak(last, next)
		last = next
	}
}

// Tentacle draws a limb that swells from its root, tapers to its tip, and writhes as the phase advances.
func (c *Canvas) Tentacle(root End, heading, length, phase float64) {
	const joints = 18
	along := Polar(heading, 1)
	for i := range joints + 1 {
		share := float64(i) / joints
		middle := root.At.Add(along.Mul(length * share)).Add(along.Across().Mul(Writhe(share, phase)))
		side := along.Across().Mul(root.Width / 2 * min(0.2+7*share, 1-0.85*share*share*share))
		c.point(middle.Add(side), root.Color)
		c.point(middle.Sub(side), root.Color)
		if i > 0 {
			c.Shapes.join()
		}
	}
}

// Writhe is how far a tentacle lies to the side, at a share of its length.
func Writhe(share, phase float64) float64 { return 9 * share * Wave(2.2*share-phase) }
