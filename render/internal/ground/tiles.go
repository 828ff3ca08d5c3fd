package ground

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
	"altair/render/internal/walledmap"
)

const (
	// The cache holds this many tiles, which is more than paint.Widest needs, and wraps round as the camera moves.
	cacheColumns, cacheRows = 56, 40
	// prepaintPerFrame is how many tiles a frame paints before they show. Painting is dear, and a whole
	// row of tiles comes into view at once.
	prepaintPerFrame = 3
)

// cachedTile is one tile of the cache.
type cachedTile struct {
	filled    bool
	terrain   terrain
	walledMap *walledmap.Renderer
	tile      image.Point
	props     []prop
	painted   bool // the texture has its pixels
}

func cacheIndex(tile image.Point) image.Point {
	return tile.Mod(image.Rect(0, 0, cacheColumns, cacheRows))
}

// loadTile is a tile's slot, with its props but perhaps not yet its pixels.
func (g *Ground) loadTile(l terrain, tile image.Point) *cachedTile {
	place := cacheIndex(tile)
	cached := &g.slots[place.Y][place.X]
	if !cached.filled || cached.terrain != l || cached.walledMap != g.walledMap || cached.tile != tile {
		*cached = cachedTile{filled: true, terrain: l, walledMap: g.walledMap, tile: tile, props: l.appendProps(cached.props[:0], tile)}
		if g.walledMap != nil {
			cached.props = slices.DeleteFunc(cached.props, func(p prop) bool { return g.walledMap.BlocksProp(p.foot) })
		}
	}
	return cached
}

// isVisible allows a few pixels for rounding and filters to read.
func (t *cachedTile) isVisible(camera *paint.Camera) bool {
	return camera.InView(paint.FromPoint(t.tile).Add(paint.XY(0.5, 0.5)).Mul(tileSize), tileSize/2+2*paint.ArtPixel)
}

func (g *Ground) paintTile(t *cachedTile) {
	t.terrain.paintTile(t.tile, g.scratch)
	if t.walledMap != nil {
		t.walledMap.PaintOver(g.scratch, t.tile.Mul(tilePixels))
	}
	g.texture.SubImage(g.scratch.Rect.Add(cacheIndex(t.tile).Mul(tilePixels))).(*ebiten.Image).WritePixels(g.scratch.Pix)
	t.painted = true
}
