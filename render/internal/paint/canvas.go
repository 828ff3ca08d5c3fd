package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
)

// Canvas gathers triangles on the atlas, and draws them in one call.
type Canvas struct {
	camera   *Camera
	texture  *ebiten.Image
	white    Vec // a place on the texture
	glow     image.Rectangle
	vertices []ebiten.Vertex
	indices  []uint32
}

// NewCanvas makes a canvas that sees through the camera, wherever that later moves.
func NewCanvas(a *atlas.Atlas, camera *Camera) *Canvas {
	return &Canvas{
		camera: camera, texture: a.Image(),
		white: vecOf(a.Sprite(atlas.Solid).Frames[0].Art.Min).Add(Vec{1.25, 1.25}),
		glow:  a.Sprite(atlas.Glow).Frames[0].Art,
	}
}

// Flush draws what has been gathered, and empties the canvas.
func (c *Canvas) Flush(onto *ebiten.Image, filter ebiten.Filter) {
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: filter, DisableMipmaps: true}
	onto.DrawTriangles32(c.vertices, c.indices, c.texture, &options)
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

func (c *Canvas) vertex(on, source Vec, color Color) {
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: float32(on.X), DstY: float32(on.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: color.R, ColorG: color.G, ColorB: color.B, ColorA: color.A,
	})
}

// join makes a quadrilateral of the last two pairs of vertices.
func (c *Canvas) join() {
	i := uint32(len(c.vertices)) - 4
	c.indices = append(c.indices, i, i+1, i+2, i+1, i+3, i+2)
}

// quad lays part of the texture on a parallelogram, which is given in the image's pixels.
func (c *Canvas) quad(source image.Rectangle, corner, across, down Vec, color Color) {
	from, to := vecOf(source.Min), vecOf(source.Max)
	c.vertex(corner, from, color)
	c.vertex(corner.Add(across), Vec{to.X, from.Y}, color)
	c.vertex(corner.Add(down), Vec{from.X, to.Y}, color)
	c.vertex(corner.Add(across).Add(down), to, color)
	c.join()
}

// point adds a vertex of plain colour, at a place in the world.
func (c *Canvas) point(at Vec, color Color) { c.vertex(c.camera.ToImage(at), c.white, color) }

func vecOf(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }
