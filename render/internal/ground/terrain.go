package ground

import (
	"image"
	"image/color"
	"math"

	"altair/render/internal/look"
	"altair/render/internal/paint"
)

const (
	tilePixels = 32 // art pixels along a tile
	tileSize   = tilePixels * paint.ArtPixel
	pathWidth  = 34 // from the middle to the verge
)

// terrain is the whole map, as a function of a seed.
type terrain struct {
	seed paint.Seed
	*Land
}

// Noise channels.
const (
	noiseLushness = iota
	noiseClumps
	noiseBendX
	noiseBendY
	noiseWear
	noiseRegion
	noiseBlades
	noiseCobbles
	noiseClusters
	noiseFences
	noiseProps
	noiseFlagstones
)

// soil describes the ground at one position.
type soil struct {
	lushness     float64 // 0 to 1
	pathDistance float64 // the distance from the middle of a path
	regionValue  float64 // 0 to 1, across the regions
}

func (t terrain) noise(channel int, pos paint.Vec, size float64) float64 {
	return t.seed.Derive(channel).Noise(pos, size)
}

func (t terrain) soilAt(pos paint.Vec) soil {
	rotated := paint.RotateForNoise(pos)
	clumps := t.noise(noiseClumps, rotated, 44)
	return soil{
		lushness:     0.72*t.noise(noiseLushness, rotated, 210) + 0.28*clumps,
		pathDistance: t.distanceToPath(rotated) + 14*clumps - 7,
		regionValue:  t.regionNoise(rotated) + 0.03*(clumps-0.5),
	}
}

// regionNoise is scaled so that three regions get about a third of the map each. Near the start position it always gives
// the middle region.
func (t terrain) regionNoise(pos paint.Vec) float64 {
	const size, spread, startRadius, farRadius = 2400, 1.4, 800, 1900
	return 0.5 + spread*(t.noise(noiseRegion, pos, size)-0.5)*paint.Ramp(pos.Len(), startRadius, farRadius)
}

// distanceToPath is the distance to the nearest path. Paths are a grid of lines, distorted by noise and overgrown in places.
func (t terrain) distanceToPath(pos paint.Vec) float64 {
	const spacing, bend = 1100, 380
	x := pos.X + bend*t.noise(noiseBendX, pos, 520)
	y := pos.Y + bend*t.noise(noiseBendY, pos, 520)
	overgrown := paint.Ramp(t.noise(noiseWear, pos, 430), 0.6, 0.9)
	return min(math.Abs(math.Remainder(x, spacing)), math.Abs(math.Remainder(y, spacing))) + overgrown*pathWidth
}

func (s soil) lerp(other soil, fraction float64) soil {
	return soil{
		s.lushness + (other.lushness-s.lushness)*fraction,
		s.pathDistance + (other.pathDistance-s.pathDistance)*fraction,
		s.regionValue + (other.regionValue-s.regionValue)*fraction,
	}
}

// pickRegion uses a random fraction, chance, to blend two regions near their border.
func (t terrain) pickRegion(s soil, chance float64) *Region {
	return *pickByFraction(t.regions, s.regionValue+(chance-0.5)*0.07)
}

// pickByFraction maps a fraction from 0 to 1 to an item.
func pickByFraction[T any](items []T, fraction float64) *T {
	return &items[min(max(int(fraction*float64(len(items))), 0), len(items)-1)]
}

// paintTile colours a tile's pixels. soilAt is slow, so it is sampled sparsely and interpolated.
func (t terrain) paintTile(tile image.Point, picture *image.RGBA) {
	const step = 8
	var samples [tilePixels/step + 1][tilePixels/step + 1]soil
	origin := tile.Mul(tilePixels)
	for y := range samples {
		for x := range samples[y] {
			samples[y][x] = t.soilAt(paint.XY(float64(origin.X+x*step), float64(origin.Y+y*step)).Mul(paint.ArtPixel))
		}
	}
	for x := range tilePixels {
		column := t.seed.Derive(noiseBlades).Derive(origin.X + x)
		for y := range tilePixels {
			above, below, across := &samples[y/step], &samples[y/step+1], float64(x%step)/step
			top, bottom := above[x/step].lerp(above[x/step+1], across), below[x/step].lerp(below[x/step+1], across)
			// Noise in vertical pairs of pixels looks like blades of grass.
			blade := column.Float((origin.Y + y + int(column&1)) >> 1)
			picture.SetRGBA(x, y, color.RGBA(t.pixelColor(origin.Add(image.Pt(x, y)), top.lerp(bottom, float64(y%step)/step), blade)))
		}
	}
}

func (t terrain) pixelColor(pixel image.Point, s soil, blade float64) look.RGB {
	r := t.pickRegion(s, blade)
	switch edge := pathWidth - 8*blade; {
	case s.pathDistance > edge:
		if stone, ok := t.flagstoneColor(pixel, s, blade); ok {
			return stone
		}
		// Clamp, so that even the barest and lushest grass keeps some texture.
		shade := min(max(1.35*s.lushness-0.25, 0.04), 0.7) + 0.2*blade
		if blade > 0.96 {
			shade += 0.2
		}
		return *pickByFraction(r.Grass[:], shade)
	case s.pathDistance > edge-4:
		return r.Path[0]
	}
	if stone, ok := t.cobbleColor(pixel, s, r); ok {
		return stone
	}
	return *pickByFraction(r.Path[1:], s.lushness+0.3*(blade-0.5))
}

// flagstoneColor lays slabs in offset rows, each row with its own slab length. Grass replaces a slab where the lushness
// exceeds a random threshold, and more slabs are missing toward the region's border.
func (t terrain) flagstoneColor(pixel image.Point, s soil, grain float64) (stone look.RGB, ok bool) {
	const shortest, lengths, height = 15, 14, 14
	rowNumber, y := floorDivMod(pixel.Y, height)
	row := t.seed.Derive(noiseFlagstones).Derive(rowNumber)
	width := shortest + int(row%lengths)
	column, x := floorDivMod(pixel.X+int(row>>8&31), width)
	stoneSeed := row.Derive(column)
	colors := t.pickRegion(s, stoneSeed.Float(0)).Flagstones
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

// cobbleColor lays rounded stones in offset rows, with more missing toward the verge.
func (t terrain) cobbleColor(pixel image.Point, s soil, r *Region) (stone look.RGB, ok bool) {
	const width, height = 8, 6
	rowNumber, y := floorDivMod(pixel.Y, height)
	row := t.seed.Derive(noiseCobbles).Derive(rowNumber)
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

// floorDivMod rounds down, so that patterns continue through zero.
func floorDivMod(n, by int) (quotient, remainder int) {
	remainder = (n%by + by) % by
	return (n - remainder) / by, remainder
}
