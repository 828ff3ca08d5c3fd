package ground

import (
	"image"
	"image/color"
	"math"

	"altair/render/internal/paint"
)

const (
	tilePixels = 32 // art pixels along a tile
	tileSize   = tilePixels * paint.ArtPixel
	pathWidth  = 34 // from the middle to the verge
)

// land is the whole map, as a function of a seed.
type land struct{ seed paint.Seed }

// The questions that a land asks of its seed.
const (
	forLushness = iota
	forClumps
	forBendX
	forBendY
	forWear
	forCountry
	forBlades
	forCobbles
	forPlots
	forFences
	forProps
	forFlagstones
)

// soil is what the land is like at one place.
type soil struct {
	lush    float64 // 0 to 1
	offPath float64 // the distance from the middle of a path
	country float64 // 0 to 1, across the regions
}

func (l land) noise(question int, at paint.Vec, size float64) float64 {
	return l.seed.With(question).Noise(at, size)
}

func (l land) soilAt(at paint.Vec) soil {
	askew := paint.Askew(at)
	clumps := l.noise(forClumps, askew, 44)
	return soil{
		lush:    0.72*l.noise(forLushness, askew, 210) + 0.28*clumps,
		offPath: l.offPath(askew) + 14*clumps - 7,
		country: l.country(askew) + 0.03*(clumps-0.5),
	}
}

// country is spread so that each region has about a third of the map. It is held to the middle,
// which is the graveyard, around the place where a run begins.
func (l land) country(at paint.Vec) float64 {
	const size, spread, home, abroad = 2400, 1.4, 800, 1900
	return 0.5 + spread*(l.noise(forCountry, at, size)-0.5)*paint.Ramp(at.Len(), home, abroad)
}

// offPath measures to a net of lines, bent until it is no net and overgrown in places.
func (l land) offPath(at paint.Vec) float64 {
	const spacing, bend = 1100, 380
	x := at.X + bend*l.noise(forBendX, at, 520)
	y := at.Y + bend*l.noise(forBendY, at, 520)
	overgrown := paint.Ramp(l.noise(forWear, at, 430), 0.6, 0.9)
	return min(math.Abs(math.Remainder(x, spacing)), math.Abs(math.Remainder(y, spacing))) + overgrown*pathWidth
}

func (s soil) toward(other soil, share float64) soil {
	return soil{
		s.lush + (other.lush-s.lush)*share,
		s.offPath + (other.offPath-s.offPath)*share,
		s.country + (other.country-s.country)*share,
	}
}

// region takes a random share, which mingles two regions near their border.
func (s soil) region(chance float64) *region { return *band(regions[:], s.country+(chance-0.5)*0.07) }

// band is the item that a share falls on.
func band[T any](items []T, share float64) *T {
	return &items[min(max(int(share*float64(len(items))), 0), len(items)-1)]
}

// paintTile colours a tile's pixels. Soil is dear, so it is sampled sparsely and interpolated.
func (l land) paintTile(tile image.Point, picture *image.RGBA) {
	const step = 8
	var samples [tilePixels/step + 1][tilePixels/step + 1]soil
	origin := tile.Mul(tilePixels)
	for y := range samples {
		for x := range samples[y] {
			samples[y][x] = l.soilAt(paint.XY(float64(origin.X+x*step), float64(origin.Y+y*step)).Mul(paint.ArtPixel))
		}
	}
	for x := range tilePixels {
		column := l.seed.With(forBlades).With(origin.X + x)
		for y := range tilePixels {
			above, below, across := &samples[y/step], &samples[y/step+1], float64(x%step)/step
			top, bottom := above[x/step].toward(above[x/step+1], across), below[x/step].toward(below[x/step+1], across)
			// Chance that holds for two pixels down a column looks like blades of grass.
			blade := column.Share((origin.Y + y + int(column&1)) >> 1)
			picture.SetRGBA(x, y, l.colorOf(origin.Add(image.Pt(x, y)), top.toward(bottom, float64(y%step)/step), blade))
		}
	}
}

func (l land) colorOf(pixel image.Point, s soil, blade float64) color.RGBA {
	r := s.region(blade)
	switch verge := pathWidth - 8*blade; {
	case s.offPath > verge:
		if stone, laid := l.flagstone(pixel, s, blade); laid {
			return stone
		}
		// The extremes are held back, so that even the barest and lushest turf keep some grain.
		shade := min(max(1.35*s.lush-0.25, 0.04), 0.7) + 0.2*blade
		if blade > 0.96 {
			shade += 0.2
		}
		return *band(r.turf[:], shade)
	case s.offPath > verge-4:
		return r.path[0]
	}
	if stone, laid := l.cobble(pixel, s, r); laid {
		return stone
	}
	return *band(r.path[1:], s.lush+0.3*(blade-0.5))
}
