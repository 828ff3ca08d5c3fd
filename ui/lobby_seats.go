package ui

import (
	"image"
	"image/color"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const seatsPerRow = 4

// drawSeats shows everyone present, and then the places still free.
func (l *lobby) drawSeats(c *canvas.Canvas) {
	if l.inTeams() {
		l.drawTeams(c)
		return
	}
	w := l.world()
	present := w.OccupiedSeats()
	rows := (int(w.Rules.Modes[w.Settings.Mode].MaxPlayers) + seatsPerRow - 1) / seatsPerRow
	for i := range rows * seatsPerRow {
		box := canvas.Column(canvas.Row(l.seats, i/seatsPerRow, rows, menu.PanelGap), i%seatsPerRow, seatsPerRow, menu.PanelGap)
		if i < int(present.Count()) {
			l.drawSeat(c, box, present.Nth(int32(i)))
		} else {
			l.drawFreeSeat(c, box, i)
		}
	}
}

// drawFreeSeat is the place of whoever would come after so many.
func (l *lobby) drawFreeSeat(c *canvas.Canvas, box image.Rectangle, after int) {
	w := l.world()
	switch offered := after < int(l.settings.MaxPlayers); {
	case offered && l.settings.Bots, after < int(w.Rules.Modes[l.settings.Mode].MinPlayers):
		l.drawBotSeat(c, box)
	case offered && w.Admission.Locked:
		c.DrawPlate(box, canvas.Fade(assets.Night[1], 0.94), assets.Night[3])
		widget.DrawCenteredIconLabel(c, box, "glyph/lock", canvas.Body.WithColor(canvas.Muted), "Locked")
	case offered && l.visit.status.Online:
		c.DrawPlate(box, canvas.Fade(assets.Night[1], 0.94), assets.Night[3])
		c.DrawText(box.Sub(image.Pt(0, 8)), canvas.Display.WithColor(canvas.Mix(assets.Night[3], canvas.Faint, c.Pulse(2*fixed.Second))).Centered(), "+")
		c.DrawText(box.Add(image.Pt(0, 10)), canvas.Body.WithColor(canvas.Muted).Centered(), "Open seat")
	case offered:
		c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.85), assets.Night[2])
		c.DrawText(box, canvas.Body.WithColor(canvas.Faint).Centered(), "Room for a bot")
	default:
		c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.85), assets.Night[2])
		c.DrawText(box, canvas.Body.WithColor(canvas.Faint).Centered(), "Closed seat")
	}
}

// drawBotSeat is a place that a bot will take when the run begins.
func (l *lobby) drawBotSeat(c *canvas.Canvas, box image.Rectangle) {
	c.DrawPlate(box, canvas.Fade(assets.Night[1], 0.94), assets.Night[3])
	c.DrawText(box.Sub(image.Pt(0, 8)), canvas.Display.WithColor(canvas.Muted).Centered(), "BOT")
	if l.visit.status.Online {
		c.DrawText(box.Add(image.Pt(0, 10)), canvas.Body.WithColor(canvas.Muted).Centered(), "until a friend joins")
	}
}

func (l *lobby) drawSeat(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w, ink := l.world(), widget.SeatColor(c, id)
	seat := w.Seats[id]
	if id == l.visit.seat {
		if seat.Ready = l.ready; !l.looking {
			seat.Class = l.picker.Class
		}
	}
	if l.inTeams() {
		ink = c.Palette.TeamColor(int(seat.Team))
	}
	class := &w.Rules.Classes[seat.Class]
	c.DrawPanel(box)
	if l.visit.party.Voices.Audible().Has(id) {
		c.DrawOutline(box, canvas.Good)
	}
	c.DrawCorners(box.Inset(1), ink)
	inside := box.Inset(5)
	l.drawNameplate(c, canvas.CutTop(&inside, 15), id, ink)
	l.drawReadiness(c, canvas.CutBottom(&inside, 15), &seat, id)

	const roomyHeight = 100
	var line image.Rectangle
	if inside.Dy() < roomyHeight {
		line = canvas.CutTop(&inside, 17)
		c.DrawSprite(canvas.CutLeft(&line, 14), "face/"+class.Look)
	} else {
		widget.DrawPortrait(c, canvas.Centered(canvas.CutTop(&inside, 76), 70, 70), class, ink)
		line = canvas.CutTop(&inside, 16)
	}
	if !w.Rules.Modes[w.Settings.Mode].Loadout.Upgrades {
		seat.Upgrades = world.Upgrades{}
	}
	c.DrawText(line, canvas.Body.WithColor(canvas.Gold).Centered(), upgraded(class, &seat.Upgrades))
	l.visit.party.DrawConnectionStatus(c, canvas.CutTop(&inside, min(inside.Dy(), 16)), id)
}

// upgraded follows a class's name with the levels that its player has bought, if any.
func upgraded(class *data.Class, outfit *world.Upgrades) string {
	var levels int
	for _, level := range outfit.UpgradeLevels {
		levels += int(level)
	}
	if levels == 0 {
		return class.Name
	}
	return class.Name + " +" + strconv.Itoa(levels)
}

// drawNameplate shows a player's name on their colour or their team's, after their shape.
func (l *lobby) drawNameplate(c *canvas.Canvas, box image.Rectangle, id world.SeatID, ink color.RGBA) {
	c.Fill(box, canvas.Mix(assets.Night[1], ink, 0.3))
	widget.DrawSeatMarker(c, canvas.CutLeft(&box, 14), id)
	l.visit.party.Voices.DrawIcon(c, &box, id)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright), l.world().Seats[id].Name.String())
}

func (l *lobby) drawReadiness(c *canvas.Canvas, box image.Rectangle, seat *world.Seat, id world.SeatID) {
	switch muted := canvas.Body.WithColor(canvas.Muted).Centered(); {
	case seat.AtResults:
		c.DrawText(box, muted, "Reading results")
	case l.drawGuestControls(c, box, id):
	case l.world().IsLeader(id):
		c.DrawText(box, muted, "Starts the run")
	case seat.Ready || seat.Bot:
		c.DrawPlate(box, assets.Moss[1], assets.Moss[3])
		widget.DrawCenteredIconLabel(c, box, "glyph/check", canvas.Heading.WithColor(canvas.Good), "READY")
	default:
		c.DrawText(box, muted, "Choosing…")
	}
}
