package lobby

import (
	"altair/game/internal/hero"
	"altair/game/world"
)

// WatchForIdlers flags a player who neither moves nor uses an arm, and in the end takes their hero off the map.
// Only input resets the count. It waits for the fallen, who cannot move, and for someone who plays alone.
func WatchForIdlers(w *world.World, frame *world.Frame) {
	humans, signs := w.Humans(), world.Moving
	if w.Mode().Aimed() {
		signs |= world.Dashing | world.Shooting | world.Healing
	}
	for id := range humans.All() {
		h := &w.Heroes[id]
		moved := frame.Inputs[id].Buttons&signs != 0
		switch {
		case moved:
			if h.IdleFor = 0; h.Away {
				hero.Return(w, h)
			}
		case h.Alive() && humans.Count() > 1:
			idle(w, h)
		}
	}
}

func idle(w *world.World, h *world.Hero) {
	h.IdlePayout = w.Payout(h)
	if h.IdleFor++; !w.IdledOut(h) {
		return
	}
	// A machine that hosts, or seats someone else, must stay. Its player is back when they move.
	if machine := w.Seats[h.Seat].Machine; machine == w.Host || w.SeatsOf(machine).Count() > 1 {
		hero.Depart(w, h)
		return
	}
	Leave(w, h.Seat, world.Idled)
}
