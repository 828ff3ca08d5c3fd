package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

// spotlightLasts is long enough to look away from a bar and find the pillar.
const spotlightLasts = 3 * fixed.Second

// spotlight is the teammate whose bar was last clicked.
type spotlight struct {
	seat  world.SeatID
	until fixed.Ticks
}

// sought is who should stand in a pillar of light.
func (h *HUD) sought(in *input.State) (seats world.SeatSet) {
	if in.Held.Has(input.FindParty) {
		seats = h.View.Confirmed.TeamOf(h.Seat) &^ h.Seat.Only()
	}
	for id, box := range h.teamBars() {
		if in.Clicked(box) {
			h.spotlight = spotlight{id, h.Canvas.Now + spotlightLasts}
		}
		if in.Over(box) {
			seats |= id.Only()
		}
	}
	if h.Canvas.Now < h.spotlight.until {
		seats |= h.spotlight.seat.Only()
	}
	return seats
}
