package hero

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Displace puts aside the hero of a player whose kept seat is going to someone else.
func Displace(w *world.World, id world.SeatID) {
	seat, h := &w.Seats[id], &w.Heroes[id]
	wasBot := seat.Machine == world.Key{}
	if !w.InRun() || w.Run.WarmUpLeft > 0 || h.State == world.NoHero || wasBot {
		return
	}
	if len(w.Displaced) == world.MaxDisplaced {
		w.Displaced = slices.Delete(w.Displaced, 0, 1)
	}
	w.Displaced = append(w.Displaced, world.Displaced{Key: seat.Key, Outfit: seat.Outfit, Hero: *h, Since: w.Run.Clock})
}

// TakeDisplaced removes what was put aside for a player, and returns it.
func TakeDisplaced(w *world.World, player world.Key) (kept world.Displaced, found bool) {
	for i := range w.Displaced {
		if w.InRun() && w.Displaced[i].Key == player {
			kept = w.Displaced[i]
			w.Displaced = slices.Delete(w.Displaced, i, i+1)
			return kept, true
		}
	}
	return kept, false
}

// Restore gives an emptied seat a displaced hero, still off the map. Its countdown has run meanwhile.
func Restore(w *world.World, id world.SeatID, kept *world.Displaced) {
	h := &w.Heroes[id]
	*h = kept.Hero
	w.Seats[id].Class, w.Seats[id].Outfit = h.Class, kept.Outfit.Within(w.Rules)
	h.Seat, h.Killer = id, id
	h.HurtBy, h.Tally.Slew = [data.MaxSeats]fixed.Ticks{}, [data.MaxSeats]int32{} // the other seats may have changed hands too
	if h.State == world.Downed {
		h.DownedFor = max(h.DownedFor-(w.Run.Clock-kept.Since), 1)
	}
	if w.Mode().FreeForAll() {
		w.Run.Scores[id] = h.Tally.Score
	}
}
