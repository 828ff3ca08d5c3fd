package ground

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
	"altair/render/internal/walledmap"
)

const (
	// The cache holds this many patches, which is more than paint.MaxViewSize needs, and wraps around as the camera moves.
	cacheColumns, cacheRows = 56, 40
	// Painting is slow, and a whole row of patches comes into view at once. So a frame paints a few before they are visible, and
	// repaints only a few of those whose terrain has changed.
	prepaintPerFrame, repaintPerFrame = 3, 8
	// repaintPerSecond lets a long frame repaint more, or on a slow machine the tide would come in square by square.
	repaintPerSecond = 60 * repaintPerFrame
)

type cachedPatch struct {
	patchKey
	litter     []flatProp
	decoration prop
	shimmers   bool

	signature, paintedSignature uint64
	checkedFrame                int // when signature was last known to be right
	paintedFrame                int // 0 until the texture has its pixels
}

// patchKey is what a patch depends on, besides the terrain's cells.
type patchKey struct {
	landscape  landscape
	walledMap  *walledmap.Renderer
	hasTerrain bool
	pos        image.Point
}

func cacheIndex(patch image.Point) image.Point {
	return patch.Mod(image.Rect(0, 0, cacheColumns, cacheRows))
}

func (g *Ground) slot(patch image.Point) *cachedPatch {
	place := cacheIndex(patch)
	return &g.slots[place.Y][place.X]
}

// updatePatches paints each patch that has come into view, and as many others as the frame has time for.
func (g *Ground) updatePatches(camera *paint.Camera, patches image.Rectangle, seconds float64) {
	g.outdated = g.outdated[:0]
	budget := prepaintPerFrame
	for y := patches.Min.Y; y < patches.Max.Y; y++ {
		for x := patches.Min.X; x < patches.Max.X; x++ {
			switch patch := g.loadPatch(image.Pt(x, y)); {
			case patch.paintedFrame == 0 && (budget > 0 || patch.isVisible(camera)):
				g.paintPatch(patch)
				budget--
			case patch.paintedFrame != 0 && patch.signature != patch.paintedSignature:
				g.outdated = append(g.outdated, patch)
			}
		}
	}
	slices.SortStableFunc(g.outdated, func(a, b *cachedPatch) int { return cmp.Compare(a.paintedFrame, b.paintedFrame) })
	limit := max(repaintPerFrame, int(repaintPerSecond*seconds))
	for _, patch := range g.outdated[:min(len(g.outdated), limit)] {
		g.placeProps(patch)
		g.paintPatch(patch)
	}
}

// loadPatch returns a patch's cache slot, with its props. Its pixels may not be painted yet.
func (g *Ground) loadPatch(pos image.Point) *cachedPatch {
	patch := g.slot(pos)
	if key := (patchKey{g.landscape, g.walledMap, g.cells.hasTerrain, pos}); patch.patchKey != key {
		*patch = cachedPatch{patchKey: key, litter: patch.litter, checkedFrame: -1}
		g.placeProps(patch)
	}
	if g.cells.changed || patch.checkedFrame != g.cells.frame-1 {
		patch.signature = g.cells.signature(pos)
	}
	patch.checkedFrame = g.cells.frame
	return patch
}

func (g *Ground) placeProps(patch *cachedPatch) {
	patch.litter = g.landscape.appendLitter(patch.litter[:0], patch.pos, &g.cells)
	if !patch.hasTerrain {
		patch.decoration = g.landscape.decoration(patch.pos)
	}
	if g.walledMap != nil {
		patch.litter = slices.DeleteFunc(patch.litter, func(p flatProp) bool { return g.walledMap.BlocksProp(p.foot) })
		if g.walledMap.BlocksProp(patch.decoration.foot) {
			patch.decoration = prop{}
		}
	}
}

// isVisible allows a margin for rounding and filtering.
func (p *cachedPatch) isVisible(camera *paint.Camera) bool {
	return camera.InView(paint.FromPoint(p.pos).Add(paint.XY(0.5, 0.5)).Mul(patchSize), patchSize/2+2*paint.ArtPixel)
}

func (g *Ground) paintPatch(patch *cachedPatch) {
	patch.shimmers = g.painter.paint(g.landscape, &g.cells, patch.pos, g.scratch)
	if g.walledMap != nil {
		g.walledMap.PaintOntoGround(g.scratch, patch.pos.Mul(patchPixels))
	}
	g.texture.SubImage(g.scratch.Rect.Add(cacheIndex(patch.pos).Mul(patchPixels))).(*ebiten.Image).WritePixels(g.scratch.Pix)
	patch.paintedFrame, patch.paintedSignature = g.cells.frame, patch.signature
}
