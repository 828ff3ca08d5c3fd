package widget

import (
	"cmp"
	"image"
	"unicode"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// Outcome is how a tick of typing ended.
type Outcome uint8

const (
	Editing Outcome = iota
	Finished
	Abandoned
)

const keyGap = 2

// Keyboard is keys on the screen, for a pad or a mouse. The real keyboard types beside it.
type Keyboard struct {
	Box image.Rectangle

	rows     [][]screenKey
	font     canvas.Font
	focus    image.Point // a column and a row
	lit      bool        // a pad or the pointer is on the focused key
	shifted  bool
	capitals bool // the next letter is one
}

// Update types into a field. Enter or Start finishes, and Back abandons.
func (k *Keyboard) Update(in *input.State, text *Field, sounds cue.Player) Outcome {
	in.Typing()
	before := k.focus
	k.moveFocus(in)
	if text.edit(in.Repeated.Has(input.Erase), in.Text) || k.focus != before {
		sounds.Cue(cue.Move)
	}
	k.capitals = k.shifted != (text.Text == "")
	switch {
	case in.Take(input.Back):
		return k.press(screenKey{does: abandonKey}, in, text, sounds)
	case in.Clicked(k.keyBox(k.focus)) || in.OnPad && in.Take(input.Accept):
		return k.press(k.rows[k.focus.Y][k.focus.X], in, text, sounds)
	case in.Take(input.Accept) || in.Take(input.Menu):
		return k.press(screenKey{does: finishKey}, in, text, sounds)
	}
	return Editing
}

func (k *Keyboard) moveFocus(in *input.State) {
	if in.OnPad {
		// Between rows of unlike keys, the focus keeps its place across the width.
		row := Cycle(k.focus.Y, in.Repeated.Axis(input.Up, input.Down), len(k.rows))
		column := (2*k.focus.X + 1) * len(k.rows[row]) / (2 * len(k.rows[k.focus.Y]))
		k.focus = image.Pt(Cycle(column, in.Repeated.Axis(input.Left, input.Right), len(k.rows[row])), row)
	}
	k.lit = in.OnPad
	for y, row := range k.rows {
		for x := range row {
			if box := k.keyBox(image.Pt(x, y)); in.Over(box) || in.Clicked(box) {
				k.focus, k.lit = image.Pt(x, y), true
			}
		}
	}
}

func (k *Keyboard) press(key screenKey, in *input.State, text *Field, sounds cue.Player) Outcome {
	switch key.does {
	case finishKey:
		sounds.Cue(cue.Accept)
		return Finished
	case abandonKey:
		sounds.Cue(cue.Back)
		return Abandoned
	case shiftKey:
		k.shifted = !k.shifted
	case pasteKey:
		in.Paste()
	case eraseKey:
		text.edit(true, nil)
	case typeKey:
		text.edit(false, []rune{k.cased(key.types)})
		k.shifted = false
	}
	sounds.Cue(cue.Move)
	return Editing
}

func (k *Keyboard) cased(character rune) rune {
	if k.capitals {
		return unicode.ToUpper(character)
	}
	return character
}

func (k *Keyboard) keyBox(at image.Point) image.Rectangle {
	return canvas.Column(canvas.Row(k.Box, at.Y, len(k.rows), keyGap), at.X, len(k.rows[at.Y]), keyGap)
}

// Draw paints the keys.
func (k *Keyboard) Draw(c *canvas.Canvas) {
	for y, row := range k.rows {
		for x, key := range row {
			at := image.Pt(x, y)
			focused := k.lit && at == k.focus
			ink := buttonPlate(c, k.keyBox(at), focused)
			if !focused && (key.does == finishKey || key.does == shiftKey && k.capitals) {
				ink = canvas.Gold
			}
			c.Text(k.keyBox(at), k.font.In(ink).Centred(), cmp.Or(key.label, string(k.cased(key.types))))
		}
	}
}
