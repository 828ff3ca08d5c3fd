package hud

import (
	"image"
	"strconv"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

func (h *HUD) drawClock() {
	c, w := h.Canvas, h.View.World
	defer func() { c.Opacity = 1 }()
	if w.Mode().HUD == data.ScoreHUD {
		c.Opacity = h.sharedViewOpacity(scoreBox(c.Bounds()))
		h.drawScore()
		return
	}
	box := clockBox(c.Bounds())
	c.Opacity = h.sharedViewOpacity(box)
	c.DrawShade(box)
	if w.Run.DoubleTime {
		badge := canvas.Box(box.Max.X+1, box.Min.Y, 22, 14)
		c.DrawShade(badge)
		c.DrawText(badge, canvas.Heading.WithColor(canvas.Amber).Centered(), "x2")
	}
	box = box.Inset(1)
	left := w.Run.TimeLimit - w.Run.Clock
	if h.View.Confirmed.Run.ClearEarned {
		drawOvertime(c, box, max(left+w.Mode().Overtime, 0))
		return
	}
	clr := canvas.Bright
	if left < fixed.Minute {
		clr = canvas.Gold
	}
	c.DrawText(canvas.CutTop(&box, 19), canvas.Display.WithColor(clr).Centered(), w.Run.Clock.String())
	kills := strconv.Itoa(int(h.View.Confirmed.Run.Kills))
	widget.DrawCenteredIconLabel(c, box, "glyph/skull", canvas.Heading.WithColor(canvas.Plain), kills)
}

// drawOvertime counts down the time that there is to kill the last boss.
func drawOvertime(c *canvas.Canvas, box image.Rectangle, left fixed.Ticks) {
	const urgent = 30 * fixed.Second
	clr := canvas.Gold
	if left < urgent {
		clr = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second))
	}
	c.DrawText(canvas.CutTop(&box, 19), canvas.Display.WithColor(clr).Centered(), left.String())
	c.DrawText(box, canvas.Heading.WithColor(canvas.Amber).Centered(), "OVERTIME")
}
