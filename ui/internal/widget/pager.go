package widget

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
)

// Pager lets the mouse turn the pages of a grid, which keys and pads do by moving the focus. It is hidden if there is one page.
type Pager struct {
	Box         image.Rectangle
	Page, Count int
}

// Update reports whether a click or the wheel turned the page.
func (p *Pager) Update(in *input.State) bool {
	before := p.Page
	switch {
	case p.Count <= 1:
	case in.Clicked(canvas.Column(p.Box, 0, 3, 0)):
		p.Page = Cycle(p.Page, -1, p.Count)
	case in.Clicked(canvas.Column(p.Box, 2, 3, 0)):
		p.Page = Cycle(p.Page, 1, p.Count)
	default:
		p.Page = min(max(p.Page+in.Wheel, 0), p.Count-1)
	}
	return p.Page != before
}

func (p *Pager) Draw(c *canvas.Canvas) {
	if p.Count > 1 {
		c.DrawText(canvas.Column(p.Box, 0, 3, 0), canvas.Body.WithColor(canvas.Gold).Centered(), i18n.T("widget.previous_page"))
		c.DrawText(canvas.Column(p.Box, 1, 3, 0), canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("widget.page", p.Page+1, p.Count))
		c.DrawText(canvas.Column(p.Box, 2, 3, 0), canvas.Body.WithColor(canvas.Gold).Centered(), i18n.T("widget.next_page"))
	}
}
