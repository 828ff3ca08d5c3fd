package ground

import (
	"image"

	"altair/render/internal/look"
)

// flagstoneColor lays slabs in shifted rows, each row with a length of its own. A slab gives way
// to turf at its own lushness, and whole slabs are lost toward the region's border.
func (l terrain) flagstoneColor(pixel image.Point, s soil, grain float64) (stone look.RGB, ok bool) {
	const shortest, lengths, height = 15, 14, 14
	rowNumber, y := floorDivMod(pixel.Y, height)
	row := l.seed.Derive(noiseFlagstones).Derive(rowNumber)
	width := shortest + int(row%lengths)
	column, x := floorDivMod(pixel.X+int(row>>8&31), width)
	stoneSeed := row.Derive(column)
	colors := l.pickRegion(s, stoneSeed.Float(0)).Flagstones
	if colors == nil || s.lushness+0.05*grain > 0.52+0.4*stoneSeed.Float(1) {
		return stone, false
	}
	slab, chipped := 1+int(stoneSeed>>8&1), 1+int(stoneSeed%4)
	switch {
	case x == width-1 || y == height-1 || x+y > width+height-3-chipped:
		return colors[0], true
	case x == 0 || y == 0 || grain > 0.95:
		return colors[slab+2], true
	}
	return colors[slab], true
}

// cobbleColor lays rounded stones in shifted rows, with more of them lost toward the verge.
func (l terrain) cobbleColor(pixel image.Point, s soil, r *Region) (stone look.RGB, ok bool) {
	const width, height = 8, 6
	rowNumber, y := floorDivMod(pixel.Y, height)
	row := l.seed.Derive(noiseCobbles).Derive(rowNumber)
	place, x := floorDivMod(pixel.X+int(row%width), width)
	stoneSeed := row.Derive(place)
	right := width - 2 - int(stoneSeed%3)
	corner := (x == 0 || x == right) && (y == 0 || y == height-2)
	switch {
	case x > right || y == height-1 || corner || stoneSeed.Float(0) > r.CobbleDensity-s.lushness-0.5*s.pathDistance/pathWidth:
		return stone, false
	case y == height-2:
		return r.Path[0], true
	case y == 0:
		return r.Cobbles[2], true
	}
	return r.Cobbles[stoneSeed>>8&1], true
}

// floorDivMod rounds down, so that patterns carry on unbroken through zero.
func floorDivMod(n, by int) (quotient, remainder int) {
	remainder = (n%by + by) % by
	return (n - remainder) / by, remainder
}
