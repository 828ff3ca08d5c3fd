package summary

import (
	"image"

	"altair/ui/internal/canvas"
)

const (
	titleHeight = 15
	itemHeight  = 11
)

// drawTitle heads a panel, with a remark to the right.
func drawTitle(c *canvas.Canvas, box *image.Rectangle, title, remark string) {
	line := canvas.CutTop(box, titleHeight)
	c.Rule(canvas.CutBottom(&line, 5))
	c.Flow(&line, canvas.Heading.In(canvas.Gold), title)
	c.Text(line, canvas.Body.In(canvas.Plain).Right(), remark)
}

// drawItem cuts a label and its figure off the top of a box. A zero is faint.
func drawItem(c *canvas.Canvas, box *image.Rectangle, label, value string) {
	ink, line := canvas.Bright, canvas.CutTop(box, itemHeight)
	if value == "0" {
		ink = canvas.Faint
	}
	c.Text(line, canvas.Body.In(canvas.Mix(ink, canvas.Muted, 0.4)), label)
	c.Text(line, canvas.Body.In(ink).Right(), value)
}
