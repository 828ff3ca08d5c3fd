// Package teamcolor gives each player's colour, so that the scene and the HUD agree.
package teamcolor

import (
	"image/color"

	"altair/assets"
	"altair/game/world"
)

// Color is a player's team colour in a game type with two teams, and otherwise the seat's own colour.
func Color(p assets.Palette, w *world.World, id world.SeatID) color.RGBA {
	if w.Mode().Teams == 2 {
		return p.TeamColor(int(w.Seats[id].Team))
	}
	return p.SeatColor(int(id))
}
