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
	tileSize   = float64(tilemap.TileSize / fixed.One)
	tilePixels = int(tileSize) / paint.ArtPixel
	faceHeight = 13 // in art pixels; the height of a wall's front face
)

// tileKind is how a tile is painted.
type tileKind uint8

const (
	tileExterior tileKind = iota // solid, and not next to any open tile
	tileWall
	tileOpen
	tileCover
)

// layout is a tile map measured in art pixels from its top left corner.
type layout struct {
	tileMap *tilemap.Map
	size    image.Point
	kinds   []tileKind // with a one-tile border, which becomes the outer wall if the grid has none
}

func newLayout(m *tilemap.Map) layout {
	l := layout{tileMap: m, size: image.Pt(int(m.Columns), int(m.Rows)).Mul(tilePixels)}
	for cell := range l.cells() {
		l.kinds = append(l.kinds, classifyTile(m, cell))
	}
	return l
}

func classifyTile(m *tilemap.Map, cell tilemap.Cell) tileKind {
	switch {
	case !m.IsSolid(cell):
		return tileOpen
	case m.TileAt(cell) == tilemap.Cover:
		return tileCover
	}
	for i := range int32(9) {
		if m.TileAt(tilemap.Cell{X: cell.X + i%3 - 1, Y: cell.Y + i/3 - 1}) != tilemap.Wall {
			return tileWall
		}
	}
	return tileExterior
}

// cells iterates over the grid and its border, row by row.
func (l *layout) cells() iter.Seq[tilemap.Cell] {
	return func(yield func(tilemap.Cell) bool) {
		across := l.tileMap.Columns + 2
		for i := range across * (l.tileMap.Rows + 2) {
			if !yield(tilemap.Cell{X: i%across - 1, Y: i/across - 1}) {
				return
			}
		}
	}
}

func (l *layout) pixelAt(pos paint.Vec) image.Point {
	return image.Pt(int(math.Floor(pos.X/paint.ArtPixel)), int(math.Floor(pos.Y/paint.ArtPixel))).Add(l.size.Div(2))
}

// kindAt is the kind of tile at an offset from a pixel.
func (l *layout) kindAt(pixel image.Point, right, down int) tileKind {
	x, y := pixel.X+right+tilePixels, pixel.Y+down+tilePixels
	if x < 0 || y < 0 || x >= l.size.X+2*tilePixels || y >= l.size.Y+2*tilePixels {
		return tileExterior
	}
	return l.kinds[y/tilePixels*int(l.tileMap.Columns+2)+x/tilePixels]
}

func (l *layout) isWallTop(pixel image.Point, right, down int) bool {
	return l.kindAt(pixel, right, down) == tileWall && l.kindAt(pixel, right, down+faceHeight) == tileWall
}

// distanceToWallEdge is the distance from a pixel on a wall's top to the edge of that top, up to a limit.
func (l *layout) distanceToWallEdge(pixel image.Point, limit int) int {
	for n := 1; n <= limit; n++ {
		if !l.isWallTop(pixel, -n, -n) || !l.isWallTop(pixel, n, -n) || !l.isWallTop(pixel, -n, n) || !l.isWallTop(pixel, n, n) {
			return n - 1
		}
	}
	return limit
}

// isNearWall reports whether a wall is within a reach of at most half a tile.
func (l *layout) isNearWall(pixel image.Point, reach int) bool {
	return l.kindAt(pixel, -reach, -reach) == tileWall || l.kindAt(pixel, reach, -reach) == tileWall ||
		l.kindAt(pixel, -reach, reach) == tileWall || l.kindAt(pixel, reach, reach) == tileWall
}

func (l *layout) offsetFromCenter(pixel image.Point) paint.Vec {
	return paint.FromPoint(pixel.Sub(l.size.Div(2))).Add(paint.XY(0.5, 0.5))
}

// distanceToEdge is how far inside the grid a pixel is, along each axis.
func (l *layout) distanceToEdge(pixel image.Point) image.Point {
	return image.Pt(min(pixel.X, l.size.X-1-pixel.X), min(pixel.Y, l.size.Y-1-pixel.Y))
}

// distanceOutside is how far beyond the grid a pixel lies.
func (l *layout) distanceOutside(pixel image.Point) float64 {
	within := l.distanceToEdge(pixel)
	return paint.FromPoint(image.Pt(min(within.X, 0), min(within.Y, 0))).Len()
}
