package widget

import (
	"cmp"
	"image"
	"unicode"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// EditResult is how a tick of typing ended.
type EditResult uint8

const (
	Editing EditResult = iota
	Finished
	Canceled
)

const keyGap = 2

// Keyboard is keys on the screen, for a pad or a mouse. The real keyboard types beside it.
type Keyboard struct {
	Box image.Rectangle

	rows         [][]screenKey
	font         canvas.Font
	focus        image.Point // a column and a row
	focusVisible bool        // a pad or the pointer is on the focused key
	shifted      bool
	uppercase    bool // the next letter is one
}

// Update types into a field. Enter or Start finishes, and Back abandons.
func (k *Keyboard) Update(in *input.State, text *Field, sounds cue.Player) EditResult {
	in.EnableTextInput()
	before := k.focus
	k.moveFocus(in)
	if text.applyEdit(in.Repeated.Has(input.Erase), in.Text) || k.focus != before {
		sounds.Play(cue.Move)
	}
	k.uppercase = k.shifted != (text.Text == "")
	switch {
	case in.Consume(input.Back):
		return k.pressKey(screenKey{role: cancelKey}, in, text, sounds)
	case in.Clicked(k.keyBox(k.focus)) || in.OnPad && in.Consume(input.Accept):
		return k.pressKey(k.rows[k.focus.Y][k.focus.X], in, text, sounds)
	case in.Consume(input.Accept) || in.Consume(input.Menu):
		return k.pressKey(screenKey{role: finishKey}, in, text, sounds)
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
	k.focusVisible = in.OnPad
	for y, row := range k.rows {
		for x := range row {
			if box := k.keyBox(image.Pt(x, y)); in.Hovered(box) || in.Clicked(box) {
				k.focus, k.focusVisible = image.Pt(x, y), true
			}
		}
	}
}

func (k *Keyboard) pressKey(key screenKey, in *input.State, text *Field, sounds cue.Player) EditResult {
	switch key.role {
	case finishKey:
		sounds.Play(cue.Accept)
		return Finished
	case cancelKey:
		sounds.Play(cue.Back)
		return Canceled
	case shiftKey:
		k.shifted = !k.shifted
	case pasteKey:
		in.RequestPaste()
	case eraseKey:
		text.applyEdit(true, nil)
	case characterKey:
		text.applyEdit(false, []rune{k.applyCase(key.char)})
		k.shifted = false
	}
	sounds.Play(cue.Move)
	return Editing
}

func (k *Keyboard) applyCase(character rune) rune {
	if k.uppercase {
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
			focused := k.focusVisible && at == k.focus
			clr := drawButtonBackground(c, k.keyBox(at), focused)
			if !focused && (key.role == finishKey || key.role == shiftKey && k.uppercase) {
				clr = canvas.Gold
			}
			c.DrawText(k.keyBox(at), k.font.WithColor(clr).Centered(), cmp.Or(key.label, string(k.applyCase(key.char))))
		}
	}
}
