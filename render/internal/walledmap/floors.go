package walledmap

import (
	"image"
	"math"

	"altair/render/internal/paint"
)

// cloisterFloor is a flagged walk round a court, whose slabs the grass is taking one by one.
func cloisterFloor(p *plan, pixel image.Point) tone {
	const walk, roseRadius = 5 * tilePixels, 66
	stone, paving := hue(0x333449), bond{17, 13}
	if from := p.fromMiddle(pixel); from.Len() < roseRadius {
		return rose(stone, hue(0x34465f), from, roseRadius)
	}
	slab := paving.at(pixel)
	within, from := p.fromEdge(slab.corner), p.fromMiddle(slab.corner.Add(image.Pt(10, 6)))
	court := paint.Ramp(float64(min(within.X, within.Y)), float64(walk-30), float64(walk+10))
	offPath := paint.Ramp(min(math.Abs(from.X), math.Abs(from.Y), from.Len()-roseRadius+8), 14, 32)
	growth := 0.55*court*offPath + 0.6*patch(forPatches, pixel, 60)
	if growth > 0.55+0.35*slab.own.Share(0) || growth > 0.42 && slab.relief() < -2 {
		return turf(hue(0x233a36), pixel)
	}
	return slabs(stone, paving, pixel)
}

// rampartsFloor is a trodden field, with a paved keep at each end.
func rampartsFloor(p *plan, pixel image.Point) tone {
	const keep, roseRadius = 7*tilePixels + tilePixels/2, 44
	stone, cobbles := hue(0x3b373f), bond{7, 7}
	from := p.fromMiddle(pixel)
	switch {
	case from.Len() < roseRadius:
		return rose(stone, hue(0x4d4034), from, roseRadius)
	case p.fromEdge(pixel).X < keep:
		return slabs(stone, bond{15, 11}, pixel)
	}
	road := math.Abs(math.Abs(from.Y) - 60*math.Abs(paint.Wave(from.X/760)))
	wear := 0.75*patch(forPatches, pixel, 56) + 0.42*paint.Ramp(road, 44, 6) + 0.6*paint.Ramp(float64(p.fromEdge(pixel).X-keep), 50, 0)
	switch cobble := cobbles.at(pixel); {
	case wear > 0.72+0.45*cobble.own.Share(0) && cobble.relief() > -3:
		return stone.lit(cobble.relief() + 1)
	case wear > 0.53:
		return gravel(hue(0x382e2c), pixel)
	case wear > 0.51:
		return hue(0x26241f)
	}
	return turf(hue(0x28392b), pixel)
}

// cryptFloor is tiles laid on the slant, and broken to the earth in places.
func cryptFloor(p *plan, pixel image.Point) tone {
	const roseRadius, side = 55, 19
	stone := hue(0x302a38)
	from, decay := p.fromMiddle(pixel), patch(forPatches, pixel, 52)
	if from.Len() < roseRadius {
		return rose(stone, hue(0x4a2733), from, roseRadius)
	}
	across, down := pixel.X+pixel.Y, pixel.X-pixel.Y+p.size.Y
	own := forBlocks.With(across / side).With(down / side)
	switch {
	case decay > 0.64+0.2*own.Share(0):
		return gravel(hue(0x261f25), pixel)
	case across%side == 0 || down%side == 0:
		return stone.lit(-3)
	case (across/side+down/side)%2 == 0:
		stone = hue(0x372c39)
	}
	if across%side == 1 || grain(pixel) > 0.97 {
		stone = stone.lit(1)
	}
	return stone.lit(int(own%2) - int(2*decay))
}

// mazeFloor is gravel walks with grass verges, round a mown lawn.
func mazeFloor(p *plan, pixel image.Point) tone {
	const roseRadius, stripe = 40, 17
	grass, from, ragged := hue(0x1f332e), p.fromMiddle(pixel), patch(forPatches, pixel, 30)
	lawn := paint.XY(from.X*0.62, from.Y).Len() + 14*ragged
	switch {
	case from.Len() < roseRadius:
		return rose(hue(0x393a46), hue(0x2f4a48), from, roseRadius)
	case lawn < 118:
		return turf(grass, pixel).lit((pixel.X + pixel.Y) / stripe % 2 * 2)
	case lawn < 120:
		return grass.lit(-3)
	case p.nearWall(pixel, 2+int(10*ragged)) || patch(forLeaves, pixel, 70) > 0.68:
		return turf(grass, pixel)
	}
	return gravel(hue(0x38353b), pixel)
}
