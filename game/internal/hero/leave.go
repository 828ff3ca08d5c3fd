package hero

import (
	"altair/game/internal/combat"
	"altair/game/world"
)

// RemoveFromMap takes a hero off the map, and keeps it. Leaving is no way out of a fight between players.
func RemoveFromMap(w *world.World, h *world.Hero) {
	if h.Alive() && combat.KillByLastAttacker(w, h) {
		knockDown(w, h)
	}
	h.Away = true
}

// ReturnToMap brings a kept hero back as it was. One who fights the horde is shielded if its ration allows,
// and only then is moved beside the host, so that leaving is no free ride to safety or to a rescuer.
// One who fights players gains nothing by having gone.
func ReturnToMap(w *world.World, h *world.Hero) {
	h.RewindHistory = [world.RewindSteps]world.RewindPoint{}
	at := h.Pos
	if w.Mode().ProtectsDisconnected {
		if h.Away {
			h.ImmuneTimer = 0 // what was left must not be saved up
		}
		if GrantJoinImmunity(w, h, w.Rules.Presence.ArrivalShield) && h.Away {
			at = joinPos(w, h.Seat, h.Pos)
		}
	}
	teleport(w, h, at)
	markArrived(w, h)
}

// ClearSeat empties a seat for another player, who must not inherit its minions and poisons.
func ClearSeat(w *world.World, id world.SeatID) {
	ResetSeatStats(w, id)
	w.Heroes[id] = world.Hero{}
	w.Run.Timeline.ClearSeat(id)
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Owner == id {
			s.Life = 0
		}
	}
	for i := range w.Projectiles {
		if b := &w.Projectiles[i]; b.Owner == id {
			b.Life = 0
		}
	}
	for i := range w.Enemies {
		if poison := &w.Enemies[i].Poison; poison.Owner == id {
			*poison = world.Poison{}
		}
	}
}

// ResetSeatStats keeps a seat's next player from the coins, score and rivalries of its last.
func ResetSeatStats(w *world.World, id world.SeatID) {
	h := &w.Heroes[id]
	h.Earnings, h.RunStats, h.DamageDealt = world.Earnings{}, world.RunStats{}, 0
	for i := range h.AutoWeapons {
		h.AutoWeapons[i].DamageDealt = 0
	}
	for i := range w.Heroes {
		other := &w.Heroes[i]
		other.RunStats.KillsBySeat[id], other.AssistTimers[id] = 0, 0
	}
	if w.Mode().IsFreeForAll() {
		w.Run.Scores[id] = 0
	}
}
