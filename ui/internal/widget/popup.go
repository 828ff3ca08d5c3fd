package widget

import (
	"image"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

const minPopupWidth, maxPopupWidth, popupHeight = 150, 220, 98

// keyboardPopup is the keyboard that opens beside a form's field. While it is open, it has all the input.
type keyboardPopup struct {
	keys  Keyboard
	panel image.Rectangle
	in    input.State
}

// newKeyboardPopup stands over its field, or under it if there is no room.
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
	if p.in.Pressed.Has(input.Click) && !p.in.Pointer.In(p.panel) {
		return Canceled
	}
	return p.keys.Update(&p.in, text, sounds)
}

func (p *keyboardPopup) draw(c *canvas.Canvas) {
	c.Fill(p.panel.Inset(1), canvas.Dark) // a panel lets what is under it show through
	c.DrawPanel(p.panel)
	p.keys.Draw(c)
}
