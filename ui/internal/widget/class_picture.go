package widget

import (
	"image"
	"image/color"

	"altair/data"
	"altair/ui/internal/canvas"
)

// The sides of a class's framed portrait, and of its face.
const (
	FramedPortraitSize = 34
	FaceSize           = 14
)

// DrawClassPicture draws a portrait or a face, as the row's height allows, and cuts it off the start of the row.
func DrawClassPicture(c *canvas.Canvas, row *image.Rectangle, class *data.Class, border color.RGBA) {
	if size := FramedPortraitSize; row.Dy() >= size {
		DrawPortrait(c, canvas.Centered(canvas.CutLeft(row, size), size, size), class, border)
	} else if row.Dy() >= FaceSize-1 {
		c.DrawSprite(canvas.CutLeft(row, FaceSize+2), "face/"+class.Look)
	}
}
