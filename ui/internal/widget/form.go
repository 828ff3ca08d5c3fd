// Package widget holds the parts that menus and the HUD are made of: a form of controls with one focus,
// the class picker, hints and banners, and the badges that tell players apart.
//
// Start with Form, in form.go. Each kind of control is updated and drawn in one file; button.go is
// the simplest.
package widget

import (
	"image"
	"image/color"
	"log/slog"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
)

// Form is a screen's controls. The screen declares them again in each tick, after Begin and in focus
// order, and each declaration returns what the player did to that control.
type Form struct {
	// Focus is the index of the control that the keys act on.
	Focus int

	in            *input.State
	sounds        cue.Player
	controls      []control
	window        image.Rectangle // as last drawn
	skipTextEntry bool            // a letter key such as S moved the focus onto this field, so letters keep moving the focus instead of typing
	dragging      bool            // a click on the focused slider is still held
	loggedLabel   string          // the label that logFocus last named
	popup         *keyboardPopup  // nil unless a field's keyboard is open
}

type control struct {
	kind     controlKind
	box      image.Rectangle
	label    msg.Message
	value    string
	icon     string
	help     string
	badge    int // a count in a dock button's corner
	fraction float64
	wide     bool // a choice whose values are long
	isFirst  bool // a choice that cannot step back
	isLast   bool // or forward
	locked   bool // shown, but never focused
}

type controlKind uint8

const (
	buttonControl controlKind = iota
	choiceControl
	fieldControl
	sliderControl
	itemControl
	dockButtonControl
)

// Begin moves the focus among the last tick's controls, and then clears them.
func (f *Form) Begin(in *input.State, sounds cue.Player) {
	f.in, f.sounds = in, sounds
	f.dragging = f.dragging && in.Held.Has(action.Click)
	if f.IsTyping() {
		in.EnableTextInput()
	} else {
		f.popup = nil
	}
	if f.popup != nil {
		f.popup.in = *in
		in.ConsumeAll()
	} else if len(f.controls) > 0 && !f.dragging {
		f.moveFocus()
	}
	f.logFocus()
	f.controls = f.controls[:0]
}

func (f *Form) moveFocus() {
	f.Focus = min(f.Focus, len(f.controls)-1)
	before := f.Focus
	step := f.in.Repeated.Axis(action.Up, action.Down)
	if step == 0 && f.isSingleRow() {
		step = f.in.Repeated.Axis(action.Left, action.Right)
	}
	if step == 0 && f.IsDockFocused() {
		step = f.dockStep()
	}
	if f.in.Repeated.Has(action.Next) || step == 0 && f.controls[f.Focus].locked {
		step = 1
	}
	for range f.controls {
		if f.Focus = (f.Focus + step + len(f.controls)) % len(f.controls); !f.controls[f.Focus].locked {
			break
		}
	}
	for i, c := range f.controls {
		if !c.locked && (f.in.PointerMoved && f.in.Hovered(c.box) || f.in.Clicked(c.box)) {
			f.Focus = i
		}
	}
	if f.Focus != before {
		f.skipTextEntry = f.in.Repeated&f.in.HeldByTextKey != 0
		f.sounds.Play(cue.Move)
	}
}

// logFocus names the focused control when that changes, for the UI driver.
func (f *Form) logFocus() {
	if f.Focus >= len(f.controls) {
		return
	}
	label := f.controls[f.Focus].label
	if english := i18n.English(label.ID, label.Args...); english != f.loggedLabel {
		f.loggedLabel = english
		slog.Debug("focus", "label", english)
	}
}

// isSingleRow reports whether all the controls are side by side, so that left and right move among them.
func (f *Form) isSingleRow() bool {
	return len(f.controls) > 1 && !slices.ContainsFunc(f.controls, func(c control) bool { return c.box.Min.Y != f.controls[0].box.Min.Y })
}

// IsTyping reports whether the keys type into a text field.
func (f *Form) IsTyping() bool { return f.focusIs(fieldControl) && !f.skipTextEntry }

// KeyboardOpen reports whether that field has its keyboard on the screen.
func (f *Form) KeyboardOpen() bool { return f.popup != nil }

// IsAdjustableFocused reports whether left and right would change the focused control.
func (f *Form) IsAdjustableFocused() bool {
	return f.focusIs(choiceControl) || f.focusIs(sliderControl)
}

func (f *Form) focusIs(k controlKind) bool {
	return f.Focus < len(f.controls) && f.controls[f.Focus].kind == k
}

// addControl declares a control, and reports whether it has the focus.
func (f *Form) addControl(c control) bool {
	f.controls = append(f.controls, c)
	return !c.locked && f.LastHasFocus()
}

// LastHasFocus reports whether the control just declared has the focus.
func (f *Form) LastHasFocus() bool { return f.Focus == len(f.controls)-1 }

// SetLastHelp sets the help text of the control just declared.
func (f *Form) SetLastHelp(text string) { f.last().help = text }

// Help returns the focused control's help text. The screen chooses where to draw it.
func (f *Form) Help() string {
	if f.Focus >= len(f.controls) {
		return ""
	}
	return f.controls[f.Focus].help
}

func (f *Form) last() *control { return &f.controls[len(f.controls)-1] }

// The heights of controls, and the space between two.
const (
	ButtonHeight = 20
	ChoiceHeight = 15
	Gap          = 4
)

const labelMargin = 5

// Draw shows the controls that were last declared. A field's keyboard may cover what is near it,
// so a form with a field is best drawn last.
func (f *Form) Draw(c *canvas.Canvas) {
	for i := range f.controls {
		if f.controls[i].box.Empty() { // scrolled out of a List
			continue
		}
		switch control, focused := &f.controls[i], i == f.Focus; control.kind {
		case buttonControl:
			control.drawButton(c, focused)
		case choiceControl:
			control.drawChoice(c, focused && !control.locked)
		case fieldControl:
			control.drawField(c, focused, focused && f.IsTyping())
		case sliderControl:
			control.drawSlider(c, focused)
		case dockButtonControl:
			control.drawDockButton(c, focused)
		case itemControl:
		}
	}
	f.window = c.Bounds()
	if f.popup != nil {
		f.popup.draw(c)
	}
}

// DrawTile draws the background of anything that can have the focus.
func DrawTile(c *canvas.Canvas, box image.Rectangle, focused bool) {
	if focused {
		c.DrawRaisedTile(box, assets.Night[3], focusColor(c))
	} else {
		c.DrawRaisedTile(box, assets.Night[2], canvas.Dark)
	}
}

func focusColor(c *canvas.Canvas) color.RGBA {
	return canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second))
}

// drawLabel draws the label, up to the left edge of the value.
func (k *control) drawLabel(c *canvas.Canvas, right int) {
	c.DrawText(image.Rect(k.box.Min.X+labelMargin, k.box.Min.Y, right, k.box.Max.Y), canvas.Body.WithColor(canvas.Plain), i18n.Text(k.label))
}
