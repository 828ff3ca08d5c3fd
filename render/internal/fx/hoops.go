package fx

import "altair/render/internal/paint"

// The routines here draw a ring attack. Its Length is the ring's radius, its Radius half its thickness, and its Arc the gap.

// hoopArc is the part of a circle that is not the gap.
func (b *brush) hoopArc(radius float64) paint.Arc {
	return paint.SectorArc(b.Pos, radius, b.Heading+paint.FullTurn/2, max(paint.FullTurn-b.Arc, 0))
}

// drawHoopWarning shows the ring where it starts, or small if it starts from nothing, and the way out through its gap.
func drawHoopWarning(b *brush) {
	const smallest, guide = 64, 90
	radius := max(b.Length, smallest)
	b.Danger.Ring(b.hoopArc(radius), b.edgeWidth(), b.edgeColor())
	b.Danger.GradientRing(b.hoopArc(radius), 26*b.Age, b.fillColor(0.6), paint.Transparent)
	b.Danger.Ring(b.hoopArc(radius+40*(1-b.Age)), paint.ArtPixel, b.fillColor(0.7))
	if b.Arc == 0 {
		return
	}
	for _, side := range [...]float64{-0.5, 0.5} {
		edge := b.Heading + side*b.Arc
		b.Danger.TaperedLine(paint.NewLineEnd(b.Pos.AddPolar(edge, radius), b.edgeWidth(), b.edgeColor()), paint.FadedLineEnd(b.Pos.AddPolar(edge, radius+guide), 2))
	}
}

// drawHoop marks both ends of the gap, so that it can be found at a glance.
func drawHoop(b *brush) {
	opacity := paint.Ramp(b.Age, 1, 0.94) * (0.5 + 0.5*b.Edge)
	outer := b.Length + b.Radius
	b.Danger.GradientRing(b.hoopArc(outer), min(outer, 5*b.Radius), b.DangerColor.Fade(0.45*opacity), paint.Transparent)
	b.Danger.Ring(b.hoopArc(outer), min(outer, 2*b.Radius), b.DangerColor.Fade(0.85*opacity))
	b.Danger.Ring(b.hoopArc(b.Length+b.Radius/2), min(b.Length, b.Radius), b.Color.Fade(opacity))
	if b.Arc == 0 {
		return
	}
	for _, side := range [...]float64{-0.5, 0.5} {
		end := b.Pos.AddPolar(b.Heading+side*b.Arc, b.Length)
		b.Danger.Ring(paint.CircleArc(end, b.Radius+2), b.Radius+2, b.DangerColor.Fade(opacity))
		b.Danger.Ring(paint.CircleArc(end, b.Radius-2), b.Radius-2, paint.White.Fade(opacity))
	}
}

// drawHoopSprites spreads sprites along the ring. With aim they point outward. They fade in as the ring makes room for them.
func drawHoopSprites(b *brush, i int) {
	const crowded = 26 // pixels of ring for each
	arc := b.hoopArc(b.Length)
	angle := arc.Start + arc.Sweep*(float64(i)+0.5)/float64(b.count)
	pose := paint.Pose{Pos: b.Pos.AddPolar(angle, b.Length), Frame: i}
	if b.step.Aim {
		pose.Angle = angle
	}
	b.addOutlinedSprite(pose, paint.Ramp(b.Age, 1, 0.94)*paint.Ramp(b.Length*arc.Sweep/float64(b.count), crowded/2, crowded))
}
