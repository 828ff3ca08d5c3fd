package widget

import (
	"image"

	"altair/assets"
	"altair/ui/internal/canvas"
)

// HintsHeight is the room that a screen leaves at its foot.
const HintsHeight = 16

const (
	capMargin = 3
	hintGap   = 12
)

// Hint is a key, and what it does.
type Hint struct{ Key, Does string }

// Width is the room that Draw takes.
func (h Hint) Width(c *canvas.Canvas) int {
	return CapWidth(c, h.Key) + capMargin + c.Measure(canvas.Body, h.Does)
}

// Draw puts the hint at the start of a line, and cuts off the room that it took.
func (h Hint) Draw(c *canvas.Canvas, line *image.Rectangle) {
	KeyCap(c, canvas.CutLeft(line, CapWidth(c, h.Key)), h.Key)
	canvas.CutLeft(line, capMargin)
	c.Flow(line, canvas.Body.In(canvas.Plain), h.Does)
}

// CapWidth is the room that KeyCap needs.
func CapWidth(c *canvas.Canvas, key string) int {
	if glyphs := padGlyphsOf(key); glyphs != nil {
		return len(glyphs)*(GlyphSize+1) - 1
	}
	return max(c.Measure(canvas.Body, key)+2*capMargin, GlyphSize)
}

// KeyCap draws a key across a box, or a pad's buttons as their pictures.
func KeyCap(c *canvas.Canvas, box image.Rectangle, key string) {
	if drawPadButtons(c, box, key) {
		return
	}
	box = canvas.Centred(box, box.Dx(), 11)
	c.Plate(box, assets.Night[3], canvas.Faint)
	c.Text(box, canvas.Body.In(canvas.Bright).Centred(), key)
}

// Hints draws hints side by side, in the middle of a line.
func Hints(c *canvas.Canvas, line image.Rectangle, hints ...Hint) {
	line = canvas.Centred(line, hintsWidth(c, hints), line.Dy())
	for _, hint := range hints {
		hint.Draw(c, &line)
		canvas.CutLeft(&line, hintGap)
	}
}

// ShadedHints is Hints that can be read over a fight.
func ShadedHints(c *canvas.Canvas, line image.Rectangle, hints ...Hint) {
	if len(hints) > 0 {
		c.Fill(canvas.Centred(line, hintsWidth(c, hints)+2*Gap, BannerHeight), canvas.Fade(canvas.Dark, 0.8))
		Hints(c, line, hints...)
	}
}

func hintsWidth(c *canvas.Canvas, hints []Hint) int {
	width := -hintGap
	for _, hint := range hints {
		width += hint.Width(c) + hintGap
	}
	return width
}

// Footer draws hints along the foot of the window.
func Footer(c *canvas.Canvas, hints ...Hint) {
	window := c.Bounds()
	line := canvas.CutBottom(&window, HintsHeight)
	c.Fill(line, canvas.Fade(canvas.Dark, 0.85))
	Hints(c, line, hints...)
}
