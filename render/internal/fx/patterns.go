package fx

import (
	"math"

	"altair/render/internal/paint"
)

// Hostile areas share one colour, so each kind has an edge and a pattern of its own in place of a fill. Patterns that cover an
// area are fixed to the ground, so that those of overlapping attacks coincide and the gaps stay clear.

// patternSpacing widens for a huge area, to bound the work.
func patternSpacing(radius, spacing float64) float64 {
	const maxLines = 14 // from the middle to the edge
	return spacing * math.Ceil(max(radius, 1)/(spacing*maxLines))
}

// addHatching stripes a circle diagonally.
func (b *brush) addHatching(radius float64, color paint.Color) {
	across, spacing := paint.Polar(paint.FullTurn/8, 1), patternSpacing(radius, 16)
	middle := b.Pos.X*across.X + b.Pos.Y*across.Y
	for offset := math.Ceil((middle-radius)/spacing)*spacing - middle; offset < radius; offset += spacing {
		center, half := b.Pos.Add(across.Mul(offset)), across.Perp().Mul(math.Sqrt(max(radius*radius-offset*offset, 0)))
		b.Danger.Line(center.Sub(half), center.Add(half), paint.ArtPixel, color)
	}
}

// drawStipple dots a pool.
func drawStipple(b *brush) {
	spacing := patternSpacing(b.Radius, 14)
	for row := math.Ceil((b.Pos.Y - b.Radius) / spacing); row*spacing < b.Pos.Y+b.Radius; row++ {
		y, shift := row*spacing, math.Abs(math.Mod(row, 2))/2
		half := math.Sqrt(max(b.Radius*b.Radius-(y-b.Pos.Y)*(y-b.Pos.Y), 0))
		for column := math.Ceil((b.Pos.X-half)/spacing-shift) + shift; column*spacing < b.Pos.X+half; column++ {
			swell := paint.Sine(0.5*b.Clock + column/7 + row/5)
			b.canvas.Dot(paint.XY(column*spacing, y), 2+2*math.Round(paint.Clamp01(swell-0.2)), b.tint())
		}
	}
}

// addTeeth lines a circle with triangles that point inward.
func (b *brush) addTeeth(radius, length float64, color paint.Color) {
	count := min(4+int(radius/12), 40)
	for i := range count {
		heading := float64(i) / float64(count) * paint.FullTurn
		b.Danger.TaperedLine(paint.NewLineEnd(b.Pos.AddPolar(heading, radius-2), length, color), paint.NewLineEnd(b.Pos.AddPolar(heading, radius-length), 0, color))
	}
}

// addSawEdge outlines a circle with a zigzag, whose points reach just past it.
func (b *brush) addSawEdge(width float64, color paint.Color) {
	corners := 2 * min(5+int(b.Radius/9), 40)
	corner := func(i int) paint.Vec {
		return b.Pos.AddPolar(float64(i)/float64(corners)*paint.FullTurn, b.Radius+5-13*float64(i%2))
	}
	for i := range corners {
		b.Danger.Line(corner(i), corner(i+1), width, color)
	}
}

// addDashes draws a broken line, whose dashes move along it as the phase advances.
func (b *brush) addDashes(from paint.Vec, phase, width float64, color paint.Color) {
	spacing := patternSpacing(b.Length/4, 20)
	for start := paint.Fract(phase) * spacing; start < b.Length; start += spacing {
		b.Danger.Line(from.AddPolar(b.Heading, start), from.AddPolar(b.Heading, min(start+spacing/2, b.Length)), width, color)
	}
}

// addChevron draws an arrowhead as wide as the lane, with its corners that far along it.
func (b *brush) addChevron(distance, width float64, color paint.Color) {
	point := paint.Polar(b.Heading, b.Radius)
	base := b.Pos.AddPolar(b.Heading, distance)
	b.Danger.Line(base.Add(point.Perp()), base.Add(point), width, color)
	b.Danger.Line(base.Sub(point.Perp()), base.Add(point), width, color)
}
