package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Buffer is a coarse picture of the view, on part of an image. Its cells are fixed to the world, so it
// scrolls as smoothly as the camera does.
type Buffer struct {
	*Batch
	Camera Camera
	Image  *ebiten.Image

	cellSize float64 // in world pixels
}

func NewBuffer(cell float64) *Buffer {
	buf := &Buffer{cellSize: cell}
	buf.Batch = NewBatch(&buf.Camera)
	return buf
}

// bufferMargin is how many cells lie beyond the view on each side, for rounding and filters to read.
const bufferMargin = 2

// SizeFor is how many cells it takes to cover a view.
func (buf *Buffer) SizeFor(view *Camera) image.Point {
	return image.Pt(int(2*view.HalfSize.X/buf.cellSize)+2*bufferMargin+1, int(2*view.HalfSize.Y/buf.cellSize)+2*bufferMargin+1)
}

// AlignTo lays the pane's image over a view.
func (buf *Buffer) AlignTo(view *Camera) {
	corner := view.Center.Sub(view.HalfSize).Mul(1 / buf.cellSize)
	corner = Vec{math.Floor(corner.X) - bufferMargin, math.Floor(corner.Y) - bufferMargin}
	buf.Camera = Camera{Center: view.Center, HalfSize: view.HalfSize, Scale: 1 / buf.cellSize, origin: FromPoint(buf.Image.Bounds().Min).Sub(corner)}
}

// AddToBatch adds the whole pane to a batch whose texture is the image that the pane is on.
func (buf *Buffer) AddToBatch(b *Batch, tint Color) {
	source := buf.Image.Bounds()
	size := FromPoint(source.Size()).Mul(buf.cellSize * b.camera.Scale)
	b.addQuad(source, b.camera.ToImage(buf.Camera.ToWorld(FromPoint(source.Min))), Vec{size.X, 0}, Vec{0, size.Y}, tint)
}

// AddStripToBatch is Show for the part of the world between two ends, with their colours as its tint.
func (buf *Buffer) AddStripToBatch(b *Batch, from, to LineEnd) {
	for _, end := range [...]LineEnd{from, to} {
		side := to.Pos.Sub(from.Pos).Perp()
		side = side.Mul(end.Width / 2 / side.Len())
		for _, at := range [...]Vec{end.Pos.Add(side), end.Pos.Sub(side)} {
			b.addVertex(b.camera.ToImage(at), buf.Camera.ToImage(at), end.Color)
		}
	}
	b.joinLastQuad()
}
