package menutest

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
)

// neverTranslated is the game's name, and the movement keys as a prompt joins them.
const neverTranslated = "ALTAIR WASD"

// InEachLanguage runs a subtest for each language at 960×540 and 1280×720. The language is global, so
// the test must not be parallel.
func InEachLanguage(t *testing.T, test func(t *testing.T, ctx *menu.Context)) {
	t.Helper()
	for _, tag := range slices.Backward(i18n.Languages()) { // ends on English
		if err := i18n.SetLanguage(tag); err != nil {
			t.Fatal(err)
		}
		for _, size := range []image.Point{{960, 540}, {1280, 720}} {
			t.Run(fmt.Sprintf("%s/%dx%d", tag, size.X, size.Y), func(t *testing.T) {
				ctx := NewContext(t)
				ctx.Canvas.Resize(size)
				test(t, ctx)
			})
		}
	}
}

// DrawnText draws one frame, and returns its lines of text.
func DrawnText(c *canvas.Canvas, draw func()) []string { return audit(c, draw).Texts }

// CheckText draws one frame, and fails on text that is clipped, overlaps or is not from the catalogue.
// Verbatim lists the text that is rightly untranslated, such as players' names.
func CheckText(t testing.TB, c *canvas.Canvas, draw func(), verbatim ...string) {
	t.Helper()
	frame := audit(c, draw)
	for _, problem := range frame.Problems {
		t.Error(problem)
	}
	for _, text := range frame.Texts {
		if i18n.IsPseudo() && hasUntranslatedWord(text, strings.Join(verbatim, " ")+" "+neverTranslated) {
			t.Errorf("%q is untranslated", text)
		}
	}
}

func audit(c *canvas.Canvas, draw func()) *canvas.Audit {
	c.Audit = &canvas.Audit{}
	c.Begin(nil)
	draw()
	return c.Audit
}

// hasUntranslatedWord passes single letters, which are keys.
func hasUntranslatedWord(text, verbatim string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return utf8.RuneCountInString(word) > 1 && i18n.HasPlainLetters(word) && !strings.Contains(verbatim, word)
	})
}
