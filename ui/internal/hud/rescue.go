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

// bearing puts the way to a place into words, such as "12 m north".
func bearing(w *world.World, way fixed.Vec) string {
	point := int(math.Round(math.Atan2(way.Y.Float(), way.X.Float()) / (2 * math.Pi) * float64(len(compass))))
	return fmt.Sprintf("%d m %s", metres(w, way), compass[(point+len(compass))%len(compass)])
}

// friendInNeed is the downed teammate with the least time left, or nil.
func friendInNeed(w *world.World, seat world.SeatID) (friend *world.Hero) {
	for id := range (w.HeroesWhere((*world.Hero).Downed) & w.TeamOf(seat) &^ seat.Only()).All() {
		if hero := &w.Heroes[id]; friend == nil || hero.DownedFor < friend.DownedFor {
			friend = hero
		}
	}
	return friend
}

// rescueCall says who is down, where, and for how much longer. It is empty if nobody is.
func (h *HUD) rescueCall() widget.Banner {
	w := h.View.Confirmed
	friend := friendInNeed(w, h.Seat)
	if friend == nil {
		return widget.Banner{}
	}
	name := w.Seats[friend.Seat].Name.String()
	switch {
	case friend.Rescue > 0 && friend.Rescuer == h.Seat:
		return widget.Banner{Glyph: "glyph/heart", Ink: canvas.Good, Text: "Reviving " + name + ": stay in the ring"}
	case friend.Rescue > 0:
		return widget.Banner{Glyph: "glyph/heart", Ink: canvas.Good, Text: w.Seats[friend.Rescuer].Name.String() + " is reviving " + name}
	}
	return widget.Banner{Glyph: "glyph/downed", Ink: canvas.Bad, Text: fmt.Sprintf(
		"%s is down, %s! %ds left", name, bearing(w, friend.Pos.Sub(h.centre())), w.SecondsLeft(friend.DownedFor))}
}
