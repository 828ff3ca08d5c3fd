package hud

import (
	"image"
	"strconv"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

func (h *HUD) drawClock() {
	c, w := h.Canvas, h.View.World
	defer func() { c.Opacity = 1 }()
	if w.Mode().IsContest() {
		c.Opacity = h.opacityOverCouch(scoreBox(c.Bounds()))
		h.drawScore()
		return
	}
	box := clockBox(c.Bounds())
	c.Opacity = h.opacityOverCouch(box)
	c.Shade(box)
	if w.Run.DoubleTime {
		badge := canvas.Box(box.Max.X+1, box.Min.Y, 22, 14)
		c.Shade(badge)
		c.Text(badge, canvas.Heading.In(canvas.Amber).Centred(), "x2")
	}
	box = box.Inset(1)
	left := w.Run.TimeLimit - w.Run.Clock
	if h.View.Confirmed.Run.ClearEarned {
		drawOvertime(c, box, max(left+w.Mode().Overtime, 0))
		return
	}
	ink := canvas.Bright
	if left < fixed.Minute {
		ink = canvas.Gold
	}
	c.Text(canvas.CutTop(&box, 19), canvas.Display.In(ink).Centred(), w.Run.Clock.String())
	kills := strconv.Itoa(int(h.View.Confirmed.Run.Kills))
	widget.CentredFigure(c, box, "glyph/skull", canvas.Heading.In(canvas.Plain), kills)
}

// drawOvertime counts down the time that there is to kill the last boss.
func drawOvertime(c *canvas.Canvas, box image.Rectangle, left fixed.Ticks) {
	const urgent = 30 * fixed.Second
	ink := canvas.Gold
	if left < urgent {
		ink = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second))
	}
	c.Text(canvas.CutTop(&box, 19), canvas.Display.In(ink).Centred(), left.String())
	c.Text(box, canvas.Heading.In(canvas.Amber).Centred(), "OVERTIME")
}
