package lobby

import (
	"image"

	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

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
	if !s.hasTwoTeams() || !s.canConfigure() {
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

func (s *screen) canShuffle() bool {
	mode := s.confirmedMode()
	return s.canConfigure() && mode.HasOpponents() && !mode.IsFreeForAll() && s.world().OccupiedSeats().Count() > 1
}

func (s *screen) updateShuffleButton(box image.Rectangle) {
	if s.shuffleFocused = false; !s.canShuffle() {
		return
	}
	if s.form.Button(box, "lobby.shuffle") {
		s.session.Player.Send(world.Command{Kind: world.ShuffleTeams})
	}
	s.form.SetLastHelp(i18n.T("lobby.shuffle_help"))
	s.shuffleFocused = s.form.LastHasFocus()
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
