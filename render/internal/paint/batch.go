package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Batch gathers triangles on one texture, and draws them in one call.
type Batch struct {
	Vertices []ebiten.Vertex
	indices  []uint32
	camera   *Camera
}

// NewBatch makes a batch that sees through the camera, wherever that later moves.
func NewBatch(camera *Camera) *Batch { return &Batch{camera: camera} }

// Flush draws what has been gathered, and empties the batch.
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

// addVertex is written in place, which is far quicker than building one and copying it.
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

// addQuad lays part of the texture on a parallelogram, which is given in the image's pixels.
func (b *Batch) addQuad(source image.Rectangle, corner, across, down Vec, color Color) {
	from, to := FromPoint(source.Min), FromPoint(source.Max)
	b.addVertex(corner, from, color)
	b.addVertex(corner.Add(across), Vec{to.X, from.Y}, color)
	b.addVertex(corner.Add(down), Vec{from.X, to.Y}, color)
	b.addVertex(corner.Add(across).Add(down), to, color)
	b.joinLastQuad()
}
