package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawVitals shows a hero's HP, and its shield if it has one, unless both are whole.
func drawVitals(s *layer.Stage, h *world.Hero, foot paint.Vec, opacity float64) {
	shields := s.World.Run.Modifiers.Shields
	if h.HP >= h.Stats.MaxHP && h.Shield >= shields {
		return
	}
	share, color := paint.Clamp(h.HP.Float()/h.Stats.MaxHP.Float()), paint.Leaf
	if share < 0.35 {
		color = paint.Blood.Mix(paint.White, 0.3*paint.Wave(2*s.Time))
	}
	top := foot.Up(-12)
	if shields > 0 {
		drawBar(s, top, h.Shield.Float()/shields.Float(), paint.Frost, paint.Water, opacity)
		top = top.Up(-6)
	}
	drawBar(s, top, share, color, paint.Blood, opacity)
}

func drawBar(s *layer.Stage, top paint.Vec, share float64, full, empty paint.Color, opacity float64) {
	const width = 36
	corner := top.Sub(paint.XY(width/2, 0))
	s.Marks.Rect(corner.Sub(paint.XY(2, 2)), paint.XY(width+4, 8), paint.Ink.Fade(opacity))
	s.Marks.Rect(corner, paint.XY(width, 4), paint.Ink.Mix(empty, 0.3).Fade(opacity))
	if share > 0 {
		s.Marks.Rect(corner, paint.XY(max(width*paint.Clamp(share), 2), 4), full.Fade(opacity))
	}
}
