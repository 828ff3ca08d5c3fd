package hud

import (
	"fmt"
	"math"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

var compass = [...]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}

// bearingText puts the way to a place into words, such as "12 m north".
func bearingText(w *world.World, direction fixed.Vec) string {
	point := int(math.Round(math.Atan2(direction.Y.Float(), direction.X.Float()) / (2 * math.Pi) * float64(len(compass))))
	return fmt.Sprintf("%d m %s", distanceInMeters(w, direction), compass[(point+len(compass))%len(compass)])
}

// mostUrgentDownedTeammate is the downed teammate with the least time left, or nil.
func mostUrgentDownedTeammate(w *world.World, seat world.SeatID) (friend *world.Hero) {
	for id := range (w.HeroesWhere((*world.Hero).Downed) & w.TeamSeats(seat) &^ seat.AsSet()).All() {
		if hero := &w.Heroes[id]; friend == nil || hero.DownedTimer < friend.DownedTimer {
			friend = hero
		}
	}
	return friend
}

// rescueBanner says who is down, where, and for how much longer. It is empty if nobody is.
func (h *HUD) rescueBanner() widget.Banner {
	w := h.View.Confirmed
	friend := mostUrgentDownedTeammate(w, h.Seat)
	if friend == nil {
		return widget.Banner{}
	}
	name := w.Seats[friend.Seat].Name.String()
	switch {
	case friend.RescueProgress > 0 && friend.Rescuer == h.Seat:
		return widget.Banner{Glyph: "glyph/heart", Color: canvas.Good, Text: "Reviving " + name + ": stay in the ring"}
	case friend.RescueProgress > 0:
		return widget.Banner{Glyph: "glyph/heart", Color: canvas.Good, Text: w.Seats[friend.Rescuer].Name.String() + " is reviving " + name}
	}
	return widget.Banner{Glyph: "glyph/downed", Color: canvas.Bad, Text: fmt.Sprintf(
		"%s is down, %s! %ds left", name, bearingText(w, friend.Pos.Sub(h.cameraCenter())), w.RealSeconds(friend.DownedTimer))}
}
