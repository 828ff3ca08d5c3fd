package widget

import (
	"image"

	"altair/assets"
	"altair/ui/internal/canvas"
)

// HintsHeight is the room that a screen leaves at its foot.
const HintsHeight = 16

const (
	keyCapMargin = 3
	hintGap      = 12
)

// Hint is a key, and what it does.
type Hint struct{ Key, Label string }

// Width is the room that Draw takes.
func (h Hint) Width(c *canvas.Canvas) int {
	return KeyCapWidth(c, h.Key) + keyCapMargin + c.TextWidth(canvas.Body, h.Label)
}

// Draw puts the hint at the start of a line, and cuts off the room that it took.
func (h Hint) Draw(c *canvas.Canvas, line *image.Rectangle) {
	DrawKeyCap(c, canvas.CutLeft(line, KeyCapWidth(c, h.Key)), h.Key)
	canvas.CutLeft(line, keyCapMargin)
	c.DrawInline(line, canvas.Body.WithColor(canvas.Plain), h.Label)
}

// KeyCapWidth is the room that DrawKeyCap needs.
func KeyCapWidth(c *canvas.Canvas, key string) int {
	if glyphs := padGlyphsOf(key); glyphs != nil {
		return len(glyphs)*(GlyphSize+1) - 1
	}
	return max(c.TextWidth(canvas.Body, key)+2*keyCapMargin, GlyphSize)
}

// DrawKeyCap draws a key across a box, or a pad's buttons as their pictures.
func DrawKeyCap(c *canvas.Canvas, box image.Rectangle, key string) {
	if drawPadButtons(c, box, key) {
		return
	}
	box = canvas.Centered(box, box.Dx(), 11)
	c.DrawPlate(box, assets.Night[3], canvas.Faint)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright).Centered(), key)
}

// DrawHints draws hints side by side, in the middle of a line.
func DrawHints(c *canvas.Canvas, line image.Rectangle, hints ...Hint) {
	line = canvas.Centered(line, hintsWidth(c, hints), line.Dy())
	for _, hint := range hints {
		hint.Draw(c, &line)
		canvas.CutLeft(&line, hintGap)
	}
}

// DrawShadedHints is Hints that can be read over a fight.
func DrawShadedHints(c *canvas.Canvas, line image.Rectangle, hints ...Hint) {
	if len(hints) > 0 {
		c.Fill(canvas.Centered(line, hintsWidth(c, hints)+2*Gap, BannerHeight), canvas.Fade(canvas.Dark, 0.8))
		DrawHints(c, line, hints...)
	}
}

func hintsWidth(c *canvas.Canvas, hints []Hint) int {
	width := -hintGap
	for _, hint := range hints {
		width += hint.Width(c) + hintGap
	}
	return width
}

// DrawFooter draws hints along the foot of the window.
func DrawFooter(c *canvas.Canvas, hints ...Hint) {
	window := c.Bounds()
	line := canvas.CutBottom(&window, HintsHeight)
	c.Fill(line, canvas.Fade(canvas.Dark, 0.85))
	DrawHints(c, line, hints...)
}
