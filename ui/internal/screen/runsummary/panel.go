package runsummary

import (
	"image"

	"altair/ui/internal/canvas"
)

const (
	titleHeight = 15
	rowHeight   = 11
)

// drawPanelTitle heads a panel, with a remark to the right.
func drawPanelTitle(c *canvas.Canvas, box *image.Rectangle, title, sideText string) {
	line := canvas.CutTop(box, titleHeight)
	c.DrawDivider(canvas.CutBottom(&line, 5))
	c.DrawInline(&line, canvas.Heading.WithColor(canvas.Gold), title)
	c.DrawText(line, canvas.Body.WithColor(canvas.Plain).RightAligned(), sideText)
}

// drawStatRow cuts a label and its figure off the top of a box. A zero is faint.
func drawStatRow(c *canvas.Canvas, box *image.Rectangle, label, value string) {
	ink, line := canvas.Bright, canvas.CutTop(box, rowHeight)
	if value == "0" {
		ink = canvas.Faint
	}
	c.DrawText(line, canvas.Body.WithColor(canvas.Mix(ink, canvas.Muted, 0.4)), label)
	c.DrawText(line, canvas.Body.WithColor(ink).RightAligned(), value)
}
