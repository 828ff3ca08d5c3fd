package ui

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// invite is the room in the header for the code and its buttons.
func (l *lobby) invite() image.Rectangle {
	return canvas.Centered(l.header, l.header.Dx()-2*canvas.Padding, widget.DockHeight)
}

// offerNewCode asks once, when the leader has settled on a visibility other than Public.
func (l *lobby) offerNewCode() {
	t, focused := l.focusedTerm()
	switch exposed := l.visit.party.IsCodeExposed(); {
	case !exposed:
		l.offered = false
	case !l.offered && len(l.sheets) == 0 && (!focused || t.label != visibilityTerm.label):
		l.offered = true
		l.visit.party.OfferNewCode()
	}
}

func (l *lobby) drawHeader(c *canvas.Canvas) {
	inside := c.DrawPanel(l.header)
	if l.visit.status.Online {
		l.visit.party.DrawInvite(c, l.invite())
		return
	}
	left := canvas.CutLeft(&inside, 200)
	c.DrawText(canvas.CutTop(&left, canvas.LineHeight), canvas.Body.WithColor(canvas.Muted), "OFFLINE")
	title := "SOLO GAME"
	if len(l.guests) > 0 {
		title = "COUCH GAME"
	}
	c.DrawText(left, canvas.Code.WithColor(canvas.Gold), title)
	canvas.CutTop(&inside, 6)
	c.DrawParagraph(&inside, canvas.Body.WithColor(canvas.Plain).RightAligned(), "To play with friends online, leave and choose Host.")
}
