// Package menu is what screens have in common above their widgets: the Kit that each is handed, the
// Sheet that lies over one, a Dialog, Tabs and lists of buttons.
package menu

import (
	"image"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	// PanelGap is the room between two panels.
	PanelGap = 5
	// Veil is how much a fight is darkened behind a full screen of panels.
	Veil = 0.6

	pageMargin = 10
)

// Kit is the window's canvas, sounds and devices.
type Kit struct {
	Canvas *canvas.Canvas
	Sounds cue.Player
	Keys   *input.Reader
}

// Sheet lies over a screen until the player closes it, as the settings do over the title, the lobby
// or a run. The screen beneath gets no input, and only its fight is drawn, under a veil.
type Sheet interface {
	Name() string
	// Update takes a tick's input, and reports whether the sheet stays open.
	Update(in *input.State) bool
	Draw()
}

// Page is the room for a screen's panels, clear of the hints.
func (k *Kit) Page() image.Rectangle {
	page := k.Canvas.Page()
	canvas.CutBottom(&page, widget.HintsHeight-pageMargin/2)
	return page.Inset(pageMargin)
}

// Hint names the keys or buttons of some actions, on the device in use.
func (k *Kit) Hint(does string, actions ...input.Action) widget.Hint {
	return widget.Hint{Key: k.Keys.Prompt(actions...), Does: does}
}

// Sideways is the hint for left and right, on a screen with both settings and a class picker.
func (k *Kit) Sideways(form *widget.Form) widget.Hint {
	does := "Class"
	if form.Choosing() {
		does = "Change"
	} else if form.InDock() {
		does = "Along"
	}
	return k.Hint(does, input.Left, input.Right)
}

// TypingHints are the hints for a form whose text field has the focus.
func (k *Kit) TypingHints(form *widget.Form) []widget.Hint {
	erase := k.Hint("Erase", input.Erase)
	switch {
	case !k.Keys.OnPad():
		return []widget.Hint{erase, k.Hint("Done", input.Accept)}
	case form.KeyboardOpen():
		return []widget.Hint{k.Hint("Type", input.Accept), erase, k.Hint("Done", input.Menu)}
	}
	return []widget.Hint{k.Hint("Choose", input.Up, input.Down), k.Hint("Edit", input.Accept), erase}
}

// WentBack reports whether the player asked to go back a step.
func (k *Kit) WentBack(in *input.State) bool {
	pressed := in.Take(input.Back)
	if pressed {
		k.Sounds.Cue(cue.Back)
	}
	return pressed
}

// NextButton cuts a button's place off the top of a column.
func NextButton(column *image.Rectangle) image.Rectangle {
	box := canvas.CutTop(column, widget.ButtonHeight)
	canvas.CutTop(column, widget.Gap)
	return box
}
