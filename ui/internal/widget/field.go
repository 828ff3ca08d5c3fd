package widget

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// Field is a line of text that is typed and erased at its end.
type Field struct {
	Text  string
	Limit int // in grapheme clusters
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

// ShowLast replaces the text that the field just declared will draw, as a password's mask does.
func (f *Form) ShowLast(text string) { f.controls[len(f.controls)-1].value = text }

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

// edit reports whether the text changed. It erases and takes whole characters, such as joined emoji.
func (f *Field) edit(erase bool, typed []rune) bool {
	before := f.Text
	if erase {
		f.Text = withoutLastCharacter(f.Text)
	}
	for characters := uniseg.NewGraphemes(strings.Map(keepTypable, string(typed))); characters.Next(); {
		longer := strings.TrimLeft(f.Text+characters.Str(), " ")
		// One character may have any number of marks, so the bytes are bounded too.
		if uniseg.GraphemeClusterCount(longer) > f.Limit || len(norm.NFC.String(longer)) > f.Limit*utf8.UTFMax {
			break
		}
		f.Text = longer
	}
	return f.Text != before
}

func keepTypable(r rune) rune {
	if unicode.IsGraphic(r) || world.IsJoiner(r) {
		return r
	}
	return -1
}

func withoutLastCharacter(text string) string {
	last := 0
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		last, _ = characters.Positions()
	}
	return text[:last]
}

func (k *control) drawField(c *canvas.Canvas, focused, typing bool) {
	rim := assets.Night[3]
	if focused {
		rim = canvas.Gold
	}
	c.Plate(k.box, canvas.Dark, rim)
	line := k.box.Inset(5)
	c.Flow(&line, canvas.Body.In(canvas.Muted), k.label+"  ")
	c.Flow(&line, canvas.Body.In(canvas.Bright), k.value)
	if typing {
		Caret(c, canvas.Centred(canvas.CutLeft(&line, 3), 1, 9))
	}
}

// Caret blinks where typing will appear.
func Caret(c *canvas.Canvas, box image.Rectangle) {
	if c.Now%fixed.Second < fixed.Second*2/3 {
		c.Fill(box, canvas.Gold)
	}
}
