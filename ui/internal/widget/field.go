package widget

import (
	"image"
	"strings"
	"unicode"

	"altair/ui/internal/cue"
	"altair/ui/internal/input"
)

// Field is a line of text that is typed and erased at its end.
type Field struct {
	Text  string
	Limit int // in characters
}

// Field edits text while it has the focus, and reports whether the player finished. A click, or
// Accept on a pad, opens a keyboard beside it.
func (f *Form) Field(box image.Rectangle, label string, text *Field) (finished bool) {
	if f.add(control{kind: field, box: box, label: label}) {
		finished = f.edit(box, text)
	}
	f.controls[len(f.controls)-1].value = text.Text
	return finished
}

func (f *Form) edit(box image.Rectangle, text *Field) (finished bool) {
	if f.passing {
		f.passing = !f.in.Take(input.Accept) && !f.in.Clicked(box)
		return false
	}
	f.in.Typing()
	switch {
	case f.popup != nil:
		outcome := f.popup.update(text, f.sounds)
		if outcome != Editing {
			f.popup = nil
		}
		return outcome == Finished
	case f.in.Clicked(box) || f.in.OnPad && f.in.Take(input.Accept):
		f.popup = newPopup(box, f.window)
		f.sounds.Cue(cue.Accept)
	case text.edit(f.in.Repeated.Has(input.Erase), f.in.Text):
		f.sounds.Cue(cue.Move)
	}
	return f.in.Take(input.Accept)
}

// edit reports whether the text changed.
func (f *Field) edit(erase bool, typed []rune) bool {
	before, text := f.Text, []rune(f.Text)
	if erase && len(text) > 0 {
		text = text[:len(text)-1]
	}
	for _, r := range typed {
		if len(text) < f.Limit && unicode.IsGraphic(r) {
			text = append(text, r)
		}
	}
	f.Text = strings.TrimLeft(string(text), " ")
	return f.Text != before
}
