package ground

import (
	"image"
	"image/color"
)

// flags are the cathedral's floor: the joints, two kinds of slab, and the lit edge of each.
var flags = [...]color.RGBA{rgb(0x1f1e2a), rgb(0x2b2a3a), rgb(0x323143), rgb(0x323143), rgb(0x3a394d)}

// flagstone lays slabs in shifted rows, each row with a length of its own. A slab gives way
// to turf at its own lushness, and whole slabs are lost toward the region's border.
func (l land) flagstone(pixel image.Point, s soil, grain float64) (stone color.RGBA, laid bool) {
	const shortest, lengths, height = 15, 14, 14
	rowNumber, y := divide(pixel.Y, height)
	row := l.seed.With(forFlagstones).With(rowNumber)
	width := shortest + int(row%lengths)
	column, x := divide(pixel.X+int(row>>8&31), width)
	own := row.With(column)
	if !s.region(own.Share(0)).paved || s.lush+0.05*grain > 0.52+0.4*own.Share(1) {
		return stone, false
	}
	slab, chipped := 1+int(own>>8&1), 1+int(own%4)
	switch {
	case x == width-1 || y == height-1 || x+y > width+height-3-chipped:
		return flags[0], true
	case x == 0 || y == 0 || grain > 0.95:
		return flags[slab+2], true
	}
	return flags[slab], true
}

// cobble lays rounded stones in shifted rows, with more of them lost toward the verge.
func (l land) cobble(pixel image.Point, s soil, r *region) (stone color.RGBA, laid bool) {
	const width, height = 8, 6
	rowNumber, y := divide(pixel.Y, height)
	row := l.seed.With(forCobbles).With(rowNumber)
	place, x := divide(pixel.X+int(row%width), width)
	own := row.With(place)
	right := width - 2 - int(own%3)
	corner := (x == 0 || x == right) && (y == 0 || y == height-2)
	switch {
	case x > right || y == height-1 || corner || own.Share(0) > r.cobbled-s.lush-0.5*s.offPath/pathWidth:
		return stone, false
	case y == height-2:
		return r.path[0], true
	case y == 0:
		return r.cobbles[2], true
	}
	return r.cobbles[own>>8&1], true
}

// divide rounds down, so that patterns carry on unbroken through zero.
func divide(n, by int) (quotient, remainder int) {
	remainder = (n%by + by) % by
	return (n - remainder) / by, remainder
}
