package widget

import (
	"image"
	"image/color"

	"altair/game/world"
	"altair/ui/internal/canvas"
)

// LobbyColor is a seat's colour in the menus: its team's, if the run in progress or else the next has two teams.
func LobbyColor(c *canvas.Canvas, w *world.World, id world.SeatID) color.RGBA {
	switch {
	case w.InRun():
		return HeroColor(c, w, id)
	case w.Rules.Modes[w.Settings.Mode].Teams == 2:
		return c.Palette.TeamColor(int(w.Seats[id].Team))
	}
	return SeatColor(c, id)
}

// DrawLobbyMarker is DrawSeatMarker in LobbyColor.
func DrawLobbyMarker(c *canvas.Canvas, box image.Rectangle, w *world.World, id world.SeatID) {
	drawMarker(c, box, id, LobbyColor(c, w, id))
}

// CutHeroMarker draws a hero's marker at the start of a line, and cuts off its space. A solo hero needs none.
func CutHeroMarker(c *canvas.Canvas, line *image.Rectangle, width int, w *world.World, id world.SeatID) {
	if w.IsSolo() {
		canvas.CutLeft(line, Gap)
		return
	}
	DrawHeroMarker(c, canvas.CutLeft(line, width), w, id)
}
