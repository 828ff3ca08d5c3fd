package widget

import (
	"cmp"
	"image"
	"unicode"

	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
)

// EditResult is the outcome of one tick of typing.
type EditResult uint8

const (
	Editing EditResult = iota
	Finished
	Canceled
)

const keyGap = 2

// Keyboard is an on-screen keyboard, for a pad or a mouse. The real keyboard works too.
type Keyboard struct {
	Box image.Rectangle

	rows         [][]screenKey
	font         canvas.Font
	focus        image.Point // a column and a row
	focusVisible bool        // a pad or the pointer is on the focused key
	capsLock     bool
	shifted      bool
	uppercase    bool // the next letter will be a capital
}

// Update types into a field. Enter or Start finishes, and Back cancels.
func (k *Keyboard) Update(in *input.State, text *Field, sounds cue.Player) EditResult {
	in.EnableTextInput()
	before := k.focus
	k.moveFocus(in)
	if text.applyEdit(in.Repeated.Has(action.Erase), in.Text) || k.focus != before {
		sounds.Play(cue.Move)
	}
	k.uppercase = k.shifted != (text.Text == "")
	switch {
	case in.Consume(action.Back):
		return k.pressKey(screenKey{role: cancelKey}, in, text, sounds)
	case in.Clicked(k.keyBox(k.focus)) || in.OnPad && in.Consume(action.Accept):
		return k.pressKey(k.rows[k.focus.Y][k.focus.X], in, text, sounds)
	case in.Consume(action.Accept) || in.Consume(action.Menu):
		return k.pressKey(screenKey{role: finishKey}, in, text, sounds)
	}
	return Editing
}

func (k *Keyboard) moveFocus(in *input.State) {
	if in.OnPad {
		// Rows differ in their number of keys, so keep the horizontal position.
		row := Cycle(k.focus.Y, in.Repeated.Axis(action.Up, action.Down), len(k.rows))
		column := (2*k.focus.X + 1) * len(k.rows[row]) / (2 * len(k.rows[k.focus.Y]))
		k.focus = image.Pt(Cycle(column, in.Repeated.Axis(action.Left, action.Right), len(k.rows[row])), row)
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
	if k.uppercase || k.capsLock {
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
			c.DrawText(k.keyBox(at), k.font.WithColor(clr).Centered(), cmp.Or(i18n.T(key.label), string(k.applyCase(key.char))))
		}
	}
}

type screenKey struct {
	role  keyRole
	label msg.ID // empty if the key shows its character
	char  rune
}

type keyRole uint8

const (
	characterKey keyRole = iota
	shiftKey
	eraseKey
	pasteKey
	finishKey
	cancelKey
)

// NewCodeKeyboard has the characters of an invite code, and the punctuation of a numeric address.
func NewCodeKeyboard(finish msg.ID) Keyboard {
	return Keyboard{font: canvas.Heading, rows: append(characterRows("0123456789.:", "abcdefghjkmn", "pqrstvwxyz[]"), []screenKey{
		{cancelKey, "common.back", 0}, {pasteKey, "widget.key_paste", 0}, {eraseKey, "widget.key_erase", 0}, {finishKey, finish, 0},
	}), capsLock: true}
}

func newNameKeyboard() Keyboard {
	return Keyboard{font: canvas.Body, rows: append(characterRows("abcdefghij", "klmnopqrst", "uvwxyz-_.'", "1234567890"), []screenKey{
		{shiftKey, "widget.key_shift", 0}, {characterKey, "widget.key_space", ' '},
		{eraseKey, "widget.key_erase", 0}, {finishKey, "common.done", 0},
	})}
}

func characterRows(lines ...string) [][]screenKey {
	rows := make([][]screenKey, len(lines))
	for i, line := range lines {
		for _, character := range line {
			rows[i] = append(rows[i], screenKey{char: character})
		}
	}
	return rows
}

const minPopupWidth, maxPopupWidth, popupHeight = 150, 220, 98

// keyboardPopup is the keyboard that opens beside a form's field. While it is open, it takes all input.
type keyboardPopup struct {
	keys  Keyboard
	panel image.Rectangle
	in    input.State
}

// newKeyboardPopup opens above its field, or under it if there is no room.
func newKeyboardPopup(field, window image.Rectangle) *keyboardPopup {
	const reach = (popupHeight+ButtonHeight)/2 + 2
	width := min(max(field.Dx()+2*canvas.Padding, minPopupWidth), maxPopupWidth)
	p := &keyboardPopup{keys: newNameKeyboard(), panel: canvas.BoxAround(canvas.Center(field).Sub(image.Pt(0, reach)), width, popupHeight)}
	if p.panel.Min.Y < window.Min.Y {
		p.panel = p.panel.Add(image.Pt(0, 2*reach))
	}
	p.panel = canvas.ClampBox(p.panel, window)
	p.keys.Box = p.panel.Inset(canvas.Padding - 1)
	return p
}

func (p *keyboardPopup) update(text *Field, sounds cue.Player) EditResult {
	if p.in.Pressed.Has(action.Click) && !p.in.Pointer.In(p.panel) {
		return Canceled
	}
	return p.keys.Update(&p.in, text, sounds)
}

func (p *keyboardPopup) draw(c *canvas.Canvas) {
	c.MarkOverlay(p.panel)
	c.Fill(p.panel.Inset(1), canvas.Dark) // panels are slightly translucent
	c.DrawPanel(p.panel)
	p.keys.Draw(c)
}
