package widget

import (
	"image"
	"slices"
	"testing"
	"unicode"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

func onPad(action input.Action) input.State {
	return input.State{Pressed: input.SetOf(action), Repeated: input.SetOf(action), OnPad: true}
}

func TestAPadTypesANameAndMovesNothingElse(t *testing.T) {
	m := newMenu()
	m.Focus = 3
	for _, action := range []input.Action{input.Accept, input.Accept, input.Down, input.Right, input.Accept, input.Accept, input.Erase} {
		m.tick(onPad(action))
	}
	if m.name.Text != "Al" || m.Focus != 3 {
		t.Errorf("typed %q with the focus on %d", m.name.Text, m.Focus)
	}
	if m.tick(onPad(input.Back)); m.popup != nil || m.in.Pressed != 0 {
		t.Error("Back must close the keyboard, and only that")
	}
}

func TestTheMouseAloneTypesAName(t *testing.T) {
	m := newMenu()
	m.window = canvas.Box(0, 0, canvas.Width, canvas.Height)
	m.tick(click(row(3)))
	m.tick(click(m.popup.keys.boxOf(func(key screenKey) bool { return key.char == 'z' })))
	if m.tick(click(row(0))); m.name.Text != "Z" || m.popup != nil || m.presses != 0 {
		t.Errorf("typed %q; a click outside left %v and pressed %d buttons", m.name.Text, m.popup, m.presses)
	}
}

func TestLetterKeysNavigatePastAFieldUntilItIsAccepted(t *testing.T) {
	m := newMenu()
	letter := func(action input.Action, text string) {
		m.tick(input.State{Repeated: input.SetOf(action), HeldByTextKey: input.SetOf(action), Text: []rune(text)})
	}
	letter(input.Up, "w")
	letter(input.Up, "w")
	letter(input.Down, "s")
	m.press(input.Accept)
	if letter(input.Down, "s"); m.Focus != 3 || m.name.Text != "s" {
		t.Errorf("typed %q with the focus on %d", m.name.Text, m.Focus)
	}
}

func TestTheCodeKeyboardTypesAnyCodeOrAddress(t *testing.T) {
	const all = "0123456789ABCDEFGHJKMNPQRSTVWXYZ.:[]"
	keys, text := NewCodeKeyboard("common.done"), Field{Limit: len(all)}
	keys.Box = canvas.Box(0, 0, 300, 90)
	for _, character := range all {
		keys.Update(new(click(keys.boxOf(func(key screenKey) bool { return key.char == unicode.ToLower(character) }))), &text, cue.Player{})
	}
	if result := keys.Update(new(onPad(input.Menu)), &text, cue.Player{}); text.Text != all || result != Finished {
		t.Errorf("typed %q, and Start gave outcome %d", text.Text, result)
	}
}

func (k *Keyboard) boxOf(wanted func(screenKey) bool) image.Rectangle {
	for y, row := range k.rows {
		if x := slices.IndexFunc(row, wanted); x >= 0 {
			return k.keyBox(image.Pt(x, y))
		}
	}
	return image.Rectangle{}
}

func click(box image.Rectangle) input.State {
	return input.State{Pressed: input.SetOf(input.Click), Held: input.SetOf(input.Click), Pointer: canvas.Center(box), PointerInUse: true}
}
