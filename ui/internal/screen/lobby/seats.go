package lobby

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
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
	present, rows := s.world().OccupiedSeats(), (int(max(s.confirmedMode().DefaultSeats(), s.world().Settings.MaxPlayers))+seatsPerRow-1)/seatsPerRow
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
	forBot := offered && s.lobby.Settings.Bots || index < int(s.lobby.Mode().MinPlayers)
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
	c, w, party := s.Canvas, s.world(), s.session.Party
	seat, clr := w.Seats[id], widget.SeatColor(c, id)
	if id == s.session.Player.Seat {
		seat.Ready, seat.Class = s.ready, s.session.Player.Class(w)
	}
	if s.hasTwoTeams() {
		clr = c.Palette.TeamColor(int(seat.Team))
	}
	c.DrawPanel(box)
	if party.Voices.Audible().Has(id) {
		c.DrawOutline(box, canvas.Good)
	}
	c.DrawCorners(box.Inset(1), clr)
	inside := box.Inset(5)

	nameplate := canvas.CutTop(&inside, 15)
	c.Fill(nameplate, canvas.Mix(assets.Night[1], clr, 0.3))
	widget.DrawSeatMarker(c, canvas.CutLeft(&nameplate, 14), id)
	party.Voices.DrawIcon(c, &nameplate, id)
	c.DrawText(nameplate, canvas.Body.WithColor(canvas.Bright), widget.SeatName(&seat))
	s.drawReadiness(canvas.CutBottom(&inside, 15), &seat, id)

	const heightForPortrait = 100
	var line image.Rectangle
	if class := &w.Rules.Classes[seat.Class]; inside.Dy() < heightForPortrait {
		line = canvas.CutTop(&inside, 17)
		c.DrawSprite(canvas.CutLeft(&line, 14), "face/"+class.Look)
	} else {
		widget.DrawPortrait(c, canvas.Centered(canvas.CutTop(&inside, 76), 70, 70), class, clr)
		line = canvas.CutTop(&inside, 16)
	}
	c.DrawText(line.Inset(-1), canvas.Body.WithColor(canvas.Gold).Centered(), s.classLabel(&seat)) // tall enough for two lines
	party.DrawConnectionStatus(c, canvas.CutTop(&inside, min(inside.Dy(), 16)), id)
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
	c, muted, local := s.Canvas, canvas.Body.WithColor(canvas.Muted).Centered(), s.session.PlayerAt(id)
	switch isCouchPlayer := local != nil && local != s.session.Player; {
	case seat.AtResults:
		c.DrawText(box, muted, i18n.T("lobby.at_results"))
	case s.session.Devices.IsUnplugged(local):
		c.DrawText(box, canvas.Body.WithColor(canvas.Amber).Centered(), i18n.T("couch.unplugged"))
	case isCouchPlayer && !seat.Ready:
		s.drawCouchHint(box, local)
	case s.world().IsLeader(id):
		c.DrawText(box, muted, i18n.T("lobby.starts_run"))
	case seat.Ready || seat.Bot:
		c.DrawRaisedTile(box, assets.Moss[1], assets.Moss[3])
		widget.DrawCenteredIconLabel(c, box, "glyph/check", canvas.Heading.WithColor(canvas.Good), i18n.T("lobby.is_ready"))
	default:
		c.DrawText(box, muted, i18n.T("lobby.choosing"))
	}
}

// drawCouchHint cycles through a couch player's controls, since there is room for only one.
func (s *screen) drawCouchHint(box image.Rectangle, p *client.Player) {
	own := menu.Context{Keys: s.session.Devices.ReaderFor(p)}
	hints := []widget.Hint{own.Hint("lobby.ready", action.Accept), own.Hint("hint.class", action.Left, action.Right),
		own.Hint("lobby.more", action.Menu)}
	widget.DrawHints(s.Canvas, box, hints[int(s.Canvas.Now/(2*fixed.Second))%len(hints)])
}

const teamCount = 2

// hasTwoTeams reports whether the seats are grouped as Red and Blue.
func (s *screen) hasTwoTeams() bool { return s.confirmedMode().Teams == teamCount }

func (s *screen) teamSeats(team uint8) world.SeatSet {
	return s.world().SeatsWhere(func(seat *world.Seat) bool { return seat.IsOccupied() && seat.Team%teamCount == team })
}

func (s *screen) isTeamFull(team uint8) bool {
	size := s.confirmedMode().TeamSize
	return size > 0 && s.teamSeats(team).Count() >= int32(size)
}

// teamLayout is a team's banner, and a box for each player that it has or has room for.
func (s *screen) teamLayout(team uint8) (banner image.Rectangle, boxes []image.Rectangle) {
	row := canvas.Row(s.seats, int(team), teamCount, menu.PanelGap)
	banner = canvas.CutLeft(&row, 14)
	canvas.CutLeft(&row, 2)
	count := max(int(s.teamSeats(team).Count()), seatsPerRow)
	for i := range count {
		boxes = append(boxes, canvas.Column(row, i, count, 2))
	}
	return banner, boxes
}

func (s *screen) teamSeatRect(id world.SeatID) image.Rectangle {
	team := s.world().Seats[id].Team % teamCount
	_, boxes := s.teamLayout(team)
	return boxes[(s.teamSeats(team) & (id.AsSet() - 1)).Count()]
}

// updateTeams lets the leader move a player to the other team. The controls are in seat order, so that the
// focus follows a player who is moved.
func (s *screen) updateTeams() {
	s.focusedSeat = 0
	if !s.hasTwoTeams() || !s.session.IsLeader() {
		return
	}
	for id := range s.world().OccupiedSeats().All() {
		seat := &s.world().Seats[id]
		focused, pressed := s.form.NamedItem(s.teamSeatRect(id), "lobby.move", widget.SeatName(seat))
		if focused {
			s.focusedSeat = id.AsSet()
		}
		if other := (seat.Team + 1) % teamCount; s.isTeamFull(other) {
			s.form.SetLastHelp(i18n.T("lobby.team_full", widget.TeamName(other)))
			if pressed {
				s.Sounds.Play(cue.Error)
			}
		} else {
			s.form.SetLastHelp(i18n.T("lobby.move_help", widget.SeatName(seat), widget.TeamName(other)))
			if pressed {
				s.session.Player.Send(world.Command{Kind: world.SetTeam, Player: world.Player{Key: seat.Key}, Value: other})
			}
		}
	}
}

// drawTeams numbers the free seats in the order in which newcomers would take them.
func (s *screen) drawTeams() {
	var free [teamCount][]image.Rectangle
	for team := range uint8(teamCount) {
		banner, boxes := s.teamLayout(team)
		drawTeamBanner(s.Canvas, banner, team)
		free[team] = boxes[s.teamSeats(team).Count():]
	}
	for id := range s.world().OccupiedSeats().All() {
		box := s.teamSeatRect(id)
		s.drawSeat(box, id)
		if s.focusedSeat.Has(id) {
			s.Canvas.DrawOutline(box, canvas.Gold)
			s.Canvas.DrawCorners(box.Inset(-1), canvas.Gold)
		}
	}
	for i := int(s.world().OccupiedSeats().Count()); len(free[0])+len(free[1]) > 0; i++ {
		team := world.BoolToByte(len(free[1]) > len(free[0]))
		s.drawFreeSeat(free[team][0], i)
		free[team] = free[team][1:]
	}
}

func drawTeamBanner(c *canvas.Canvas, box image.Rectangle, team uint8) {
	const letterHeight = 11
	clr, name := c.Palette.TeamColor(int(team)), []rune(i18n.Upper(i18n.Text(widget.TeamName(team))))
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, clr, 0.45), clr)
	box = canvas.Centered(box, box.Dx(), len(name)*letterHeight)
	for _, letter := range name {
		c.DrawText(canvas.CutTop(&box, letterHeight), canvas.Heading.WithColor(canvas.Bright).Centered(), string(letter))
	}
}
