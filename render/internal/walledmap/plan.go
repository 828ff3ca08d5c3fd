package walledmap

import (
	"image"
	"iter"
	"math"

	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/render/internal/paint"
)

const (
	tileSize   = float64(tilemap.Tile / fixed.One)
	tilePixels = int(tileSize) / paint.ArtPixel
	faceHeight = 13 // in art pixels, at the near side of a wall
)

// part is what a tile is to the painter.
type part uint8

const (
	outland part = iota // solid, and next to nowhere that a body can be
	wall
	open
	covered
)

// plan is a floor in art pixels, counted from the corner of its grid.
type plan struct {
	floor *tilemap.Floor
	size  image.Point
	parts []part // with a border of one tile, where a grid that has no outer wall is given one
}

func newPlan(f *tilemap.Floor) plan {
	p := plan{floor: f, size: image.Pt(int(f.Columns), int(f.Rows)).Mul(tilePixels)}
	for cell := range p.cells() {
		p.parts = append(p.parts, partOf(f, cell))
	}
	return p
}

func partOf(f *tilemap.Floor, cell tilemap.Cell) part {
	switch {
	case !f.Solid(cell):
		return open
	case f.At(cell) == tilemap.Cover:
		return covered
	}
	for i := range int32(9) {
		if f.At(tilemap.Cell{X: cell.X + i%3 - 1, Y: cell.Y + i/3 - 1}) != tilemap.Wall {
			return wall
		}
	}
	return outland
}

// cells goes through the grid and its border, row by row.
func (p *plan) cells() iter.Seq[tilemap.Cell] {
	return func(yield func(tilemap.Cell) bool) {
		across := p.floor.Columns + 2
		for i := range across * (p.floor.Rows + 2) {
			if !yield(tilemap.Cell{X: i%across - 1, Y: i/across - 1}) {
				return
			}
		}
	}
}

func (p *plan) pixelAt(at paint.Vec) image.Point {
	return image.Pt(int(math.Floor(at.X/paint.ArtPixel)), int(math.Floor(at.Y/paint.ArtPixel))).Add(p.size.Div(2))
}

// partAt is what lies at a step from a pixel.
func (p *plan) partAt(pixel image.Point, right, down int) part {
	x, y := pixel.X+right+tilePixels, pixel.Y+down+tilePixels
	if x < 0 || y < 0 || x >= p.size.X+2*tilePixels || y >= p.size.Y+2*tilePixels {
		return outland
	}
	return p.parts[y/tilePixels*int(p.floor.Columns+2)+x/tilePixels]
}

func (p *plan) onTop(pixel image.Point, right, down int) bool {
	return p.partAt(pixel, right, down) == wall && p.partAt(pixel, right, down+faceHeight) == wall
}

// inset is how many pixels of a wall's top lie between one of them and its edge, up to a limit.
func (p *plan) inset(pixel image.Point, limit int) int {
	for n := 1; n <= limit; n++ {
		if !p.onTop(pixel, -n, -n) || !p.onTop(pixel, n, -n) || !p.onTop(pixel, -n, n) || !p.onTop(pixel, n, n) {
			return n - 1
		}
	}
	return limit
}

// nearWall reports whether a wall is within a reach of at most half a tile.
func (p *plan) nearWall(pixel image.Point, reach int) bool {
	return p.partAt(pixel, -reach, -reach) == wall || p.partAt(pixel, reach, -reach) == wall ||
		p.partAt(pixel, -reach, reach) == wall || p.partAt(pixel, reach, reach) == wall
}

// fromMiddle is the step to a pixel from the middle of the grid.
func (p *plan) fromMiddle(pixel image.Point) paint.Vec {
	return paint.Pt(pixel.Sub(p.size.Div(2))).Add(paint.XY(0.5, 0.5))
}

// fromEdge is how far within the grid a pixel lies, along each axis.
func (p *plan) fromEdge(pixel image.Point) image.Point {
	return image.Pt(min(pixel.X, p.size.X-1-pixel.X), min(pixel.Y, p.size.Y-1-pixel.Y))
}

// outside is how far beyond the grid a pixel lies.
func (p *plan) outside(pixel image.Point) float64 {
	within := p.fromEdge(pixel)
	return paint.Pt(image.Pt(min(within.X, 0), min(within.Y, 0))).Len()
}
