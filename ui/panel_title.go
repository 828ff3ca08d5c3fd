package ui

import (
	"image"

	"altair/ui/internal/canvas"
)

func drawPanelTitle(c *canvas.Canvas, box *image.Rectangle, title string) {
	c.Text(canvas.CutTop(box, 11), canvas.Heading.In(canvas.Gold), title)
	c.Rule(canvas.CutTop(box, 7))
}
