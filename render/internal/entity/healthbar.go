package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawHealthBars shows a hero's HP, and its shield if it has one, unless both are whole.
func drawHealthBars(dc *layer.Context, h *world.Hero, foot paint.Vec, opacity float64) {
	shields := dc.World.Run.Modifiers.Shields
	if h.HP >= h.Stats.MaxHP && h.Shield >= shields {
		return
	}
	fraction, color := paint.Clamp01(h.HP.Float()/h.Stats.MaxHP.Float()), paint.Green
	if fraction < 0.35 {
		color = paint.Red.Mix(paint.White, 0.3*paint.Sine(2*dc.Time))
	}
	top := foot.Up(-12)
	if shields > 0 {
		drawBar(dc, top, h.Shield.Float()/shields.Float(), paint.Frost, paint.Blue, opacity)
		top = top.Up(-6)
	}
	drawBar(dc, top, fraction, color, paint.Red, opacity)
}

func drawBar(dc *layer.Context, top paint.Vec, fraction float64, full, empty paint.Color, opacity float64) {
	const width = 36
	corner := top.Sub(paint.XY(width/2, 0))
	dc.Marks.Rect(corner.Sub(paint.XY(2, 2)), paint.XY(width+4, 8), paint.Black.Fade(opacity))
	dc.Marks.Rect(corner, paint.XY(width, 4), paint.Black.Mix(empty, 0.3).Fade(opacity))
	if fraction > 0 {
		dc.Marks.Rect(corner, paint.XY(max(width*paint.Clamp01(fraction), 2), 4), full.Fade(opacity))
	}
}
