// Package ground draws the endless open ground, with package walledmap's walls on top. Every pixel and prop is a function of the
// run's seed and the position, so all players see the same ground, and it never repeats.
//
// Start with Ground.Draw, which caches the tiles near the camera. terrain.go and props.go generate a tile from the regions in
// assets/looks/ground.toml.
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

// Ground caches the tiles around the camera.
type Ground struct {
	terrain   terrain
	texture   *ebiten.Image
	scratch   *image.RGBA
	slots     [cacheRows][cacheColumns]cachedTile
	walledMap *walledmap.Renderer // nil on open land
	tallProps []prop              // not drawn yet in this frame, farthest last
}

func New() *Ground {
	bounds := image.Rect(0, 0, cacheColumns*tilePixels, cacheRows*tilePixels)
	return &Ground{
		texture: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}),
		scratch: image.NewRGBA(image.Rect(0, 0, tilePixels, tilePixels)),
	}
}

// Draw draws the ground and flat props. Tall props are left for DrawBehind.
func (g *Ground) Draw(dc *layer.Context, land *Land, walls *walledmap.Looks) {
	g.terrain, g.walledMap = terrain{paint.Seed(dc.World.Run.Seed), land}, walledmap.RendererFor(dc.World, walls, g.walledMap)
	first, last := cellsInView(&dc.Camera, tileSize)
	g.tallProps = g.tallProps[:0]
	budget, tint := prepaintPerFrame, dc.GroundTint()
	for y := first.Y - 1; y <= last.Y+2; y++ { // a tree reaches two tiles up
		for x := first.X - 1; x <= last.X+1; x++ {
			tile := g.loadTile(image.Pt(x, y))
			if !tile.painted && (budget > 0 || tile.isVisible(&dc.Camera)) {
				g.paintTile(tile)
				budget--
			}
			for _, p := range tile.props {
				if p.tall {
					g.tallProps = append(g.tallProps, p)
				} else {
					p.drawFlat(dc, flatTint.Mul(tint))
				}
			}
		}
	}
	slices.SortStableFunc(g.tallProps, func(a, b prop) int { return cmp.Compare(b.foot.Y, a.foot.Y) })
	g.drawTexture(dc.GroundBuffer(), tint)
	if g.walledMap != nil {
		g.walledMap.Draw(dc)
	}
	g.drawFireflies(dc)
}

// DrawBehind draws the tall props that are farther away than depth and have not been drawn yet.
func (g *Ground) DrawBehind(dc *layer.Context, depth float64) {
	if g.walledMap != nil {
		g.walledMap.DrawBehind(dc, depth)
	}
	for last := len(g.tallProps) - 1; last >= 0 && g.tallProps[last].foot.Y < depth; last-- {
		g.tallProps[last].drawTall(dc, g.terrain.lamps[g.tallProps[last].sprite])
		g.tallProps = g.tallProps[:last]
	}
}

// cellsInView returns the first and last visible cells of a grid of that size.
func cellsInView(camera *paint.Camera, size float64) (first, last image.Point) {
	cellAt := func(p paint.Vec) image.Point { return image.Pt(int(math.Floor(p.X/size)), int(math.Floor(p.Y/size))) }
	return cellAt(camera.Center.Sub(camera.HalfSize)), cellAt(camera.Center.Add(camera.HalfSize))
}

func (g *Ground) drawTexture(buffer *paint.Buffer, tint paint.Color) {
	size := buffer.Image.Bounds().Size()
	corner := buffer.Camera.ToWorld(paint.Vec{}).Mul(1.0 / paint.ArtPixel)
	corner = paint.XY(math.Mod(corner.X, cacheColumns*tilePixels), math.Mod(corner.Y, cacheRows*tilePixels))
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		on := paint.XY(float64(i%2*size.X), float64(i/2*size.Y))
		source := corner.Add(on)
		vertices[i] = ebiten.Vertex{
			DstX: float32(on.X), DstY: float32(on.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
			ColorR: tint.R, ColorG: tint.G, ColorB: tint.B, ColorA: 1,
		}
	}
	options := ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat, Blend: ebiten.BlendCopy}
	buffer.Image.DrawTriangles32(vertices[:], []uint32{0, 1, 2, 1, 3, 2}, g.texture, &options)
}

const (
	// The cache holds this many tiles, which is more than paint.MaxViewSize needs, and wraps around as the camera moves.
	cacheColumns, cacheRows = 56, 40
	// prepaintPerFrame is how many tiles a frame paints before they are visible. Painting is slow, and a whole row of tiles comes into
	// view at once.
	prepaintPerFrame = 3
)

type cachedTile struct {
	terrain   terrain // zero in a slot that has not been used
	walledMap *walledmap.Renderer
	tile      image.Point
	props     []prop
	painted   bool // the texture has its pixels
}

func cacheIndex(tile image.Point) image.Point {
	return tile.Mod(image.Rect(0, 0, cacheColumns, cacheRows))
}

// loadTile returns a tile's cache slot, with its props. Its pixels may not be painted yet.
func (g *Ground) loadTile(tile image.Point) *cachedTile {
	place := cacheIndex(tile)
	cached := &g.slots[place.Y][place.X]
	if cached.terrain != g.terrain || cached.walledMap != g.walledMap || cached.tile != tile {
		*cached = cachedTile{terrain: g.terrain, walledMap: g.walledMap, tile: tile, props: g.terrain.appendProps(cached.props[:0], tile)}
		if g.walledMap != nil {
			cached.props = slices.DeleteFunc(cached.props, func(p prop) bool { return g.walledMap.BlocksProp(p.foot) })
		}
	}
	return cached
}

// isVisible allows a margin for rounding and filtering.
func (t *cachedTile) isVisible(camera *paint.Camera) bool {
	return camera.InView(paint.FromPoint(t.tile).Add(paint.XY(0.5, 0.5)).Mul(tileSize), tileSize/2+2*paint.ArtPixel)
}

func (g *Ground) paintTile(t *cachedTile) {
	t.terrain.paintTile(t.tile, g.scratch)
	if t.walledMap != nil {
		t.walledMap.PaintOntoGround(g.scratch, t.tile.Mul(tilePixels))
	}
	g.texture.SubImage(g.scratch.Rect.Add(cacheIndex(t.tile).Mul(tilePixels))).(*ebiten.Image).WritePixels(g.scratch.Pix)
	t.painted = true
}
