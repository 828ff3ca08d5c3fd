package walledmap

import (
	"image"
	"math"

	"altair/render/internal/paint"
)

// cloisterFloorColor is a flagged walk round a court, whose slabs the grass is taking one by one.
func cloisterFloorColor(p *layout, pixel image.Point) shadedColor {
	const walk, roseRadius = 5 * tilePixels, 66
	stone, paving := hexColor(0x333449), brickPattern{17, 13}
	if from := p.offsetFromCenter(pixel); from.Len() < roseRadius {
		return centerMosaicColor(stone, hexColor(0x34465f), from, roseRadius)
	}
	slab := paving.blockAt(pixel)
	within, from := p.distanceToEdge(slab.corner), p.offsetFromCenter(slab.corner.Add(image.Pt(10, 6)))
	court := paint.Ramp(float64(min(within.X, within.Y)), float64(walk-30), float64(walk+10))
	offPath := paint.Ramp(min(math.Abs(from.X), math.Abs(from.Y), from.Len()-roseRadius+8), 14, 32)
	growth := 0.55*court*offPath + 0.6*patchNoise(noisePatches, pixel, 60)
	if growth > 0.55+0.35*slab.seed.Float(0) || growth > 0.42 && slab.shading() < -2 {
		return grassColor(hexColor(0x233a36), pixel)
	}
	return pavingColor(stone, paving, pixel)
}

// rampartsFloorColor is a trodden field, with a paved keep at each end.
func rampartsFloorColor(p *layout, pixel image.Point) shadedColor {
	const keep, roseRadius = 7*tilePixels + tilePixels/2, 44
	stone, cobbles := hexColor(0x3b373f), brickPattern{7, 7}
	from := p.offsetFromCenter(pixel)
	switch {
	case from.Len() < roseRadius:
		return centerMosaicColor(stone, hexColor(0x4d4034), from, roseRadius)
	case p.distanceToEdge(pixel).X < keep:
		return pavingColor(stone, brickPattern{15, 11}, pixel)
	}
	road := math.Abs(math.Abs(from.Y) - 60*math.Abs(paint.Sine(from.X/760)))
	wear := 0.75*patchNoise(noisePatches, pixel, 56) + 0.42*paint.Ramp(road, 44, 6) + 0.6*paint.Ramp(float64(p.distanceToEdge(pixel).X-keep), 50, 0)
	switch cobble := cobbles.blockAt(pixel); {
	case wear > 0.72+0.45*cobble.seed.Float(0) && cobble.shading() > -3:
		return stone.brighten(cobble.shading() + 1)
	case wear > 0.53:
		return gravelColor(hexColor(0x382e2c), pixel)
	case wear > 0.51:
		return hexColor(0x26241f)
	}
	return grassColor(hexColor(0x28392b), pixel)
}

// cryptFloorColor is tiles laid on the slant, and broken to the earth in places.
func cryptFloorColor(p *layout, pixel image.Point) shadedColor {
	const roseRadius, side = 55, 19
	stone := hexColor(0x302a38)
	from, decay := p.offsetFromCenter(pixel), patchNoise(noisePatches, pixel, 52)
	if from.Len() < roseRadius {
		return centerMosaicColor(stone, hexColor(0x4a2733), from, roseRadius)
	}
	across, down := pixel.X+pixel.Y, pixel.X-pixel.Y+p.size.Y
	blockSeed := noiseBlocks.Derive(across / side).Derive(down / side)
	switch {
	case decay > 0.64+0.2*blockSeed.Float(0):
		return gravelColor(hexColor(0x261f25), pixel)
	case across%side == 0 || down%side == 0:
		return stone.brighten(-3)
	case (across/side+down/side)%2 == 0:
		stone = hexColor(0x372c39)
	}
	if across%side == 1 || pixelNoise(pixel) > 0.97 {
		stone = stone.brighten(1)
	}
	return stone.brighten(int(blockSeed%2) - int(2*decay))
}

// mazeFloorColor is gravel walks with grass verges, round a mown lawn.
func mazeFloorColor(p *layout, pixel image.Point) shadedColor {
	const roseRadius, stripe = 40, 17
	grass, from, ragged := hexColor(0x1f332e), p.offsetFromCenter(pixel), patchNoise(noisePatches, pixel, 30)
	lawn := paint.XY(from.X*0.62, from.Y).Len() + 14*ragged
	switch {
	case from.Len() < roseRadius:
		return centerMosaicColor(hexColor(0x393a46), hexColor(0x2f4a48), from, roseRadius)
	case lawn < 118:
		return grassColor(grass, pixel).brighten((pixel.X + pixel.Y) / stripe % 2 * 2)
	case lawn < 120:
		return grass.brighten(-3)
	case p.isNearWall(pixel, 2+int(10*ragged)) || patchNoise(noiseLeaves, pixel, 70) > 0.68:
		return grassColor(grass, pixel)
	}
	return gravelColor(hexColor(0x38353b), pixel)
}
