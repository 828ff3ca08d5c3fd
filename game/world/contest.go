package world

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
)

// Contest is the part of a run that only the game types other than Survival use.
type Contest struct {
	WarmUpLeft fixed.Ticks
	Scores     [data.MaxSeats]int32          // by team
	Spots      [tilemap.MaxSpots]fixed.Ticks // until each of the floor's weapons and orbs is back
	Wave       Wave
	Crystal    fixed.Num   // its HP
	Unopposed  fixed.Ticks // for how long only one team has been left to fight
	Winners    SeatSet     // once it is over; empty after a tie or a defeat
}

// Wave is how far the numbered waves have come.
type Wave struct {
	Number   int32       // from 1; 0 before the first
	ToCome   int32       // of its enemies
	RestLeft fixed.Ticks // before the next; 0 while one is on
}

// InPlay is the time since the warm-up ended, which the time limit bounds.
func (r *Run) InPlay() fixed.Ticks { return max(r.Clock-r.WarmUp, 0) }

// Score gives points to a hero and its team, unless this is the warm-up.
func (w *World) Score(h *Hero, points int32) {
	if w.Run.WarmUpLeft == 0 {
		AddUp(&h.Tally.Score, points)
		AddUp(&w.Run.Scores[w.Seats[h.Seat].Team], points)
	}
}

// Leaders is the seats of the best-scoring team among a set. It is empty while teams tie for that.
func (w *World) Leaders(among SeatSet) (leaders SeatSet) {
	best, tied := int32(0), false
	for id := range among.All() {
		switch score := w.Run.Scores[w.Seats[id].Team]; {
		case leaders == 0 || score > best:
			best, leaders, tied = score, id.Only(), false
		case !w.Foes(id, leaders.Nth(0)):
			leaders |= id.Only()
		case score == best:
			tied = true
		}
	}
	if tied {
		return 0
	}
	return leaders
}

// Winner is the team that won the run. It reports false before the end, and after a tie or a defeat.
func (w *World) Winner() (team uint8, won bool) {
	if w.Run.Winners == 0 || len(w.Night) == 0 {
		return 0, false
	}
	return w.Night[len(w.Night)-1].Lines[w.Run.Winners.Nth(0)].Team, true // the lobby may have moved people since
}

// SpotInUse reports whether the game type puts anything on one of the floor's spots.
func (w *World) SpotInUse(spot *tilemap.Spot) bool {
	if spot.IsOrb {
		return w.Mode().Waves.OrbReturns > 0
	}
	return w.Mode().Loadout.Pickups
}

// SpotReady reports whether the floor's i-th spot has something to take.
func (w *World) SpotReady(i int) bool { return w.Run.Spots[i] == 0 && w.SpotInUse(&w.Floor().Spots[i]) }

// WeaponAt is the weapon of a spot that holds no orb.
func (w *World) WeaponAt(spot *tilemap.Spot) data.ArmID {
	return w.Rules.Maps[w.Run.Map].Weapons[spot.Weapon].ID
}
