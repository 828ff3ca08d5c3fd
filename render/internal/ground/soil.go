package ground

import (
	"image"
	"math"

	"altair/render/internal/look"
	"altair/render/internal/paint"
)

const (
	patchPixels = 32 // art pixels along a patch, the square in which the ground is painted and cached
	patchSize   = patchPixels * paint.ArtPixel
	pathWidth   = 34 // from the middle to the verge
)

// landscape is a land's soil and decorations, as a function of a seed.
type landscape struct {
	seed paint.Seed
	*Land
	region *Region // if not nil, it replaces the land's regions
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
	noiseWarpX
	noiseWarpY
	noiseSpread
	noiseCells
	noisePainters
)

// soil describes the ground at one position.
type soil struct {
	lushness     float64 // 0 to 1
	pathDistance float64 // the distance from the middle of a path
	regionValue  float64 // 0 to 1, across the regions
}

func (t landscape) noise(channel int, pos paint.Vec, size float64) float64 {
	return t.seed.Derive(channel).Noise(pos, size)
}

func (t landscape) soilAt(pos paint.Vec) soil {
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
func (t landscape) regionNoise(pos paint.Vec) float64 {
	const size, spread, startRadius, farRadius = 2400, 1.4, 800, 1900
	return 0.5 + spread*(t.noise(noiseRegion, pos, size)-0.5)*paint.Ramp(pos.Len(), startRadius, farRadius)
}

// distanceToPath is the distance to the nearest path. Paths are a grid of lines, distorted by noise and overgrown in places.
func (t landscape) distanceToPath(pos paint.Vec) float64 {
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
func (t landscape) pickRegion(s soil, chance float64) *Region {
	if t.region != nil {
		return t.region
	}
	return *pickByFraction(t.regions, s.regionValue+(chance-0.5)*0.07)
}

// pickByFraction maps a fraction from 0 to 1 to an item.
func pickByFraction[T any](items []T, fraction float64) *T {
	return &items[min(max(int(fraction*float64(len(items))), 0), len(items)-1)]
}

// soilStep is the distance between samples of the soil, in art pixels. soilAt is too slow to call for each pixel.
const soilStep = 8

type soilSamples [patchPixels/soilStep + 1][patchPixels/soilStep + 1]soil

func (t landscape) sampleSoil(origin image.Point) (samples soilSamples) {
	for y := range samples {
		for x := range samples[y] {
			samples[y][x] = t.soilAt(paint.FromPoint(origin.Add(image.Pt(x, y).Mul(soilStep))).Mul(paint.ArtPixel))
		}
	}
	return samples
}

// at interpolates the soil at a pixel of the patch.
func (s *soilSamples) at(x, y int) soil {
	above, below, across := &s[y/soilStep], &s[y/soilStep+1], float64(x%soilStep)/soilStep
	top, bottom := above[x/soilStep].lerp(above[x/soilStep+1], across), below[x/soilStep].lerp(below[x/soilStep+1], across)
	return top.lerp(bottom, float64(y%soilStep)/soilStep)
}

// only is the landscape with one region, or unchanged for nil.
func (t landscape) only(r *Region) landscape {
	t.region = r
	return t
}

// paintSoil paints the surface's region, or else the land's regions and the paths that cross them.
func paintSoil(surface *Surface, p *texel) look.RGB {
	t, pixel, s, blade := p.landscape.only(surface.region), p.pos, p.soil, p.grain
	if surface.region != nil {
		s.pathDistance = 2 * pathWidth
	}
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
func (t landscape) flagstoneColor(pixel image.Point, s soil, grain float64) (stone look.RGB, ok bool) {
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
func (t landscape) cobbleColor(pixel image.Point, s soil, r *Region) (stone look.RGB, ok bool) {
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
