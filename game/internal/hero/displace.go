package hero

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// SaveDisplaced puts aside the hero of a player whose kept seat is going to someone else.
func SaveDisplaced(w *world.World, id world.SeatID) {
	seat, h := &w.Seats[id], &w.Heroes[id]
	wasBot := seat.Machine == world.Key{}
	if !w.InRun() || w.Run.WarmUpTimer > 0 || h.State == world.NoHero || wasBot {
		return
	}
	if len(w.Displaced) == world.MaxDisplaced {
		w.Displaced = slices.Delete(w.Displaced, 0, 1)
	}
	w.Displaced = append(w.Displaced, world.DisplacedHero{Key: seat.Key, Upgrades: seat.Upgrades, Hero: *h, Since: w.Run.Clock})
}

// TakeDisplaced removes what was put aside for a player, and returns it.
func TakeDisplaced(w *world.World, player world.Key) (saved world.DisplacedHero, found bool) {
	for i := range w.Displaced {
		if w.InRun() && w.Displaced[i].Key == player {
			saved = w.Displaced[i]
			w.Displaced = slices.Delete(w.Displaced, i, i+1)
			return saved, true
		}
	}
	return saved, false
}

// RestoreDisplaced gives an emptied seat a displaced hero, still off the map. Its countdown has run meanwhile.
func RestoreDisplaced(w *world.World, id world.SeatID, saved *world.DisplacedHero) {
	h := &w.Heroes[id]
	*h = saved.Hero
	w.Seats[id].Class, w.Seats[id].Upgrades = h.Class, saved.Upgrades.ClampedToShop(w.Rules)
	h.Seat, h.Killer = id, id
	h.AssistTimers, h.RunStats.KillsBySeat = [data.MaxSeats]fixed.Ticks{}, [data.MaxSeats]int32{} // the other seats may have changed hands too
	if h.State == world.Downed {
		h.DownedTimer = max(h.DownedTimer-(w.Run.Clock-saved.Since), 1)
	}
	if w.Mode().IsFreeForAll() {
		w.Run.Scores[id] = h.RunStats.Score
	}
}
