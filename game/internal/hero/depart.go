package hero

import (
	"altair/game/internal/combat"
	"altair/game/world"
)

// Depart takes a hero off the map, and keeps it. Leaving is no way out of a fight between players.
func Depart(w *world.World, h *world.Hero) {
	if h.Alive() && combat.Concede(w, h) {
		fall(w, h)
	}
	h.Away = true
}

// Return brings a kept hero back as it was. One who fights the horde is shielded if its ration allows,
// and only then is moved beside the host, so that leaving is no free ride to safety or to a rescuer.
// One who fights players gains nothing by having gone.
func Return(w *world.World, h *world.Hero) {
	h.Past = [world.PastSteps]world.Moment{}
	at := h.Pos
	if !w.Mode().Versus() {
		if h.Away {
			h.ImmuneFor = 0 // what was left must not be saved up
		}
		if Shield(w, h, w.Rules.Presence.ArrivalShield) && h.Away {
			at = meetingPlace(w, h.Seat, h.Pos)
		}
	}
	place(w, h, at)
	arrive(w, h)
}

// Discard empties a seat for another player, who must not inherit its minions and poisons.
func Discard(w *world.World, id world.SeatID) {
	ForgetDeeds(w, id)
	w.Heroes[id] = world.Hero{}
	w.Run.Chronicle.Forget(id)
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Owner == id {
			s.Life = 0
		}
	}
	for i := range w.Bolts {
		if b := &w.Bolts[i]; b.Owner == id {
			b.Life = 0
		}
	}
	for i := range w.Enemies {
		if poison := &w.Enemies[i].Poison; poison.By == id {
			*poison = world.Poison{}
		}
	}
}

// ForgetDeeds keeps a seat's next player from the coins, score and rivalries of its last.
func ForgetDeeds(w *world.World, id world.SeatID) {
	h := &w.Heroes[id]
	h.Purse, h.Tally, h.Dealt = world.Purse{}, world.Tally{}, 0
	for i := range h.Powers {
		h.Powers[i].Dealt = 0
	}
	for i := range w.Heroes {
		other := &w.Heroes[i]
		other.Tally.Slew[id], other.HurtBy[id] = 0, 0
	}
	if w.Mode().FreeForAll() {
		w.Run.Scores[id] = 0
	}
}
