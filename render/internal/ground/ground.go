// Package ground draws the endless land, and has package walled build on it. Every pixel and prop is
// a function of the run's seed and the place, so all players see the same land, and it never repeats.
//
// Start with Ground.Draw. tiles.go keeps what is near the camera, land.go and props.go work out a
// tile, and region.go has the colours and props of each kind of country.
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

// Ground remembers the tiles around the camera.
type Ground struct {
	terrain   terrain
	texture   *ebiten.Image
	scratch   *image.RGBA
	slots     [cacheRows][cacheColumns]cachedTile
	walledMap *walledmap.Renderer // nil on open land
	tallProps []prop              // tall and not drawn yet, the farthest last
}

func New() *Ground {
	bounds := image.Rect(0, 0, cacheColumns*tilePixels, cacheRows*tilePixels)
	return &Ground{
		texture: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}),
		scratch: image.NewRGBA(image.Rect(0, 0, tilePixels, tilePixels)),
	}
}

// Draw lays the soil and what lies on it. What stands is left to DrawBehind.
func (g *Ground) Draw(dc *layer.Context, land *Land, walls *walledmap.Looks) {
	g.terrain, g.walledMap = terrain{paint.Seed(dc.World.Run.Seed), land}, walledmap.RendererFor(dc.World, walls, g.walledMap)
	first, last := cellsInView(&dc.Camera, tileSize)
	g.tallProps = g.tallProps[:0]
	budget := prepaintPerFrame
	for y := first.Y - 1; y <= last.Y+2; y++ { // a tree reaches two tiles up
		for x := first.X - 1; x <= last.X+1; x++ {
			tile := g.loadTile(g.terrain, image.Pt(x, y))
			if !tile.painted && (budget > 0 || tile.isVisible(&dc.Camera)) {
				g.paintTile(tile)
				budget--
			}
			for _, p := range tile.props {
				if p.tall {
					g.tallProps = append(g.tallProps, p)
				} else {
					p.drawFlat(dc)
				}
			}
		}
	}
	slices.SortStableFunc(g.tallProps, func(a, b prop) int { return cmp.Compare(b.foot.Y, a.foot.Y) })
	g.drawTexture(dc.GroundBuffer(), dc.GroundTint())
	if g.walledMap != nil {
		g.walledMap.Draw(dc)
	}
	g.drawFireflies(dc)
}

// DrawBehind draws the tall props that have not been drawn yet and stand farther off than a depth.
func (g *Ground) DrawBehind(dc *layer.Context, depth float64) {
	if g.walledMap != nil {
		g.walledMap.DrawBehind(dc, depth)
	}
	for last := len(g.tallProps) - 1; last >= 0 && g.tallProps[last].foot.Y < depth; last-- {
		g.tallProps[last].drawTall(dc, g.terrain.lamps[g.tallProps[last].sprite])
		g.tallProps = g.tallProps[:last]
	}
}

// cellsInView is the corners of what shows of a grid of squares of that size.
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
