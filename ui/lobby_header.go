package ui

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// invite is the room in the header for the code and its buttons.
func (l *lobby) invite() image.Rectangle {
	return canvas.Centred(l.header, l.header.Dx()-2*canvas.Padding, widget.DockHeight)
}

// offerNewCode asks once, when the leader has settled on a visibility other than Public.
func (l *lobby) offerNewCode() {
	t, focused := l.focusedTerm()
	switch exposed := l.visit.party.Exposed(); {
	case !exposed:
		l.offered = false
	case !l.offered && len(l.sheets) == 0 && (!focused || t.label != visibilityTerm.label):
		l.offered = true
		l.visit.party.OfferNewCode()
	}
}

func (l *lobby) drawHeader(c *canvas.Canvas) {
	inside := c.Panel(l.header)
	if l.visit.status.Online {
		l.visit.party.DrawInvite(c, l.invite())
		return
	}
	left := canvas.CutLeft(&inside, 200)
	c.Text(canvas.CutTop(&left, canvas.LineHeight), canvas.Body.In(canvas.Muted), "OFFLINE")
	title := "SOLO GAME"
	if len(l.guests) > 0 {
		title = "COUCH GAME"
	}
	c.Text(left, canvas.Code.In(canvas.Gold), title)
	canvas.CutTop(&inside, 6)
	c.Paragraph(&inside, canvas.Body.In(canvas.Plain).Right(), "To play with friends online, leave and choose Host.")
}
