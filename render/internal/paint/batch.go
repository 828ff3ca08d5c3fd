package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Camera maps world pixels to the pixels of an image.
type Camera struct {
	Center   Vec
	HalfSize Vec     // of the visible area, in world pixels
	Scale    float64 // image pixels per world pixel
	origin   Vec     // where the world's origin falls on the image
}

// MaxViewSize is the largest area of the world that any image shows.
var MaxViewSize = Vec{3200, 2000}

// NewCamera covers the image with a view, cropping what doesn't fit. If that would crop too much to play, it shows more than the
// view instead.
func NewCamera(center, imageSize, view Vec) Camera {
	const keptWidth, keptHeight = 0.6, 0.74
	scale := min(imageSize.X/(keptWidth*view.X), imageSize.Y/(keptHeight*view.Y), max(imageSize.X/view.X, imageSize.Y/view.Y))
	scale = max(scale, imageSize.X/MaxViewSize.X, imageSize.Y/MaxViewSize.Y)
	return Camera{
		Center: center, HalfSize: imageSize.Mul(0.5 / scale), Scale: scale,
		origin: roundVec(imageSize.Mul(0.5)).Sub(roundVec(center.Mul(scale))),
	}
}

func (c *Camera) ToImage(p Vec) Vec { return p.Mul(c.Scale).Add(c.origin) }

func (c *Camera) ToWorld(p Vec) Vec { return p.Sub(c.origin).Mul(1 / c.Scale) }

// toImageSnapped rounds to a whole pixel, which keeps sprites crisp. It rounds the same way as the origin, so whatever the camera
// follows doesn't jitter.
func (c *Camera) toImageSnapped(p Vec) Vec { return roundVec(p.Mul(c.Scale)).Add(c.origin) }

// InView reports whether a position is within margin of the view.
func (c *Camera) InView(p Vec, margin float64) bool {
	return math.Abs(p.X-c.Center.X) <= c.HalfSize.X+margin && math.Abs(p.Y-c.Center.Y) <= c.HalfSize.Y+margin
}

func roundVec(v Vec) Vec { return Vec{math.Floor(v.X + 0.5), math.Floor(v.Y + 0.5)} }

// Batch collects triangles on one texture, and draws them in one call.
type Batch struct {
	Vertices []ebiten.Vertex
	indices  []uint32
	camera   *Camera
}

// NewBatch makes a batch that uses the camera, and follows later changes to it.
func NewBatch(camera *Camera) *Batch { return &Batch{camera: camera} }

// Flush draws the triangles and empties the batch.
func (b *Batch) Flush(dst, texture *ebiten.Image, filter ebiten.Filter, blend ebiten.Blend) {
	if len(b.indices) == 0 {
		return
	}
	options := ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: filter, Blend: blend, DisableMipmaps: true,
	}
	dst.DrawTriangles32(b.Vertices, b.indices, texture, &options)
	b.Vertices, b.indices = b.Vertices[:0], b.indices[:0]
}

// addVertex writes in place, which is much faster than building a vertex and copying it.
func (b *Batch) addVertex(on, source Vec, color Color) {
	b.Vertices = append(b.Vertices, ebiten.Vertex{})
	v := &b.Vertices[len(b.Vertices)-1]
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(on.X), float32(on.Y), float32(source.X), float32(source.Y)
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = color.R, color.G, color.B, color.A
}

// joinLastQuad makes a quadrilateral of the last two pairs of vertices.
func (b *Batch) joinLastQuad() {
	i := uint32(len(b.Vertices)) - 4
	b.indices = append(b.indices, i, i+1, i+2, i+1, i+3, i+2)
}

// addQuad maps part of the texture on to a parallelogram, given in image pixels.
func (b *Batch) addQuad(source image.Rectangle, corner, across, down Vec, color Color) {
	from, to := FromPoint(source.Min), FromPoint(source.Max)
	b.addVertex(corner, from, color)
	b.addVertex(corner.Add(across), Vec{to.X, from.Y}, color)
	b.addVertex(corner.Add(down), Vec{from.X, to.Y}, color)
	b.addVertex(corner.Add(across).Add(down), to, color)
	b.joinLastQuad()
}

// Buffer is a low-resolution picture of the view, on part of an image. Its cells are aligned to the world, so it scrolls as smoothly
// as the camera.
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

// bufferMargin is the number of extra cells on each side of the view, for rounding and filtering.
const bufferMargin = 2

// SizeFor is how many cells it takes to cover a view.
func (buf *Buffer) SizeFor(view *Camera) image.Point {
	return image.Pt(int(2*view.HalfSize.X/buf.cellSize)+2*bufferMargin+1, int(2*view.HalfSize.Y/buf.cellSize)+2*bufferMargin+1)
}

// AlignTo positions the buffer over a view.
func (buf *Buffer) AlignTo(view *Camera) {
	corner := view.Center.Sub(view.HalfSize).Mul(1 / buf.cellSize)
	corner = Vec{math.Floor(corner.X) - bufferMargin, math.Floor(corner.Y) - bufferMargin}
	origin := FromPoint(buf.Image.Bounds().Min).Sub(corner)
	buf.Camera = Camera{Center: view.Center, HalfSize: view.HalfSize, Scale: 1 / buf.cellSize, origin: origin}
}

// AddToBatch adds the whole buffer to a batch whose texture is the image that the buffer is on.
func (buf *Buffer) AddToBatch(b *Batch, tint Color) { buf.AddShiftedToBatch(b, Vec{}, tint) }

// AddShiftedToBatch is AddToBatch with an offset in world pixels.
func (buf *Buffer) AddShiftedToBatch(b *Batch, shift Vec, tint Color) {
	source := buf.Image.Bounds()
	size := FromPoint(source.Size()).Mul(buf.cellSize * b.camera.Scale)
	b.addQuad(source, b.camera.ToImage(buf.Camera.ToWorld(FromPoint(source.Min)).Add(shift)), Vec{size.X, 0}, Vec{0, size.Y}, tint)
}

// AddStripToBatch is AddToBatch for the strip of the world between two ends, tinted with their colours.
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
