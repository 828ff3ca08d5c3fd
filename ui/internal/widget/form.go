// Package widget is the parts that menus are made of: a form of controls with one focus, the class
// picker, a line of hints, and the badges that tell players apart.
package widget

import (
	"image"
	"slices"

	"altair/ui/internal/cue"
	"altair/ui/internal/input"
)

// Form is a screen's controls. The screen declares them anew in each tick, after Begin and in the
// order of their focus, and each declaration answers with what the player did to that control.
type Form struct {
	// Focus is the place of the control that the keys act on.
	Focus int

	in       *input.State
	sounds   cue.Player
	controls []control
}

type control struct {
	kind         kind
	box          image.Rectangle
	label, value string
	locked       bool // shown, but never focused
}

type kind uint8

const (
	button kind = iota
	choice
	field
)

// Begin moves the focus among the last tick's controls, and forgets them.
func (f *Form) Begin(in *input.State, sounds cue.Player) {
	f.in, f.sounds = in, sounds
	if len(f.controls) > 0 {
		f.moveFocus()
	}
	f.controls = f.controls[:0]
}

func (f *Form) moveFocus() {
	f.Focus = min(f.Focus, len(f.controls)-1)
	before := f.Focus
	if f.Typing() {
		f.in.Typing()
	}
	step := f.in.Repeated.Axis(input.Up, input.Down)
	if step == 0 && f.inRow() {
		step = f.in.Repeated.Axis(input.Left, input.Right)
	}
	if f.in.Repeated.Has(input.Next) || step == 0 && f.controls[f.Focus].locked {
		step = 1
	}
	for range f.controls {
		if f.Focus = (f.Focus + step + len(f.controls)) % len(f.controls); !f.controls[f.Focus].locked {
			break
		}
	}
	for i, c := range f.controls {
		if !c.locked && (f.in.PointerMoved && f.in.Over(c.box) || f.in.Clicked(c.box)) {
			f.Focus = i
		}
	}
	if f.Focus != before {
		f.sounds.Cue(cue.Move)
	}
}

// inRow reports whether all the controls stand side by side, so that left and right move among them.
func (f *Form) inRow() bool {
	return len(f.controls) > 1 && !slices.ContainsFunc(f.controls, func(c control) bool { return c.box.Min.Y != f.controls[0].box.Min.Y })
}

// Typing reports whether a text field has the focus.
func (f *Form) Typing() bool { return f.focusIs(field) }

// Choosing reports whether left and right would change the focused control.
func (f *Form) Choosing() bool { return f.focusIs(choice) }

func (f *Form) focusIs(k kind) bool {
	return f.Focus < len(f.controls) && f.controls[f.Focus].kind == k
}

// add declares a control, and reports whether it has the focus.
func (f *Form) add(c control) bool {
	f.controls = append(f.controls, c)
	return !c.locked && f.Focus == len(f.controls)-1
}

// Button reports whether it was pressed.
func (f *Form) Button(box image.Rectangle, label string) bool {
	pressed := f.add(control{kind: button, box: box, label: label}) && (f.in.Take(input.Accept) || f.in.Clicked(box))
	if pressed {
		f.sounds.Cue(cue.Accept)
	}
	return pressed
}

// Choice shows one of several values, and returns the step that the player asked for: -1, 0 or 1.
// A locked one can only be read.
func (f *Form) Choice(box image.Rectangle, label, value string, locked bool) int {
	if !f.add(control{kind: choice, box: box, label: label, value: value, locked: locked}) {
		return 0
	}
	step := f.in.Repeated.Axis(input.Left, input.Right)
	switch back, _, _ := choiceParts(box); {
	case f.in.Clicked(back):
		step = -1
	case f.in.Clicked(box) || f.in.Take(input.Accept):
		step = 1
	}
	if step != 0 {
		f.sounds.Cue(cue.Move)
	}
	return step
}

// Field edits text while it has the focus, and reports whether the player pressed Accept in it.
func (f *Form) Field(box image.Rectangle, label string, text *Field) bool {
	focused := f.add(control{kind: field, box: box, label: label})
	if focused {
		f.in.Typing()
		if text.Edit(f.in) {
			f.sounds.Cue(cue.Move)
		}
	}
	f.controls[len(f.controls)-1].value = text.Text
	return focused && f.in.Take(input.Accept)
}

// Cycle steps through count values, and goes round at the ends.
func Cycle[T ~uint8 | ~int](value T, step, count int) T {
	return T((int(value) + step + count) % count)
}
