// Package teamcolor says what colour a player wears, so that the scene and the HUD agree.
package teamcolor

import (
	"image/color"

	"altair/assets"
	"altair/game/world"
)

// A seat wears its team's colour where Red meets Blue, and otherwise its own.
func Color(p assets.Palette, w *world.World, id world.SeatID) color.RGBA {
	if w.Mode().Teams == 2 {
		return p.TeamColor(int(w.Seats[id].Team))
	}
	return p.SeatColor(int(id))
}
