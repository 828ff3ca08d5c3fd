// Package menu is what all screens share: the Screen interface, the Context that each is handed,
// the screen stack, Dialog, Tabs and lists of buttons.
package menu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	// PanelGap is the space between two panels.
	PanelGap = 5
	// BackdropDim is how much a fight is darkened behind a full screen of panels.
	BackdropDim = 0.6

	pageMargin = 10
)

// Context is the window's canvas, sounds and devices.
type Context struct {
	Canvas *canvas.Canvas
	Sounds cue.Player
	Keys   *input.Reader
	// Open pushes a screen on the stack.
	Open func(Screen)
	// CloseMenus closes all but the bottom screen, and reports whether there were any.
	CloseMenus func() bool
	// StagePicture returns nil until the picture is ready. It is nil itself in tests, which have no display to render on.
	StagePicture func(*data.Rules, data.MapID) *ebiten.Image
}

// Screen is one entry of the screen stack, such as the title, a run or the settings. Only the top one
// gets input.
type Screen interface {
	Name() string
	// Update takes a tick's input, and reports whether the screen stays open.
	Update(in *input.State) bool
	Draw()
}

// PageBounds is the area for a screen's panels, clear of the hints.
func (ctx *Context) PageBounds() image.Rectangle {
	page := ctx.Canvas.SafeArea()
	canvas.CutBottom(&page, widget.HintsHeight-pageMargin/2)
	return page.Inset(pageMargin)
}

// Hint names the keys or buttons of some actions, on the device in use.
func (ctx *Context) Hint(label msg.ID, actions ...action.Action) widget.Hint {
	return widget.Hint{Key: ctx.Keys.Prompt(actions...), Label: i18n.T(label)}
}

// FormHints are the usual hints of a form, with a label for Back.
func (ctx *Context) FormHints(form *widget.Form, back msg.ID) []widget.Hint {
	if form.IsTyping() {
		return ctx.TypingHints(form)
	}
	return []widget.Hint{ctx.Hint("hint.choose", action.Up, action.Down), ctx.Hint("hint.go", action.Accept), ctx.Hint(back, action.Back)}
}

// PickerHints are the hints of a screen with a form and a class picker, followed by any of its own.
func (ctx *Context) PickerHints(form *widget.Form, own ...widget.Hint) []widget.Hint {
	sideways := msg.ID("hint.class")
	switch {
	case form.IsTyping():
		return ctx.TypingHints(form)
	case form.IsAdjustableFocused():
		sideways = "hint.change"
	case form.IsDockFocused():
		sideways = "hint.along"
	}
	choose, accept := ctx.Hint("hint.choose", action.Up, action.Down), ctx.Hint("hint.go", action.Accept)
	return append([]widget.Hint{choose, ctx.Hint(sideways, action.Left, action.Right), accept}, own...)
}

// TypingHints are the hints for a form whose text field has the focus.
func (ctx *Context) TypingHints(form *widget.Form) []widget.Hint {
	erase := ctx.Hint("hint.erase", action.Erase)
	switch {
	case !ctx.Keys.OnPad():
		return []widget.Hint{erase, ctx.Hint("common.done", action.Accept)}
	case form.KeyboardOpen():
		return []widget.Hint{ctx.Hint("hint.type", action.Accept), erase, ctx.Hint("common.done", action.Menu)}
	}
	return []widget.Hint{ctx.Hint("hint.choose", action.Up, action.Down), ctx.Hint("hint.edit", action.Accept), erase}
}

// HasInput reports whether this is real input, and not the empty input that a covered screen gets.
func (ctx *Context) HasInput(in *input.State) bool { return in == ctx.Keys.State() }

// PlaySoundIfError plays the error sound unless err is nil, and returns err.
func (ctx *Context) PlaySoundIfError(err error) error {
	if err != nil {
		ctx.Sounds.Play(cue.Error)
	}
	return err
}

// BackPressed reports whether the player asked to go back a step.
func (ctx *Context) BackPressed(in *input.State) bool {
	pressed := in.Consume(action.Back)
	if pressed {
		ctx.Sounds.Play(cue.Back)
	}
	return pressed
}

// CutButtonRect cuts a button's box off the top of a column.
func CutButtonRect(column *image.Rectangle) image.Rectangle {
	box := canvas.CutTop(column, widget.ButtonHeight)
	canvas.CutTop(column, widget.Gap)
	return box
}
