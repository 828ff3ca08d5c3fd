package widget

import (
	"strings"
	"unicode"

	"altair/ui/internal/input"
)

// Field is a line of text that is typed and erased at its end.
type Field struct {
	Text  string
	Limit int // in characters
}

// Edit applies a tick's typing, and reports whether the text changed.
func (f *Field) Edit(in *input.State) bool {
	before, text := f.Text, []rune(f.Text)
	if in.Repeated.Has(input.Erase) && len(text) > 0 {
		text = text[:len(text)-1]
	}
	for _, r := range in.Text {
		if len(text) < f.Limit && unicode.IsGraphic(r) {
			text = append(text, r)
		}
	}
	f.Text = strings.TrimLeft(string(text), " ")
	return f.Text != before
}
