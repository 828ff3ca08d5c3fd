package walledmap

import (
	"image"
	"math"

	"altair/render/internal/paint"
)

// The questions that are asked of chance. A map looks the same in every match, so that it can be learned.
const (
	forCells paint.Seed = iota + 1
	forGrain
	forBlocks
	forPatches
	forClumps
	forWear
	forLeaves
)

func grain(pixel image.Point) float64 { return forGrain.With(pixel.X).Share(pixel.Y) }

// patch is noise from 0 to 1 with a ragged edge.
func patch(question paint.Seed, pixel image.Point, size float64) float64 {
	at := paint.Askew(paint.Pt(pixel))
	return 0.75*question.Noise(at, size) + 0.2*forClumps.Noise(at, 9) + 0.05*grain(pixel)
}

// bond is a way to lay blocks in shifted rows. No size divides a tile, so the grid does not show.
type bond struct{ width, height int }

// block is one of them, and a pixel's place on it.
type block struct {
	own               paint.Seed
	corner            image.Point
	x, y, right, down int // pixels to each side
}

func (b bond) at(pixel image.Point) block {
	const shift = 1 << 12 // keeps the border's pixels positive
	y := pixel.Y + shift*b.height
	row := forBlocks.With(y / b.height)
	width := b.width + int(row%paint.Seed(b.width/2+1))
	x := pixel.X + shift + int(row>>8&63)
	on := image.Pt(x%width, y%b.height)
	return block{row.With(x / width), pixel.Sub(on), on.X, on.Y, width - 1 - on.X, b.height - 1 - on.Y}
}

// relief is the steps of light on a block: dark joints, a lit edge, and a shade of its own.
func (b block) relief() int {
	shade := int(b.own>>8%3) - 1
	switch {
	case b.right == 0 || b.down == 0 || b.right+b.down < 2+int(b.own%3):
		return -3
	case b.y == 0 || b.x == 0:
		return shade + 1
	}
	return shade
}

// slabs is paving, with stains and here and there a crack.
func slabs(stone tone, b bond, pixel image.Point) tone {
	on := b.at(pixel)
	if on.own>>16%9 == 0 && on.x == 3+on.y*2/3+int(on.own.With(on.y/2)%2) {
		return stone.lit(-3)
	}
	if grain(pixel) > 0.96 || patch(forWear, pixel, 46) > 0.62 {
		stone = stone.lit(-1)
	}
	return stone.lit(on.relief())
}

// turf has chance that holds for two pixels down a column, which looks like blades.
func turf(grass tone, pixel image.Point) tone {
	blade := grain(image.Pt(pixel.X, (pixel.Y+pixel.X&1)>>1))
	if blade > 0.97 {
		return grass.lit(4)
	}
	return grass.lit(int(5*forWear.Noise(paint.Pt(pixel), 37)+1.6*blade) - 3)
}

func gravel(dirt tone, pixel image.Point) tone {
	pebble := func(down int) bool { return grain(image.Pt(pixel.X>>1, pixel.Y+down)) > 0.975 }
	switch {
	case pebble(0):
		return dirt.lit(3)
	case pebble(-1):
		return dirt.lit(-2)
	}
	return dirt.lit(int(3*patch(forWear, pixel, 30)+0.5*grain(pixel)) - 1)
}

// rose is a round pavement with an inlaid star, which marks the middle of a map.
func rose(stone, inlay tone, from paint.Vec, radius float64) tone {
	const ringWidth, points = 11, 8
	out, turns := from.Len(), from.Angle()/paint.Turn+1
	ring := math.Floor((radius - out) / ringWidth)
	stones := math.Round((radius - ring*ringWidth) / 2.6)
	along := turns*stones + ring/2
	ray := paint.Fraction(turns*points+0.5) - 0.5
	star := (radius - 1.4*ringWidth) * (1 - 1.15*math.Abs(ray))
	switch {
	case out < star && ray < 0:
		return inlay.lit(1)
	case out < star:
		return inlay.lit(-1)
	case out < star+1.6, math.Mod(radius-out, ringWidth) < 1, paint.Fraction(along)*out*paint.Turn/stones < 1:
		return stone.lit(-3)
	case ring == 0:
		stone = stone.lit(2)
	}
	return stone.lit(int(forBlocks.With(int(ring)).With(int(along))%3) - 1)
}
