package widget

import (
	"image"
	"testing"

	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// menu is a button, a locked choice, a choice and a field, from top to bottom.
type menu struct {
	Form
	name    Field
	presses int
	value   int
}

func row(i int) image.Rectangle { return canvas.Box(0, 20*i, 200, 20) }

func (m *menu) tick(in input.State) {
	m.Begin(&in, cue.Player{})
	if m.Button(row(0), "Go") {
		m.presses++
	}
	m.value += 100 * m.Choice(row(1), "Locked", "", true)
	m.value += m.Choice(row(2), "Choice", "", false)
	m.Field(row(3), "Name", &m.name)
}

func (m *menu) press(actions ...action.Action) {
	for _, act := range actions {
		m.tick(input.State{Pressed: action.SetOf(act), Repeated: action.SetOf(act)})
	}
}

func newMenu() *menu {
	m := &menu{name: Field{Limit: 4}}
	m.tick(input.State{})
	return m
}

func TestFocusSkipsLockedControlsAndWraps(t *testing.T) {
	m := newMenu()
	for _, step := range []struct {
		action action.Action
		want   int
	}{{action.Down, 2}, {action.Next, 3}, {action.Down, 0}, {action.Up, 3}, {action.Up, 2}, {action.Up, 0}} {
		if m.press(step.action); m.Focus != step.want {
			t.Fatalf("action %d put the focus on %d, want %d", step.action, m.Focus, step.want)
		}
	}
}

func TestKeysActOnlyOnTheFocusedControl(t *testing.T) {
	m := newMenu()
	m.press(action.Right, action.Accept, action.Down, action.Right, action.Accept, action.Right, action.Left)
	if m.presses != 1 || m.value != 2 {
		t.Errorf("got %d presses and a value of %d, want 1 and 2", m.presses, m.value)
	}
}

func TestOnlyAMovingPointerTakesTheFocus(t *testing.T) {
	m := newMenu()
	over := input.State{Pointer: canvas.Center(row(3)), PointerInUse: true}
	if m.tick(over); m.Focus != 0 {
		t.Fatal("a resting pointer took the focus")
	}
	over.PointerMoved = true
	if m.tick(over); m.Focus != 3 {
		t.Error("a moving pointer did not take the focus")
	}
}

func TestAClickStepsAChoiceUnlessItIsLocked(t *testing.T) {
	m := newMenu()
	for i := 1; i <= 2; i++ {
		back, _, _ := m.controls[i].choiceLayout()
		m.tick(input.State{Pressed: action.SetOf(action.Click), Pointer: canvas.Center(back)})
	}
	if m.value != -1 {
		t.Errorf("the value is %d, want -1", m.value)
	}
}

func TestAFieldCountsCharactersAndNotBytes(t *testing.T) {
	m := newMenu()
	m.tick(input.State{Text: []rune("unfocused")})
	m.press(action.Up)
	m.tick(input.State{Text: []rune("Жу\tк山田")})
	if m.name.Text != "Жук山" {
		t.Fatalf("typed %q", m.name.Text)
	}
	if m.press(action.Erase); m.name.Text != "Жук" {
		t.Errorf("erased to %q", m.name.Text)
	}
}
