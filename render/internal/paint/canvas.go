package paint

import (
	"image"

	"altair/render/atlas"
)

// Canvas is one layer to draw on. Its shapes and its sprites may go to different batches, so that
// shapes can be as coarse as the art while sprites move by the screen's own pixels.
type Canvas struct {
	Shapes, Sprites *Batch

	whiteTexel Vec // a place on the atlas
	glow       image.Rectangle
	danger     *Color
}

// NewCanvas makes a canvas that paints whatever a sprite has of the danger ink in that colour.
func NewCanvas(a *atlas.Atlas, shapes, sprites *Batch, danger *Color) *Canvas {
	return &Canvas{
		Shapes: shapes, Sprites: sprites, danger: danger,
		whiteTexel: FromPoint(a.Sprite(atlas.Solid).Frames[0].Art.Min).Add(Vec{1.25, 1.25}),
		glow:       a.Sprite(atlas.Glow).Frames[0].Art,
	}
}

// addVertex adds a vertex of plain colour, at a place in the world.
func (c *Canvas) addVertex(at Vec, color Color) {
	c.Shapes.addVertex(c.Shapes.camera.ToImage(at), c.whiteTexel, color)
}
