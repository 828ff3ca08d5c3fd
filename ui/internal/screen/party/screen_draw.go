package party

import (
	"image"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

func (s *screen) Draw() {
	c, w := s.Canvas, s.world()
	s.dialog.Draw(c, "Players")
	for id := range world.SeatID(visibleSeatCount(w)) {
		if l := s.seatLayout(id); w.Seats[id].IsOccupied() {
			s.drawPlayer(c, l, id)
		} else {
			c.DrawPlate(l.bounds, canvas.Fade(canvas.Dark, 0.5), assets.Night[2])
			c.DrawText(l.bounds, canvas.Body.WithColor(canvas.Faint).Centered(), emptySeatLabel(w, id))
		}
	}
	if _, asked := s.oldestJoinRequest(); w.Admission.Locked && !asked {
		widget.DrawCenteredIconLabel(c, s.dialog.ButtonRect(1, 4), "glyph/lock", canvas.Body.WithColor(canvas.Amber), "The lobby is locked.")
	}
	description := s.descriptionRect
	s.drawVoiceTip(c, canvas.CutBottom(&description, widget.GlyphSize+1))
	c.DrawText(description, canvas.Body.WithColor(canvas.Plain).Centered(), s.grid.focusedButton().description)
	s.grid.form.Draw(c)
	s.DrawFooter(s.Hint("Choose", input.Up, input.Left, input.Down, input.Right), s.Hint("Go", input.Accept), s.Hint("Back", input.Back))
}

func emptySeatLabel(w *world.World, id world.SeatID) string {
	switch seat := &w.Seats[id]; {
	case seat.Presence == world.Away && seat.Departure != world.Banned:
		return "Kept for " + seat.Name.String()
	case uint8(id) >= w.Settings.MaxPlayers:
		return "Closed seat"
	}
	return "Open seat"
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
	s.DrawConnectionStatus(c, canvas.CutRight(&l.name, 56), id)
	s.drawVolume(c, l.voice, id)
	s.Voices.DrawIcon(c, &l.name, id)
	who := canvas.Centered(l.name, l.name.Dx(), 21)
	c.DrawText(canvas.CutTop(&who, 12), canvas.Heading.WithColor(canvas.Bright), seat.Name.String())
	c.DrawInline(&who, canvas.Body.WithColor(canvas.Gold), class.Name)

	switch status := s.friendStatusWith(id); {
	case id == *s.Seat:
		c.DrawText(l.friend, canvas.Body.WithColor(canvas.Muted).Centered(), "You")
	case seat.Bot:
	case status == alreadyFriends:
		widget.DrawCenteredIconLabel(c, l.friend, "glyph/heart", canvas.Body.WithColor(canvas.Good), "Friend")
	case status == requestSent:
		widget.DrawCenteredIconLabel(c, l.friend, "glyph/clock", canvas.Body.WithColor(canvas.Muted), "You have asked")
	case status == requestReceived:
		c.DrawText(who, canvas.Body.WithColor(canvas.Good), "  wants to be friends")
		c.DrawCorners(l.friend.Inset(-2), canvas.Good)
	}
}

// DrawConnectionStatus says who hosts or leads, and how well each other player is heard.
func (p *Party) DrawConnectionStatus(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w := p.world()
	link := widget.LinkIndicatorFor(&p.Status.Status, w, id)
	switch seat := &w.Seats[id]; {
	case seat.Bot:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), "Bot")
	case !p.Status.Online:
	case seat.Machine == w.Host && seat.Key != seat.Machine:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), "Couch")
	case seat.Machine == w.Host:
		widget.DrawCenteredIconLabel(c, box, "glyph/crown", canvas.Body.WithColor(canvas.Plain), "Host")
	case w.IsLeader(id):
		box = canvas.Centered(box, 56, box.Dy())
		link.DrawIcon(c, canvas.CutRight(&box, widget.GlyphSize))
		widget.DrawIconLabel(c, &box, "glyph/crown", canvas.Body.WithColor(canvas.Plain), "Leader")
	default:
		link.Draw(c, box)
	}
}
