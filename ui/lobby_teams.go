package ui

import (
	"image"
	"strings"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	sides           = 2
	teamBannerWidth = 14
)

// inTeams reports whether the seats are grouped as Red and Blue.
func (l *lobby) inTeams() bool { return l.world().Rules.Modes[l.world().Settings.Mode].Teams == sides }

func (l *lobby) team(team uint8) world.SeatSet {
	return l.world().SeatsWhere(func(s *world.Seat) bool { return s.IsOccupied() && s.Team%sides == team })
}

// teamPlaces is a team's banner, and a place for each that it has or may have.
func (l *lobby) teamPlaces(team uint8) (banner image.Rectangle, places []image.Rectangle) {
	row := canvas.Row(l.seats, int(team), sides, menu.PanelGap)
	banner = canvas.CutLeft(&row, teamBannerWidth)
	canvas.CutLeft(&row, 2)
	count := max(int(l.team(team).Count()), seatsPerRow)
	for i := range count {
		places = append(places, canvas.Column(row, i, count, 2))
	}
	return banner, places
}

// movable is the seats that the form has a control for, in their order, which no move changes.
func (l *lobby) movable() world.SeatSet {
	if !l.inTeams() || !l.world().IsLeader(l.visit.seat) {
		return 0
	}
	return l.world().OccupiedSeats()
}

func (l *lobby) placeOf(id world.SeatID) image.Rectangle {
	team := l.world().Seats[id].Team % sides
	_, places := l.teamPlaces(team)
	return places[(l.team(team) & (id.AsSet() - 1)).Count()]
}

// updateTeams lets the leader send a player to the other side.
func (l *lobby) updateTeams() {
	for id := range l.movable().All() {
		seat := &l.world().Seats[id]
		_, pressed := l.form.NamedItem(l.placeOf(id), msg.ID("Move "+seat.Name.String()))
		if other := (seat.Team + 1) % sides; pressed && l.isFull(other) {
			l.Sounds.Play(cue.Error)
		} else if pressed {
			l.visit.do(world.Command{Kind: world.SetTeam, Player: world.Player{Key: seat.Key}, Value: other})
		}
	}
}

func (l *lobby) isFull(team uint8) bool {
	most := l.world().Rules.Modes[l.world().Settings.Mode].TeamSize
	return most > 0 && l.team(team).Count() >= int32(most)
}

// focusedSeat is the one that the leader is about to move.
func (l *lobby) focusedSeat() (world.SeatID, bool) {
	i := int32(l.form.Focus - l.firstTerm - 1 - len(l.shownTerms()))
	if seats := l.movable(); i >= 0 && i < seats.Count() {
		return seats.Nth(i), true
	}
	return 0, false
}

func (l *lobby) aboutMoving(id world.SeatID) string {
	seat := &l.world().Seats[id]
	other := (seat.Team + 1) % sides
	if l.isFull(other) {
		return i18n.Text(widget.TeamName(other)) + " is full."
	}
	return "Move " + seat.Name.String() + " to " + i18n.Text(widget.TeamName(other)) + "."
}

// drawTeams shows the free places in the order in which newcomers would take them.
func (l *lobby) drawTeams(c *canvas.Canvas) {
	var free [sides][]image.Rectangle
	for team := range uint8(sides) {
		banner, places := l.teamPlaces(team)
		drawTeamBanner(c, banner, team)
		free[team] = places[l.team(team).Count():]
	}
	for id := range l.world().OccupiedSeats().All() {
		l.drawSeat(c, l.placeOf(id), id)
	}
	for i := int(l.world().OccupiedSeats().Count()); len(free[0])+len(free[1]) > 0; i++ {
		team := 0
		if len(free[1]) > len(free[0]) {
			team = 1
		}
		l.drawFreeSeat(c, free[team][0], i)
		free[team] = free[team][1:]
	}
	if id, focused := l.focusedSeat(); focused {
		c.DrawOutline(l.placeOf(id), canvas.Gold)
		c.DrawCorners(l.placeOf(id).Inset(-1), canvas.Gold)
	}
}

func drawTeamBanner(c *canvas.Canvas, box image.Rectangle, team uint8) {
	const letterHeight = 11
	ink, name := c.Palette.TeamColor(int(team)), strings.ToUpper(i18n.Text(widget.TeamName(team)))
	c.DrawPlate(box, canvas.Mix(canvas.Dark, ink, 0.45), ink)
	box = canvas.Centered(box, box.Dx(), len(name)*letterHeight)
	for _, letter := range name {
		c.DrawText(canvas.CutTop(&box, letterHeight), canvas.Heading.WithColor(canvas.Bright).Centered(), string(letter))
	}
}
