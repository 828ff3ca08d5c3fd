package widget

import (
	"image"
	"slices"
	"testing"
	"unicode"

	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

func onPad(act action.Action) input.State {
	return input.State{Pressed: action.SetOf(act), Repeated: action.SetOf(act), OnPad: true}
}

func TestAPadTypesANameAndMovesNothingElse(t *testing.T) {
	m := newMenu()
	m.Focus = 3
	for _, act := range []action.Action{action.Accept, action.Accept, action.Down, action.Right, action.Accept, action.Accept, action.Erase} {
		m.tick(onPad(act))
	}
	if m.name.Text != "Al" || m.Focus != 3 {
		t.Errorf("typed %q with the focus on %d", m.name.Text, m.Focus)
	}
	if m.tick(onPad(action.Back)); m.popup != nil || m.in.Pressed != 0 {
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
	letter := func(act action.Action, text string) {
		m.tick(input.State{Repeated: action.SetOf(act), HeldByTextKey: action.SetOf(act), Text: []rune(text)})
	}
	letter(action.Up, "w")
	letter(action.Up, "w")
	letter(action.Down, "s")
	m.press(action.Accept)
	if letter(action.Down, "s"); m.Focus != 3 || m.name.Text != "s" {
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
	if result := keys.Update(new(onPad(action.Menu)), &text, cue.Player{}); text.Text != all || result != Finished {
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
	return input.State{Pressed: action.SetOf(action.Click), Held: action.SetOf(action.Click), Pointer: canvas.Center(box), PointerInUse: true}
}
