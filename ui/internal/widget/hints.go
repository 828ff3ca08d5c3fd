package widget

import (
	"image"
	"strings"

	"altair/assets"
	"altair/ui/internal/canvas"
)

// HintsHeight is the height that a screen leaves free for the footer.
const HintsHeight = 16

const (
	keyCapMargin = 3
	hintGap      = 12
)

// Hint is a key, and what it does.
type Hint struct{ Key, Label string }

// Width is the width that Draw uses.
func (h Hint) Width(c *canvas.Canvas) int {
	return KeyCapWidth(c, h.Key) + keyCapMargin + c.TextWidth(canvas.Body, h.Label)
}

// Draw puts the hint at the start of a line, and cuts off the space that it used.
func (h Hint) Draw(c *canvas.Canvas, line *image.Rectangle) {
	DrawKeyCap(c, canvas.CutLeft(line, KeyCapWidth(c, h.Key)), h.Key)
	canvas.CutLeft(line, keyCapMargin)
	c.DrawInline(line, canvas.Body.WithColor(canvas.Plain), h.Label)
}

// KeyCapWidth is the width that DrawKeyCap needs.
func KeyCapWidth(c *canvas.Canvas, key string) int {
	if glyphs := padGlyphsOf(key); glyphs != nil {
		return len(glyphs)*(GlyphSize+1) - 1
	}
	return max(c.TextWidth(canvas.Body, key)+2*keyCapMargin, GlyphSize)
}

// DrawKeyCap draws a key across a box, or a pad's buttons as their icons.
func DrawKeyCap(c *canvas.Canvas, box image.Rectangle, key string) {
	if glyphs := padGlyphsOf(key); glyphs != nil {
		for i, glyph := range glyphs {
			c.DrawSprite(canvas.Column(box, i, len(glyphs), 1), glyph)
		}
		return
	}
	box = canvas.Centered(box, box.Dx(), 11)
	c.DrawRaisedTile(box, assets.Night[3], canvas.Faint)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright).Centered(), key)
}

// DrawHints draws hints side by side, in the middle of a line. If they do not fit, it narrows the gaps,
// and then leaves hints out from the start, so list the most important last.
func DrawHints(c *canvas.Canvas, line image.Rectangle, hints ...Hint) {
	hints, width, gap := fitHints(c, hints, line.Dx())
	line = canvas.Centered(line, width, line.Dy())
	for _, hint := range hints {
		hint.Draw(c, &line)
		canvas.CutLeft(&line, gap)
	}
}

// DrawShadedHints is DrawHints on a dark background, for use over the scene.
func DrawShadedHints(c *canvas.Canvas, line image.Rectangle, hints ...Hint) {
	if _, width, _ := fitHints(c, hints, line.Dx()); len(hints) > 0 {
		c.Fill(canvas.Centered(line, width+2*Gap, BannerHeight), canvas.Fade(canvas.Dark, 0.8))
		DrawHints(c, line, hints...)
	}
}

func fitHints(c *canvas.Canvas, hints []Hint, maxWidth int) (shown []Hint, width, gap int) {
	for _, hint := range hints {
		width += hint.Width(c)
	}
	if len(hints) < 2 {
		return hints, min(width, maxWidth), 0
	}
	if gap = min((maxWidth-width)/(len(hints)-1), hintGap); gap < Gap {
		return fitHints(c, hints[1:], maxWidth)
	}
	return hints, width + gap*(len(hints)-1), gap
}

// DrawFooter draws hints along the bottom of the window.
func DrawFooter(c *canvas.Canvas, hints ...Hint) {
	window := c.Bounds()
	line := canvas.CutBottom(&window, HintsHeight)
	c.Fill(line, canvas.Fade(canvas.Dark, 0.85))
	DrawHints(c, line, hints...)
}

// padGlyphs are the icons for what input.Reader.Prompt puts in brackets.
var padGlyphs = map[string]string{
	"(A)": "pad/a", "(B)": "pad/b", "(X)": "pad/x", "(Y)": "pad/y",
	"(×)": "pad/cross", "(○)": "pad/circle", "(□)": "pad/square", "(△)": "pad/triangle",
	"(↕)": "pad/up-down", "(↔)": "pad/left-right",
}

// padGlyphsOf is nil unless every part of a prompt has an icon.
func padGlyphsOf(prompt string) (glyphs []string) {
	for name := range strings.FieldsSeq(prompt) {
		glyph, known := padGlyphs[name]
		if !known {
			return nil
		}
		glyphs = append(glyphs, glyph)
	}
	return glyphs
}
