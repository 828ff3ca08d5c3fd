package party

import (
	"testing"

	"altair/data"
	"altair/game/world"
)

func TestASeatKeptFromALargerGameTypeIsStillListed(t *testing.T) {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	if got := seatsShown(w); got != 4 {
		t.Errorf("an empty lobby lists %d seats, want 4", got)
	}
	w.Seats[5].Presence = world.Present
	if got := seatsShown(w); got != 6 {
		t.Errorf("with someone in seat 6 it lists %d", got)
	}
}
