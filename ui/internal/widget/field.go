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
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// Field is a single-line text input. Text can be typed or erased only at the end.
type Field struct {
	Text  string
	Limit int // in grapheme clusters
}

// Field edits text while it has the focus, and reports whether the player finished. A click, or
// Accept on a pad, opens a keyboard beside it.
func (f *Form) Field(box image.Rectangle, label msg.ID, text *Field) (finished bool) {
	if f.addControl(control{kind: fieldControl, box: box, label: msg.New(label)}) {
		finished = f.editField(box, text)
	}
	f.last().value = text.Text
	return finished
}

// SetLastDisplayText overrides the text drawn for the field just declared, for example to mask a password.
func (f *Form) SetLastDisplayText(text string) { f.last().value = text }

func (f *Form) editField(box image.Rectangle, text *Field) (finished bool) {
	if f.skipTextEntry {
		f.skipTextEntry = !f.in.Consume(action.Accept) && !f.in.Clicked(box)
		return false
	}
	f.in.EnableTextInput()
	switch {
	case f.popup != nil:
		result := f.popup.update(text, f.sounds)
		if result != Editing {
			f.popup = nil
		}
		return result == Finished
	case f.in.Clicked(box) || f.in.OnPad && f.in.Consume(action.Accept):
		f.popup = newKeyboardPopup(box, f.window)
		f.sounds.Play(cue.Accept)
	case text.applyEdit(f.in.Repeated.Has(action.Erase), f.in.Text):
		f.sounds.Play(cue.Move)
	}
	return f.in.Consume(action.Accept)
}

// applyEdit reports whether the text changed. It erases and adds whole characters, such as joined emoji.
func (f *Field) applyEdit(erase bool, typed []rune) bool {
	before := f.Text
	if erase {
		f.Text = withoutLastCharacter(f.Text)
	}
	for characters := uniseg.NewGraphemes(strings.Map(keepTypable, string(typed))); characters.Next(); {
		longer := strings.TrimLeft(f.Text+characters.Str(), " ")
		// One character may have any number of combining marks, so the bytes are bounded too.
		if uniseg.GraphemeClusterCount(longer) > f.Limit || len(norm.NFC.String(longer)) > f.Limit*utf8.UTFMax {
			break
		}
		f.Text = longer
	}
	return f.Text != before
}

func keepTypable(r rune) rune {
	if unicode.IsGraphic(r) || world.IsJoinerRune(r) {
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
	border := assets.Night[3]
	if focused {
		border = canvas.Gold
	}
	c.DrawRaisedTile(k.box, canvas.Dark, border)
	line := k.box.Inset(5)
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), i18n.Text(k.label)+"  ")
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Bright), k.value)
	if typing {
		DrawCaret(c, canvas.Centered(canvas.CutLeft(&line, 3), 1, 9))
	}
}

// DrawCaret draws the blinking text cursor.
func DrawCaret(c *canvas.Canvas, box image.Rectangle) {
	if c.Now%fixed.Second < fixed.Second*2/3 {
		c.Fill(box, canvas.Gold)
	}
}
