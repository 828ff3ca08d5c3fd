package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Pane is a coarse picture of the view, on part of an image. Its cells are fixed to the world, so it
// scrolls as smoothly as the camera does.
type Pane struct {
	*Batch
	Camera Camera
	Image  *ebiten.Image

	cell float64 // in world pixels
}

func NewPane(cell float64) *Pane {
	p := &Pane{cell: cell}
	p.Batch = NewBatch(&p.Camera)
	return p
}

// paneMargin is how many cells lie beyond the view on each side, for rounding and filters to read.
const paneMargin = 2

// Size is how many cells it takes to cover a view.
func (p *Pane) Size(view *Camera) image.Point {
	return image.Pt(int(2*view.Half.X/p.cell)+2*paneMargin+1, int(2*view.Half.Y/p.cell)+2*paneMargin+1)
}

// Aim lays the pane's image over a view.
func (p *Pane) Aim(view *Camera) {
	corner := view.Centre.Sub(view.Half).Mul(1 / p.cell)
	corner = Vec{math.Floor(corner.X) - paneMargin, math.Floor(corner.Y) - paneMargin}
	p.Camera = Camera{Centre: view.Centre, Half: view.Half, Scale: 1 / p.cell, origin: Pt(p.Image.Bounds().Min).Sub(corner)}
}

// Show adds the whole pane to a batch whose texture is the image that the pane is on.
func (p *Pane) Show(b *Batch, tint Color) {
	source := p.Image.Bounds()
	size := Pt(source.Size()).Mul(p.cell * b.camera.Scale)
	b.quad(source, b.camera.ToImage(p.Camera.ToWorld(Pt(source.Min))), Vec{size.X, 0}, Vec{0, size.Y}, tint)
}

// ShowStrip is Show for the part of the world between two ends, with their colours as its tint.
func (p *Pane) ShowStrip(b *Batch, from, to End) {
	for _, end := range [...]End{from, to} {
		side := to.At.Sub(from.At).Across()
		side = side.Mul(end.Width / 2 / side.Len())
		for _, at := range [...]Vec{end.At.Add(side), end.At.Sub(side)} {
			b.vertex(b.camera.ToImage(at), p.Camera.ToImage(at), end.Color)
		}
	}
	b.join()
}
