package walledmap

import (
	"image"
	"math"

	"altair/render/internal/paint"
)

// The questions that are asked of chance. A map looks the same in every match, so that it can be learned.
const (
	noiseCells paint.Seed = iota + 1
	noiseGrain
	noiseBlocks
	noisePatches
	noiseClumps
	noiseWear
	noiseLeaves
)

func pixelNoise(pixel image.Point) float64 { return noiseGrain.Derive(pixel.X).Float(pixel.Y) }

// patchNoise is noise from 0 to 1 with a ragged edge.
func patchNoise(channel paint.Seed, pixel image.Point, size float64) float64 {
	pos := paint.RotateForNoise(paint.FromPoint(pixel))
	return 0.75*channel.Noise(pos, size) + 0.2*noiseClumps.Noise(pos, 9) + 0.05*pixelNoise(pixel)
}

// brickPattern is a way to lay blocks in shifted rows. No size divides a tile, so the grid does not show.
type brickPattern struct{ width, height int }

// block is one of them, and a pixel's place on it.
type block struct {
	seed              paint.Seed
	corner            image.Point
	x, y, right, down int // pixels to each side
}

func (b brickPattern) blockAt(pixel image.Point) block {
	const shift = 1 << 12 // keeps the border's pixels positive
	y := pixel.Y + shift*b.height
	row := noiseBlocks.Derive(y / b.height)
	width := b.width + int(row%paint.Seed(b.width/2+1))
	x := pixel.X + shift + int(row>>8&63)
	on := image.Pt(x%width, y%b.height)
	return block{row.Derive(x / width), pixel.Sub(on), on.X, on.Y, width - 1 - on.X, b.height - 1 - on.Y}
}

// shading is the steps of light on a block: dark joints, a lit edge, and a shade of its own.
func (b block) shading() int {
	shade := int(b.seed>>8%3) - 1
	switch {
	case b.right == 0 || b.down == 0 || b.right+b.down < 2+int(b.seed%3):
		return -3
	case b.y == 0 || b.x == 0:
		return shade + 1
	}
	return shade
}

// pavingColor is paving, with stains and here and there a crack.
func pavingColor(stone shadedColor, b brickPattern, pixel image.Point) shadedColor {
	on := b.blockAt(pixel)
	if on.seed>>16%9 == 0 && on.x == 3+on.y*2/3+int(on.seed.Derive(on.y/2)%2) {
		return stone.brighten(-3)
	}
	if pixelNoise(pixel) > 0.96 || patchNoise(noiseWear, pixel, 46) > 0.62 {
		stone = stone.brighten(-1)
	}
	return stone.brighten(on.shading())
}

// grassColor has chance that holds for two pixels down a column, which looks like blades.
func grassColor(grass shadedColor, pixel image.Point) shadedColor {
	blade := pixelNoise(image.Pt(pixel.X, (pixel.Y+pixel.X&1)>>1))
	if blade > 0.97 {
		return grass.brighten(4)
	}
	return grass.brighten(int(5*noiseWear.Noise(paint.FromPoint(pixel), 37)+1.6*blade) - 3)
}

func gravelColor(dirt shadedColor, pixel image.Point) shadedColor {
	pebble := func(down int) bool { return pixelNoise(image.Pt(pixel.X>>1, pixel.Y+down)) > 0.975 }
	switch {
	case pebble(0):
		return dirt.brighten(3)
	case pebble(-1):
		return dirt.brighten(-2)
	}
	return dirt.brighten(int(3*patchNoise(noiseWear, pixel, 30)+0.5*pixelNoise(pixel)) - 1)
}

// centerMosaicColor is a round pavement with an inlaid star, which marks the middle of a map.
func centerMosaicColor(stone, inlay shadedColor, from paint.Vec, radius float64) shadedColor {
	const ringWidth, points = 11, 8
	out, turns := from.Len(), from.Angle()/paint.FullTurn+1
	ring := math.Floor((radius - out) / ringWidth)
	stones := math.Round((radius - ring*ringWidth) / 2.6)
	along := turns*stones + ring/2
	ray := paint.Fract(turns*points+0.5) - 0.5
	star := (radius - 1.4*ringWidth) * (1 - 1.15*math.Abs(ray))
	switch {
	case out < star && ray < 0:
		return inlay.brighten(1)
	case out < star:
		return inlay.brighten(-1)
	case out < star+1.6, math.Mod(radius-out, ringWidth) < 1, paint.Fract(along)*out*paint.FullTurn/stones < 1:
		return stone.brighten(-3)
	case ring == 0:
		stone = stone.brighten(2)
	}
	return stone.brighten(int(noiseBlocks.Derive(int(ring)).Derive(int(along))%3) - 1)
}
