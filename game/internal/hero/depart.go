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

// Return brings a kept hero back as it was. One who fights the horde is shielded, and stands beside
// the host if it had left the map. One who fights players gains nothing by having gone.
func Return(w *world.World, h *world.Hero) {
	h.IdleFor, h.Past = 0, [world.PastSteps]world.Moment{}
	switch {
	case w.Mode().Versus():
		place(w, h, h.Pos)
		arrive(w, h, h.ImmuneFor)
	case h.Away:
		place(w, h, meetingPlace(w, h.Seat, h.Pos))
		fallthrough
	default:
		arrive(w, h, w.Rules.Presence.ArrivalShield*w.Pace())
	}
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
