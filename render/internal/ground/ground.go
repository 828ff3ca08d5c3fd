// Package ground draws the endless land. Every pixel and prop is a function of the run's seed
// and the place, so all players see the same land, and it never repeats.
package ground

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// The cache holds this many tiles, and wraps round as the camera moves.
const columns, rows = 32, 16

// Ground remembers the tiles around the camera.
type Ground struct {
	texture *ebiten.Image
	scratch *image.RGBA
	slots   [rows][columns]slot
}

type slot struct {
	filled bool
	land   land
	tile   image.Point
	props  []prop
}

func New() *Ground {
	bounds := image.Rect(0, 0, columns*tilePixels, rows*tilePixels)
	return &Ground{
		texture: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}),
		scratch: image.NewRGBA(image.Rect(0, 0, tilePixels, tilePixels)),
	}
}

// Draw covers the screen with soil, and puts the props on the stage's floor, beneath all action.
func (g *Ground) Draw(screen *ebiten.Image, s *stage.Stage) {
	l := land{paint.Seed(s.World.Run.Seed)}
	first, last := cellsInView(&s.Camera, tileSize)
	for y := first.Y - 1; y <= last.Y+2; y++ { // a tree reaches two tiles up
		for x := first.X - 1; x <= last.X+1; x++ {
			for _, p := range g.load(l, image.Pt(x, y)).props {
				p.draw(s)
			}
		}
	}
	g.cover(screen, &s.Camera, s.GroundTint())
}

// cellsInView is the corners of what shows of a grid of squares of that size.
func cellsInView(camera *paint.Camera, size float64) (first, last image.Point) {
	cellAt := func(p paint.Vec) image.Point { return image.Pt(int(math.Floor(p.X/size)), int(math.Floor(p.Y/size))) }
	return cellAt(camera.Centre.Sub(camera.Half)), cellAt(camera.Centre.Add(camera.Half))
}

func (g *Ground) load(l land, tile image.Point) *slot {
	place := tile.Mod(image.Rect(0, 0, columns, rows))
	kept := &g.slots[place.Y][place.X]
	if !kept.filled || kept.land != l || kept.tile != tile {
		*kept = slot{filled: true, land: l, tile: tile, props: l.appendProps(kept.props[:0], tile)}
		l.paintTile(tile, g.scratch)
		g.texture.SubImage(g.scratch.Rect.Add(place.Mul(tilePixels))).(*ebiten.Image).WritePixels(g.scratch.Pix)
	}
	return kept
}

func (g *Ground) cover(screen *ebiten.Image, camera *paint.Camera, tint paint.Color) {
	corner := camera.ToWorld(paint.Vec{}).Mul(1.0 / paint.ArtPixel)
	corner = paint.XY(math.Mod(corner.X, columns*tilePixels), math.Mod(corner.Y, rows*tilePixels))
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		on := paint.XY(float64(i%2*screen.Bounds().Dx()), float64(i/2*screen.Bounds().Dy()))
		source := corner.Add(on.Mul(1 / (paint.ArtPixel * camera.Scale)))
		vertices[i] = ebiten.Vertex{
			DstX: float32(on.X), DstY: float32(on.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
			ColorR: tint.R, ColorG: tint.G, ColorB: tint.B, ColorA: 1,
		}
	}
	options := ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat, Blend: ebiten.BlendCopy}
	screen.DrawTriangles32(vertices[:], []uint32{0, 1, 2, 1, 3, 2}, g.texture, &options)
}
