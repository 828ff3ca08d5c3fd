package walledmap

import (
	"image"
	"image/color"
	"math"

	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// PaintOntoGround paints the map over a picture of the ground, whose corner is at that art pixel of the world.
func (r *Renderer) PaintOntoGround(picture *image.RGBA, corner image.Point) {
	corner = corner.Add(r.size.Div(2))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetRGBA(x, y, r.colorAt(corner.Add(image.Pt(x, y)), picture.RGBAAt(x, y)).rgba())
		}
	}
}

func (r *Renderer) colorAt(pixel image.Point, land color.RGBA) shadedColor {
	switch r.kindAt(pixel, 0, 0) {
	case tileWall:
		if r.isWallTop(pixel, 0, 0) {
			return r.wallTopColor(pixel)
		}
		return r.wallFaceColor(pixel)
	case tileExterior:
		return r.exteriorColor(pixel, land).brighten(-r.shadowDepth(pixel))
	}
	if from := r.offsetFromCenter(pixel); from.Len() < r.theme.MosaicRadius {
		return centerMosaicColor(r.theme.Stone, r.theme.Inlay, from, r.theme.MosaicRadius).brighten(-r.shadowDepth(pixel))
	}
	return r.theme.floorColor(&r.layout, r.theme, pixel).brighten(-r.shadowDepth(pixel))
}

// shadowDepth assumes a moon at the upper left, like the props' shadows. It is deepest at the foot of a wall.
func (l *layout) shadowDepth(pixel image.Point) (depth int) {
	casts := func(right, down int) bool {
		part := l.kindAt(pixel, right, down)
		return part == tileWall || part == tileCover
	}
	switch {
	case casts(-7, -7) || casts(-3, -3):
		depth = 4
	case casts(-9, -9) && (pixel.X+pixel.Y)&1 == 0:
		depth = 2
	}
	if l.isNearWall(pixel, 2) {
		depth += 2
	}
	return depth
}

// shadedColor is a colour plus a brightness offset in whole steps, which limits the picture to a few flat shades.
type shadedColor struct {
	base  color.RGBA
	steps int
}

func (c *shadedColor) UnmarshalText(text []byte) error {
	return (*look.RGB)(&c.base).UnmarshalText(text)
}

func (c shadedColor) brighten(steps int) shadedColor { return shadedColor{c.base, c.steps + steps} }

// rgba changes blue the least, so that shadows are cold and highlights warm.
func (c shadedColor) rgba() color.RGBA {
	scale := func(channel uint8, percent int) uint8 {
		return uint8(min(int(channel)*max(100+percent*c.steps, 20)/100, 0xff))
	}
	return color.RGBA{R: scale(c.base.R, 8), G: scale(c.base.G, 8), B: scale(c.base.B, 6), A: 0xff}
}

type wallStyle uint8

const (
	stoneWall wallStyle = iota
	battlementWall
	hedgeWall
)

func (r *Renderer) wallTopColor(pixel image.Point) shadedColor {
	const parapet = 4
	top, inset := r.theme.Top, r.distanceToWallEdge(pixel, parapet+1)
	lip := !r.isWallTop(pixel, 0, 1) && r.kindAt(pixel, 0, 1) == tileWall
	switch {
	case r.theme.wallStyle == hedgeWall:
		return top.brighten(foliageShading(pixel) - max(3-inset-int(2*pixelNoise(pixel)), 0)*2)
	case r.isOutline(pixel):
		return top.brighten(-9)
	case r.theme.wallStyle == battlementWall:
		return r.battlementColor(pixel, inset, parapet)
	case patchNoise(noiseLeaves, pixel, 26) < r.theme.Moss:
		return r.theme.MossColors[0].brighten(foliageShading(pixel))
	case lip || !r.isWallTop(pixel, -2, -2):
		return top.brighten(3)
	case inset < 2:
		return top.brighten(1)
	}
	return top.brighten(max(brickPattern{13, 11}.blockAt(pixel).shading(), -2) - 1 - int(pixelNoise(pixel)+0.06))
}

// isOutline reports whether a wall pixel is next to one that isn't wall.
func (l *layout) isOutline(pixel image.Point) bool {
	return l.kindAt(pixel, -1, 0) != tileWall || l.kindAt(pixel, 1, 0) != tileWall ||
		l.kindAt(pixel, 0, -1) != tileWall || l.kindAt(pixel, 0, 1) != tileWall
}

// battlementColor paints a sunken walkway between two rows of battlements.
func (r *Renderer) battlementColor(pixel image.Point, inset, parapet int) shadedColor {
	const pitch = 8
	top := r.theme.Top
	if inset >= parapet {
		return top.brighten(brickPattern{7, 5}.blockAt(pixel).shading()/2 - 3 - 2*(parapet+1-inset))
	}
	along := pixel.X
	if r.isWallTop(pixel, 0, -parapet) && r.isWallTop(pixel, 0, parapet) {
		along = pixel.Y
	}
	switch (along + tilePixels) % pitch {
	case 0, 1, pitch - 2, pitch - 1:
		return top.brighten(2)
	case 2:
		return top.brighten(-8)
	case pitch - 3:
		return top.brighten(4)
	}
	return top.brighten(-5)
}

func (r *Renderer) wallFaceColor(pixel image.Point) shadedColor {
	row := (pixel.Y+tilePixels)%tilePixels - (tilePixels - faceHeight)
	face := r.theme.Face.brighten(1 - row/4)
	switch {
	case r.isOutline(pixel):
		return face.brighten(-8)
	case r.theme.wallStyle == hedgeWall:
		return face.brighten(foliageShading(pixel))
	case row == 0:
		return face.brighten(-5)
	case patchNoise(noiseLeaves, image.Pt(pixel.X, pixel.Y-row), 26)+float64(row)/60*pixelNoise(image.Pt(pixel.X, 0)) < r.theme.Moss-0.03:
		return r.theme.MossColors[1].brighten(foliageShading(pixel))
	}
	return face.brighten(brickPattern{7, 4}.blockAt(pixel).shading())
}

// foliageShading is the brightness offset for small clumps of leaves, lit from above.
func foliageShading(pixel image.Point) int {
	pos := paint.FromPoint(pixel)
	slope := noiseLeaves.Noise(pos.Add(paint.XY(0.6, 1)), 3.3) - noiseLeaves.Noise(pos, 3.3)
	return 2 * int(math.Round(3.6*slope+0.7*(pixelNoise(pixel)-0.5)))
}

// exterior is what lies beyond the outer wall.
type exterior uint8

const (
	exteriorTerrain exterior = iota
	exteriorMoat
	exteriorRock
)

const moatWidth = 46 // in art pixels

func (r *Renderer) exteriorColor(pixel image.Point, land color.RGBA) shadedColor {
	out := r.distanceOutside(pixel)
	switch bank := moatWidth - 16*patchNoise(noisePatches, pixel, 40); {
	case r.theme.exterior == exteriorRock:
		return r.theme.rockColor(pixel).brighten(-int(min(out/50+pixelNoise(pixel), 4)))
	case r.theme.exterior == exteriorMoat && out < bank:
		ripple := noiseWear.Noise(paint.XY(float64(pixel.X), float64(6*pixel.Y)), 9)
		return r.theme.Water.brighten(int(6*paint.Ramp(ripple, 0.7, 0.9) + 4*paint.Ramp(out, bank-5, bank)))
	case r.theme.exterior == exteriorMoat && out < bank+3:
		return gravelColor(r.theme.Bank, pixel)
	}
	return shadedColor{land, -2}
}

// rockColor draws bent strata, with glowing cracks.
func (t *Theme) rockColor(pixel image.Point) shadedColor {
	const seam = 0.018
	stratum := brickPattern{23, 14}.blockAt(pixel.Add(image.Pt(0, int(14*noiseWear.Noise(paint.FromPoint(pixel), 23)))))
	gap := math.Abs(patchNoise(noisePatches, pixel, 110)-0.5) + 0.1*paint.Ramp(patchNoise(noiseLeaves, pixel, 90), 0.4, 0.7)
	switch {
	case gap < seam/3:
		return t.Cracks[0]
	case gap < seam:
		return t.Cracks[1]
	case gap < 2.2*seam:
		return t.Cracks[2]
	}
	return t.Rock.brighten(stratum.shading())
}

// Noise channels. They don't use the run's seed, so a map looks the same in every match and can be learned.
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

// brickPattern lays blocks in offset rows. No size divides a tile evenly, so the grid doesn't show.
type brickPattern struct{ width, height int }

// block is one block of a brickPattern, and a pixel's position on it.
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

// shading is a block's brightness offset: dark joints, a lit edge, and a random shade.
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

// pavingColor draws paving, with stains and occasional cracks.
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

// grassColor uses noise in vertical pairs of pixels, which looks like blades.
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
