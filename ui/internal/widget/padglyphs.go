package widget

import (
	"image"
	"strings"

	"altair/ui/internal/canvas"
)

// padGlyphs are the pictures for what input.Reader.Prompt puts in brackets.
var padGlyphs = map[string]string{
	"(A)": "pad/a", "(B)": "pad/b", "(X)": "pad/x", "(Y)": "pad/y",
	"(×)": "pad/cross", "(○)": "pad/circle", "(□)": "pad/square", "(△)": "pad/triangle",
	"(↕)": "pad/up-down", "(↔)": "pad/left-right",
}

// padGlyphsOf is nil unless every part of a prompt has a picture.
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

// drawPadButtons reports whether the prompt could be drawn as pictures.
func drawPadButtons(c *canvas.Canvas, box image.Rectangle, prompt string) bool {
	glyphs := padGlyphsOf(prompt)
	for i, glyph := range glyphs {
		c.DrawSprite(canvas.Column(box, i, len(glyphs), 1), glyph)
	}
	return glyphs != nil
}
