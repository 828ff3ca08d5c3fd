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
	texture  *ebiten.Image
	scratch  *image.RGBA
	slots    [rows][columns]slot
	site     *walledmap.Site // nil on open land
	standing []prop          // tall and not drawn yet, the farthest last
}

func New() *Ground {
	bounds := image.Rect(0, 0, columns*tilePixels, rows*tilePixels)
	return &Ground{
		texture: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}),
		scratch: image.NewRGBA(image.Rect(0, 0, tilePixels, tilePixels)),
	}
}

// Draw lays the soil and what lies on it. What stands is left to DrawBehind.
func (g *Ground) Draw(s *layer.Stage) {
	l := land{paint.Seed(s.World.Run.Seed)}
	g.site = walledmap.SiteOf(s.World, g.site)
	first, last := cellsInView(&s.Camera, tileSize)
	g.standing = g.standing[:0]
	spare := paintedAhead
	for y := first.Y - 1; y <= last.Y+2; y++ { // a tree reaches two tiles up
		for x := first.X - 1; x <= last.X+1; x++ {
			tile := g.load(l, image.Pt(x, y))
			if !tile.painted && (spare > 0 || tile.shows(&s.Camera)) {
				g.paint(tile)
				spare--
			}
			for _, p := range tile.props {
				if p.tall {
					g.standing = append(g.standing, p)
				} else {
					p.lie(s)
				}
			}
		}
	}
	slices.SortStableFunc(g.standing, func(a, b prop) int { return cmp.Compare(b.foot.Y, a.foot.Y) })
	g.cover(s.Soil(), s.GroundTint())
	if g.site != nil {
		g.site.Draw(s)
	}
}

// DrawBehind draws the tall props that have not been drawn yet and stand farther off than a depth.
func (g *Ground) DrawBehind(s *layer.Stage, depth float64) {
	if g.site != nil {
		g.site.DrawBehind(s, depth)
	}
	for last := len(g.standing) - 1; last >= 0 && g.standing[last].foot.Y < depth; last-- {
		g.standing[last].stand(s)
		g.standing = g.standing[:last]
	}
}

// cellsInView is the corners of what shows of a grid of squares of that size.
func cellsInView(camera *paint.Camera, size float64) (first, last image.Point) {
	cellAt := func(p paint.Vec) image.Point { return image.Pt(int(math.Floor(p.X/size)), int(math.Floor(p.Y/size))) }
	return cellAt(camera.Centre.Sub(camera.Half)), cellAt(camera.Centre.Add(camera.Half))
}

func (g *Ground) cover(pane *paint.Pane, tint paint.Color) {
	size := pane.Image.Bounds().Size()
	corner := pane.Camera.ToWorld(paint.Vec{}).Mul(1.0 / paint.ArtPixel)
	corner = paint.XY(math.Mod(corner.X, columns*tilePixels), math.Mod(corner.Y, rows*tilePixels))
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
	pane.Image.DrawTriangles32(vertices[:], []uint32{0, 1, 2, 1, 3, 2}, g.texture, &options)
}
