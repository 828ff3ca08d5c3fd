package party

import (
	"image"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

func (s *screen) Draw() {
	c, w := s.Canvas, s.world()
	s.dialog.Draw(c, i18n.T("party.players"))
	for id := range world.SeatID(visibleSeatCount(w)) {
		if l := s.seatLayout(id); w.Seats[id].IsOccupied() {
			s.drawPlayer(c, l, id)
		} else {
			c.DrawPlate(l.bounds, canvas.Fade(canvas.Dark, 0.5), assets.Night[2])
			c.DrawText(l.bounds, canvas.Body.WithColor(canvas.Faint).Centered(), emptySeatLabel(w, id))
		}
	}
	if _, asked := s.oldestJoinRequest(); w.Admission.Locked && !asked {
		widget.DrawCenteredIconLabel(c, s.dialog.ButtonRect(1, 4), "glyph/lock", canvas.Body.WithColor(canvas.Amber), i18n.T("party.is_locked"))
	}
	description := s.descriptionRect
	s.drawVoiceTip(c, canvas.CutBottom(&description, widget.GlyphSize+1))
	c.DrawText(description, canvas.Body.WithColor(canvas.Plain).Centered(), i18n.Text(s.grid.focusedButton().description))
	s.grid.form.Draw(c)
	choose := s.Hint("hint.choose", input.Up, input.Left, input.Down, input.Right)
	s.DrawFooter(choose, s.Hint("hint.go", input.Accept), s.Hint("common.back", input.Back))
}

func emptySeatLabel(w *world.World, id world.SeatID) string {
	switch seat := &w.Seats[id]; {
	case seat.Presence == world.Away && seat.Departure != world.Banned:
		return i18n.T("party.reserved_seat", seat.Name.String())
	case uint8(id) >= w.Settings.MaxPlayers:
		return i18n.T("party.closed_seat")
	}
	return i18n.T("party.open_seat")
}

func (s *screen) drawPlayer(c *canvas.Canvas, l seatLayout, id world.SeatID) {
	w, ink := s.world(), widget.SeatColor(c, id)
	seat := &w.Seats[id]
	class := &w.Rules.Classes[seat.Class]
	c.DrawPlate(l.bounds, canvas.Mix(canvas.Dark, ink, 0.12), canvas.Mix(canvas.Dark, ink, 0.5))
	const roomForPortrait = 240
	if l.bounds.Dy() >= maxRowHeight && l.name.Dx() >= roomForPortrait {
		widget.DrawPortrait(c, canvas.Centered(canvas.CutLeft(&l.name, maxRowHeight), 34, 34), class, ink)
	}
	widget.DrawSeatMarker(c, canvas.CutLeft(&l.name, 16), id)
	s.DrawConnectionStatus(c, canvas.CutRight(&l.name, statusWidth(c)), id)
	s.drawVolume(c, l.voice, id)
	s.Voices.DrawIcon(c, &l.name, id)
	who := canvas.Centered(l.name, l.name.Dx(), 21)
	c.DrawText(canvas.CutTop(&who, 12), canvas.Heading.WithColor(canvas.Bright), seat.Name.String())
	c.DrawInline(&who, canvas.Body.WithColor(canvas.Gold), i18n.Content(class.Name))

	switch status := s.friendStatusWith(id); {
	case id == *s.Seat:
		c.DrawText(l.friend, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("party.you"))
	case seat.Bot:
	case status == alreadyFriends:
		widget.DrawCenteredIconLabel(c, l.friend, "glyph/heart", canvas.Body.WithColor(canvas.Good), i18n.T("party.friend"))
	case status == requestSent:
		widget.DrawCenteredIconLabel(c, l.friend, "glyph/clock", canvas.Body.WithColor(canvas.Muted), i18n.T("party.request_sent"))
	case status == requestReceived:
		c.DrawText(who, canvas.Body.WithColor(canvas.Good), "  "+i18n.T("party.wants_friends"))
		c.DrawCorners(l.friend.Inset(-2), canvas.Good)
	}
}

// statusWidth fits the widest connection status: "Leader" between two icons.
func statusWidth(c *canvas.Canvas) int {
	return max(56, 2*widget.GlyphSize+widget.Gap+c.TextWidth(canvas.Body, i18n.T("party.leader")))
}

// DrawConnectionStatus shows who hosts or leads, and the quality of each other player's connection.
func (p *Party) DrawConnectionStatus(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w := p.world()
	link := widget.LinkIndicatorFor(&p.Status.Status, w, id)
	switch seat := &w.Seats[id]; {
	case seat.Bot:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("party.bot"))
	case !p.Status.Online:
	case seat.Machine == w.Host && seat.Key != seat.Machine:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("party.couch"))
	case seat.Machine == w.Host:
		widget.DrawCenteredIconLabel(c, box, "glyph/crown", canvas.Body.WithColor(canvas.Plain), i18n.T("party.host"))
	case w.IsLeader(id):
		box = canvas.Centered(box, statusWidth(c), box.Dy())
		link.DrawIcon(c, canvas.CutRight(&box, widget.GlyphSize))
		widget.DrawIconLabel(c, &box, "glyph/crown", canvas.Body.WithColor(canvas.Plain), i18n.T("party.leader"))
	default:
		link.Draw(c, box)
	}
}
