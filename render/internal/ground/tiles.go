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
	columns, rows = 56, 40
	// paintedAhead is how many tiles a frame paints before they show. Painting is dear, and a whole
	// row of tiles comes into view at once.
	paintedAhead = 3
)

// slot is one tile of the cache.
type slot struct {
	filled  bool
	land    land
	site    *walledmap.Site
	tile    image.Point
	props   []prop
	painted bool // the texture has its pixels
}

func placeOf(tile image.Point) image.Point { return tile.Mod(image.Rect(0, 0, columns, rows)) }

// load is a tile's slot, with its props but perhaps not yet its pixels.
func (g *Ground) load(l land, tile image.Point) *slot {
	place := placeOf(tile)
	kept := &g.slots[place.Y][place.X]
	if !kept.filled || kept.land != l || kept.site != g.site || kept.tile != tile {
		*kept = slot{filled: true, land: l, site: g.site, tile: tile, props: l.appendProps(kept.props[:0], tile)}
		if g.site != nil {
			kept.props = slices.DeleteFunc(kept.props, func(p prop) bool { return g.site.Clears(p.foot) })
		}
	}
	return kept
}

// shows allows a few pixels for rounding and filters to read.
func (t *slot) shows(camera *paint.Camera) bool {
	return camera.Sees(paint.Pt(t.tile).Add(paint.XY(0.5, 0.5)).Mul(tileSize), tileSize/2+2*paint.ArtPixel)
}

func (g *Ground) paint(t *slot) {
	t.land.paintTile(t.tile, g.scratch)
	if t.site != nil {
		t.site.PaintOver(g.scratch, t.tile.Mul(tilePixels))
	}
	g.texture.SubImage(g.scratch.Rect.Add(placeOf(t.tile).Mul(tilePixels))).(*ebiten.Image).WritePixels(g.scratch.Pix)
	t.painted = true
}
