package lobby

import (
	"altair/game/internal/hero"
	"altair/game/world"
)

// UpdateIdlePlayers flags a player who neither moves nor uses an arm, and in the end takes their hero off the map.
// Only input resets the count. It waits for the fallen, who cannot move, and for someone who plays alone.
func UpdateIdlePlayers(w *world.World, frame *world.Frame) {
	humans, activityButtons := w.HumanSeats(), world.Moving
	if w.Mode().HasAimedWeapons() {
		activityButtons |= world.Dashing | world.Shooting | world.Healing
	}
	for id := range humans.All() {
		h := &w.Heroes[id]
		moved := frame.Inputs[id].Buttons&activityButtons != 0
		switch {
		case moved:
			if h.IdleTicks = 0; h.Away {
				hero.ReturnToMap(w, h)
			}
		case h.Alive() && humans.Count() > 1:
			countIdleTick(w, h)
		}
	}
}

func countIdleTick(w *world.World, h *world.Hero) {
	h.IdlePayout = w.Payout(h)
	if h.IdleTicks++; !w.IsIdleTimedOut(h) {
		return
	}
	// A machine that hosts, or seats someone else, must stay. Its player is back when they move.
	if machine := w.Seats[h.Seat].Machine; machine == w.Host || w.SeatsOf(machine).Count() > 1 {
		hero.RemoveFromMap(w, h)
		return
	}
	Leave(w, h.Seat, world.Idled)
}
