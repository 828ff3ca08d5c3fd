// Package ground draws the ground, the rules' terrain and the weather, with package walledmap's walls on top. Every pixel and prop
// is a function of the run's seed, the position and the terrain, so all players see the same ground.
//
// Start with Ground.Draw. It mirrors the terrain near the camera in a grid of cells (cells.go), and caches the ground's pixels in
// square patches (patch.go). edges.go decides which floor or wall a pixel belongs to, and painters.go and soil.go colour it.
// standing.go puts sprites on solid cells, and props.go scatters the rest. assets/looks/ground.toml describes the looks.
package ground

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
	"altair/render/internal/walledmap"
)

// Ground caches the patches around the camera.
type Ground struct {
	// Storm raises the weather from calm, at 0, to its storm, at 1. It may change between frames.
	Storm float64

	landscape     landscape
	cells         cellGrid
	painter       patchPainter
	texture       *ebiten.Image
	crests, swell *ebiten.Image // nil until something shimmers
	scratch       *image.RGBA
	slots         [cacheRows][cacheColumns]cachedPatch
	outdated      []*cachedPatch      // not painted as they should be, in this frame
	walledMap     *walledmap.Renderer // nil on open land
	tallProps     []tallProp          // not drawn yet in this frame, farthest last
	blown         []paint.Vec         // how much farther storms have carried each kind of weather than calm wind would
}

func New() *Ground {
	bounds := image.Rect(0, 0, cacheColumns*patchPixels, cacheRows*patchPixels)
	return &Ground{
		texture: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}),
		scratch: image.NewRGBA(image.Rect(0, 0, patchPixels, patchPixels)),
	}
}

// Draw draws the ground and flat props. Tall props are left for DrawBehind.
func (g *Ground) Draw(dc *layer.Context, land *Land, walls *walledmap.Looks) {
	g.walledMap = walledmap.RendererFor(dc.World, walls, g.walledMap)
	g.drawTerrain(dc, land, tilesOf(dc.World))
	if g.walledMap != nil {
		g.walledMap.Draw(dc)
	}
	g.drawFireflies(dc)
}

// patchMargin is how many patches beyond the view are kept ready. There are more below it, where the top of a tree reaches in.
var patchMargin = image.Rect(-1, -1, 2, 3)

func (g *Ground) drawTerrain(dc *layer.Context, land *Land, tiles tileSource) {
	if next := (landscape{seed: paint.Seed(dc.World.Run.Seed), Land: land}); next != g.landscape || g.cells.hasTerrain != (tiles != nil) {
		g.landscape = next
		g.cells.forget()
	}
	first, last := squaresInView(&dc.Camera, patchSize)
	patches := image.Rectangle{Min: first.Add(patchMargin.Min), Max: last.Add(patchMargin.Max)}
	g.cells.update(tiles, g.landscape, cellsAffecting(patches), dc.Delta)
	g.updatePatches(&dc.Camera, patches, dc.Delta)

	g.tallProps = g.tallProps[:0]
	shimmers := false
	for y := patches.Min.Y; y < patches.Max.Y; y++ {
		for x := patches.Min.X; x < patches.Max.X; x++ {
			patch := g.slot(image.Pt(x, y))
			g.drawProps(dc, patch)
			shimmers = shimmers || patch.shimmers
		}
	}
	if tiles != nil {
		g.drawCells(dc)
	}
	slices.SortStableFunc(g.tallProps, func(a, b tallProp) int { return cmp.Compare(b.depth, a.depth) })

	blend := ebiten.BlendCopy
	if shimmers {
		g.drawShimmer(dc.GroundBuffer(), dc.GroundTint(), dc.Time)
		blend = ebiten.BlendSourceOver
	}
	fillRepeating(dc.GroundBuffer(), g.texture, paint.Vec{}, dc.GroundTint(), blend)
}

func (g *Ground) drawProps(dc *layer.Context, patch *cachedPatch) {
	for i := range patch.litter {
		patch.litter[i].draw(dc, g.landscape.looks.lamps[patch.litter[i].sprite])
	}
	if p := patch.decoration; p.sprite != nil {
		tall := tallProp{prop: p, frame: p.pose().Frame, depth: p.foot.Y, tint: tallTint, opacity: 1}
		if g.landscape.looks.lamps[p.sprite] == nil {
			tall.opacity = p.decorationOpacity(dc)
		}
		g.tallProps = append(g.tallProps, tall)
	}
}

// DrawBehind draws the tall props that are farther away than depth and have not been drawn yet.
func (g *Ground) DrawBehind(dc *layer.Context, depth float64) {
	if g.walledMap != nil {
		g.walledMap.DrawBehind(dc, depth)
	}
	for last := len(g.tallProps) - 1; last >= 0 && g.tallProps[last].depth < depth; last-- {
		g.tallProps[last].draw(dc, g.landscape.looks.lamps[g.tallProps[last].sprite])
		g.tallProps = g.tallProps[:last]
	}
}

// squaresInView returns the first and last visible squares of a grid of that size.
func squaresInView(camera *paint.Camera, size float64) (first, last image.Point) {
	squareAt := func(p paint.Vec) image.Point { return image.Pt(int(math.Floor(p.X/size)), int(math.Floor(p.Y/size))) }
	return squareAt(camera.Center.Sub(camera.HalfSize)), squareAt(camera.Center.Add(camera.HalfSize))
}
