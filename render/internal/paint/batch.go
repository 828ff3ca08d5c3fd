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
func (b *Batch) Flush(onto, texture *ebiten.Image, filter ebiten.Filter, blend ebiten.Blend) {
	if len(b.indices) == 0 {
		return
	}
	options := ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: filter, Blend: blend, DisableMipmaps: true,
	}
	onto.DrawTriangles32(b.Vertices, b.indices, texture, &options)
	b.Vertices, b.indices = b.Vertices[:0], b.indices[:0]
}

// vertex is written in place, which is far quicker than building one and copying it.
func (b *Batch) vertex(on, source Vec, color Color) {
	b.Vertices = append(b.Vertices, ebiten.Vertex{})
	v := &b.Vertices[len(b.Vertices)-1]
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(on.X), float32(on.Y), float32(source.X), float32(source.Y)
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = color.R, color.G, color.B, color.A
}

// join makes a quadrilateral of the last two pairs of vertices.
func (b *Batch) join() {
	i := uint32(len(b.Vertices)) - 4
	b.indices = append(b.indices, i, i+1, i+2, i+1, i+3, i+2)
}

// quad lays part of the texture on a parallelogram, which is given in the image's pixels.
func (b *Batch) quad(source image.Rectangle, corner, across, down Vec, color Color) {
	from, to := Pt(source.Min), Pt(source.Max)
	b.vertex(corner, from, color)
	b.vertex(corner.Add(across), Vec{to.X, from.Y}, color)
	b.vertex(corner.Add(down), Vec{from.X, to.Y}, color)
	b.vertex(corner.Add(across).Add(down), to, color)
	b.join()
}
