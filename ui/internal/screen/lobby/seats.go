package lobby

import (
	"image"
	"strings"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/quickchat"
	"altair/ui/internal/widget"
)

const seatsPerRow = 4

// confirmedMode is the game type that the seats are arranged for, which may lag behind the leader's choice.
func (s *screen) confirmedMode() *data.Mode { return &s.world().Rules.Modes[s.world().Settings.Mode] }

// drawSeats shows everyone present, and then the free seats.
func (s *screen) drawSeats() {
	if s.hasTwoTeams() {
		s.drawTeams()
		return
	}
	present := s.world().OccupiedSeats()
	seats := max(s.confirmedMode().DefaultSeats(), s.world().Settings.MaxPlayers, uint8(present.Count()))
	rows := (int(seats) + seatsPerRow - 1) / seatsPerRow
	for i := range rows * seatsPerRow {
		box := canvas.Column(canvas.Row(s.seats, i/seatsPerRow, rows, menu.PanelGap), i%seatsPerRow, seatsPerRow, menu.PanelGap)
		if i < int(present.Count()) {
			s.drawSeat(box, present.Nth(int32(i)))
		} else {
			s.drawFreeSeat(box, i)
		}
	}
}

// drawFreeSeat draws the seat that the index-th player would take, counting from 0.
func (s *screen) drawFreeSeat(box image.Rectangle, index int) {
	c, online, muted := s.Canvas, s.session.Status.Online, canvas.Body.WithColor(canvas.Muted).Centered()
	offered := index < int(s.lobby.Settings.MaxPlayers)
	forBot := !s.world().InRun() && (offered && s.lobby.Settings.Bots || index < int(s.lobby.Mode().MinPlayers))
	locked := offered && s.world().Admission.Locked
	if !forBot && !locked && (!offered || !online) {
		label := msg.ID("lobby.closed_seat")
		if offered {
			label = "lobby.room_for_bot"
		}
		c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.85), assets.Night[2])
		c.DrawText(box, canvas.Body.WithColor(canvas.Faint).Centered(), i18n.T(label))
		return
	}
	c.DrawRaisedTile(box, canvas.Fade(assets.Night[1], 0.94), assets.Night[3])
	switch upper, lower := box.Sub(image.Pt(0, 8)), box.Add(image.Pt(0, 10)); {
	case forBot:
		c.DrawText(upper, canvas.Display.WithColor(canvas.Muted).Centered(), i18n.T("lobby.bot"))
		if online {
			c.DrawText(lower, muted, i18n.T("lobby.until_friend"))
		}
	case locked:
		widget.DrawCenteredIconLabel(c, box, "glyph/lock", canvas.Body.WithColor(canvas.Muted), i18n.T("lobby.locked_seat"))
	default:
		c.DrawText(upper, canvas.Display.WithColor(canvas.Mix(assets.Night[3], canvas.Faint, c.Pulse(2*fixed.Second))).Centered(), "+")
		c.DrawText(lower, muted, i18n.T("lobby.open_seat"))
	}
}

func (s *screen) drawSeat(box image.Rectangle, id world.SeatID) {
	const tallCard = 130
	c, w, party := s.Canvas, s.world(), s.session.Party
	seat, clr := w.Seats[id], widget.LobbyColor(c, w, id)
	if id == s.session.Player.Seat {
		seat.Ready, seat.Class = s.ready, s.session.Player.Class(w)
	}
	c.DrawPanel(box)
	if party.Voices.Audible().Has(id) {
		c.DrawOutline(box, canvas.Good)
	}
	c.DrawCorners(box.Inset(1), clr)
	inside, lineHeight, drawHero := box.Inset(5), 15, s.drawLargeHero
	if box.Dy() < tallCard {
		inside, lineHeight, drawHero = box.Inset(3), 13, s.drawSmallHero
	}

	nameplate := canvas.CutTop(&inside, lineHeight)
	c.Fill(nameplate, canvas.Mix(assets.Night[1], clr, 0.3))
	if s.session.Status.Online || w.OccupiedSeats().Count() > 1 {
		widget.DrawLobbyMarker(c, canvas.CutLeft(&nameplate, 14), w, id)
	} else {
		canvas.CutLeft(&nameplate, widget.Gap)
	}
	party.Voices.DrawIcon(c, &nameplate, id)
	c.DrawText(nameplate, canvas.Body.WithColor(canvas.Bright), widget.SeatName(&seat))
	s.drawReadiness(canvas.CutBottom(&inside, lineHeight), &seat, id)
	drawHero(inside, &seat, id)
	canvas.CutTop(&inside, 2)
	quickchat.DrawBubble(c, canvas.CutTop(&inside, 17), w, id)
}

func (s *screen) drawLargeHero(box image.Rectangle, seat *world.Seat, id world.SeatID) {
	c, w := s.Canvas, s.world()
	widget.DrawPortrait(c, canvas.Centered(canvas.CutTop(&box, 76), 70, 70), &w.Rules.Classes[seat.Class], widget.LobbyColor(c, w, id))
	c.DrawText(canvas.CutTop(&box, 16).Inset(-1), canvas.Body.WithColor(canvas.Gold).Centered(), s.classLabel(seat)) // tall enough for two lines
	s.drawConnection(canvas.CutTop(&box, min(box.Dy(), 16)), seat, id)
}

// drawSmallHero puts the portrait beside the words, if a class's name still has room.
func (s *screen) drawSmallHero(box image.Rectangle, seat *world.Seat, id world.SeatID) {
	c, w, size, textWidth := s.Canvas, s.world(), widget.FramedPortraitSize, 48
	for word := range strings.FieldsSeq(s.classLabel(seat)) {
		textWidth = max(textWidth, c.TextWidth(canvas.Body, word))
	}
	if box.Dx() >= size+textWidth {
		widget.DrawPortrait(c, canvas.Centered(canvas.CutLeft(&box, size), size, size), &w.Rules.Classes[seat.Class], widget.LobbyColor(c, w, id))
	}
	box = canvas.Centered(box, box.Dx(), size)
	s.drawConnection(canvas.CutBottom(&box, 13), seat, id)
	c.DrawText(box, canvas.Body.WithColor(canvas.Gold).Centered(), s.classLabel(seat))
}

// drawConnection shows a couch player who is not ready how to change class instead.
func (s *screen) drawConnection(box image.Rectangle, seat *world.Seat, id world.SeatID) {
	if keys := s.couchKeys(id); keys != nil && !seat.Ready {
		hint := keys.Hint("hint.class", action.Left, action.Right)
		if hint.Width(s.Canvas) > box.Dx() {
			hint.Label = ""
		}
		widget.DrawHints(s.Canvas, box, hint)
		return
	}
	s.session.Party.DrawConnectionStatus(s.Canvas, box, id)
}

// couchKeys is nil unless the seat is a couch player's at this machine.
func (s *screen) couchKeys(id world.SeatID) *menu.Context {
	if p := s.session.PlayerAt(id); p != nil && p != s.session.Player {
		return &menu.Context{Keys: s.session.Devices.ReaderFor(p)}
	}
	return nil
}

// classLabel is the seat's class, with the upgrade levels that its player has bought if those apply.
func (s *screen) classLabel(seat *world.Seat) string {
	name, levels := s.world().Rules.Classes[seat.Class].Name, 0
	for _, level := range seat.UpgradeLevels {
		levels += int(level)
	}
	if levels == 0 || !s.confirmedMode().Loadout.Upgrades {
		return i18n.Content(name)
	}
	return i18n.T("lobby.upgraded_class", msg.Content(name), levels)
}

func (s *screen) drawReadiness(box image.Rectangle, seat *world.Seat, id world.SeatID) {
	c, w, muted := s.Canvas, s.world(), canvas.Body.WithColor(canvas.Muted).Centered()
	switch keys := s.couchKeys(id); {
	case w.PhaseOf(id) == world.InRun && w.Heroes[id].State == world.NoHero:
		c.DrawText(box, muted, i18n.T("hud.watching"))
	case w.PhaseOf(id) == world.InRun:
		c.DrawText(box, canvas.Body.WithColor(canvas.Info).Centered(), i18n.T("lobby.in_run"))
	case seat.AtResults && !seat.Ready:
		c.DrawText(box, muted, i18n.T("lobby.at_results"))
	case s.session.Devices.IsUnplugged(s.session.PlayerAt(id)):
		c.DrawText(box, canvas.Body.WithColor(canvas.Amber).Centered(), i18n.T("couch.unplugged"))
	case keys != nil && !seat.Ready:
		c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, canvas.Amber, 0.25), canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
		widget.DrawHints(c, box, keys.Hint("lobby.ready", action.Accept))
	case w.IsLeader(id) && !w.InRun():
		c.DrawText(box, muted, i18n.T("lobby.starts_run"))
	case seat.Ready || seat.Bot:
		c.DrawRaisedTile(box, assets.Moss[1], assets.Moss[3])
		widget.DrawCenteredIconLabel(c, box, "glyph/check", canvas.Heading.WithColor(canvas.Good), i18n.T("lobby.is_ready"))
	default:
		c.DrawText(box, muted, i18n.T("lobby.choosing"))
	}
}
