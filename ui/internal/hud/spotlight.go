package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

// spotlightDuration is long enough to look away from a bar and find the pillar.
const spotlightDuration = 3 * fixed.Second

// spotlight is the teammate whose bar was last clicked.
type spotlight struct {
	seat  world.SeatID
	until fixed.Ticks
}

// updateHighlightedSeats is who should stand in a pillar of light.
func (h *HUD) updateHighlightedSeats(in *input.State) (seats world.SeatSet) {
	if in.Held.Has(input.FindParty) {
		seats = h.View.Confirmed.TeamSeats(h.Seat) &^ h.Seat.AsSet()
	}
	for id, box := range h.teamBars() {
		if in.Clicked(box) {
			h.spotlight = spotlight{id, h.Canvas.Now + spotlightDuration}
		}
		if in.Hovered(box) {
			seats |= id.AsSet()
		}
	}
	if h.Canvas.Now < h.spotlight.until {
		seats |= h.spotlight.seat.AsSet()
	}
	return seats
}
