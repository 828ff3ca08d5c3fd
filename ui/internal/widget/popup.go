package widget

import (
	"image"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

const narrowestPopup, widestPopup, popupHeight = 150, 220, 98

// popup is the keyboard that opens beside a form's field. While it is open, it has all the input.
type popup struct {
	keys  Keyboard
	panel image.Rectangle
	in    input.State
}

// newPopup stands over its field, or under it if there is no room.
func newPopup(field, window image.Rectangle) *popup {
	const reach = (popupHeight+ButtonHeight)/2 + 2
	width := min(max(field.Dx()+2*canvas.Padding, narrowestPopup), widestPopup)
	p := &popup{keys: nameKeyboard(), panel: canvas.Around(canvas.Centre(field).Sub(image.Pt(0, reach)), width, popupHeight)}
	if p.panel.Min.Y < window.Min.Y {
		p.panel = p.panel.Add(image.Pt(0, 2*reach))
	}
	p.panel = canvas.Within(p.panel, window)
	p.keys.Box = p.panel.Inset(canvas.Padding - 1)
	return p
}

func (p *popup) update(text *Field, sounds cue.Player) Outcome {
	if p.in.Pressed.Has(input.Click) && !p.in.Pointer.In(p.panel) {
		return Abandoned
	}
	return p.keys.Update(&p.in, text, sounds)
}

func (p *popup) draw(c *canvas.Canvas) {
	c.Fill(p.panel.Inset(1), canvas.Dark) // a panel lets what is under it show through
	c.Panel(p.panel)
	p.keys.Draw(c)
}
