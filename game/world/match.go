package world

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
)

// Match is the part of a run that only the game types other than Survival use.
type Match struct {
	WarmUpTimer       fixed.Ticks
	Scores            [data.MaxSeats]int32                // by team
	SpotRespawnTimers [tilemap.MaxPickupSpots]fixed.Ticks // until each of the floor's weapons and orbs is back
	Wave              Wave
	CrystalHP         fixed.Num   // its HP
	UnopposedTicks    fixed.Ticks // for how long only one team has been left to fight
	Winners           SeatSet     // once it is over; empty after a tie or a defeat
}

// Wave is how far the numbered waves have come.
type Wave struct {
	Number          int32       // from 1; 0 before the first
	RemainingSpawns int32       // of its enemies
	BreakTimer      fixed.Ticks // before the next; 0 while one is on
}

// TimeSinceWarmUp is the time since the warm-up ended, which the time limit bounds.
func (r *Run) TimeSinceWarmUp() fixed.Ticks { return max(r.Clock-r.WarmUp, 0) }

// AddScore gives points to a hero and its team, unless this is the warm-up.
func (w *World) AddScore(h *Hero, points int32) {
	if w.Run.WarmUpTimer == 0 {
		AddClamped(&h.RunStats.Score, points)
		AddClamped(&w.Run.Scores[w.Seats[h.Seat].Team], points)
	}
}

// LeadingTeamSeats is the seats of the best-scoring team among a set. It is empty while teams tie for that.
func (w *World) LeadingTeamSeats(among SeatSet) (leaders SeatSet) {
	best, tied := int32(0), false
	for id := range among.All() {
		switch score := w.Run.Scores[w.Seats[id].Team]; {
		case leaders == 0 || score > best:
			best, leaders, tied = score, id.AsSet(), false
		case !w.AreOpponents(id, leaders.Nth(0)):
			leaders |= id.AsSet()
		case score == best:
			tied = true
		}
	}
	if tied {
		return 0
	}
	return leaders
}

// WinningTeam is the team that won the run. It reports false before the end, and after a tie or a defeat.
func (w *World) WinningTeam() (team uint8, won bool) {
	if w.Run.Winners == 0 || len(w.Results) == 0 {
		return 0, false
	}
	return w.Results[len(w.Results)-1].Players[w.Run.Winners.Nth(0)].Team, true // the lobby may have moved people since
}

// IsSpotEnabled reports whether the game type puts anything on one of the floor's spots.
func (w *World) IsSpotEnabled(spot *tilemap.PickupSpot) bool {
	if spot.IsOrb {
		return w.Mode().Waves.OrbRespawnDelay > 0
	}
	return w.Mode().Loadout.Pickups
}

// IsSpotReady reports whether the floor's i-th spot has something to take.
func (w *World) IsSpotReady(i int) bool {
	return w.Run.SpotRespawnTimers[i] == 0 && w.IsSpotEnabled(&w.TileMap().PickupSpots[i])
}

// WeaponAt is the weapon of a spot that holds no orb.
func (w *World) WeaponAt(spot *tilemap.PickupSpot) data.AimedWeaponID {
	return w.Rules.Maps[w.Run.Map].Weapons[spot.Weapon].ID
}
