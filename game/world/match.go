package world

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
)

// Match is a run's state for scores, waves, the warm-up and pickup spots.
type Match struct {
	WarmUpTimer       fixed.Ticks
	Scores            [data.MaxSeats]int32                // by team
	SpotRespawnTimers [tilemap.MaxPickupSpots]fixed.Ticks // until each of the map's weapons and orbs is back
	Wave              Wave
	CrystalHP         fixed.Num
	UnopposedTicks    fixed.Ticks // for how long only one team has been left to fight
	Winners           SeatSet     // once it is over; empty after a tie or a defeat
}

type Wave struct {
	Number          int32 // from 1; 0 before the first
	RemainingSpawns int32
	BreakTimer      fixed.Ticks // before the next; 0 while one is on
}

// TimeSinceWarmUp is what the time limit applies to.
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

// IsPickupSpotEnabled reports whether the game type puts anything on one of the map's spots.
func (w *World) IsPickupSpotEnabled(spot *tilemap.PickupSpot) bool {
	if spot.IsOrb {
		return w.Mode().Waves.OrbRespawnDelay > 0
	}
	return w.Mode().Loadout.Pickups
}

// IsPickupSpotReady reports whether the map's i-th spot has something to take.
func (w *World) IsPickupSpotReady(i int) bool {
	return w.Run.SpotRespawnTimers[i] == 0 && w.IsPickupSpotEnabled(&w.TileMap().PickupSpots[i])
}

// PickupSpotWeapon is the weapon of a spot that holds no orb.
func (w *World) PickupSpotWeapon(spot *tilemap.PickupSpot) data.AimedWeaponID {
	return w.Rules.Maps[w.Run.Map].Weapons[spot.Weapon].ID
}

const (
	// PosHistoryTicks is the length of a hero's position history.
	PosHistoryTicks = 24
	// MaxLagTicks is how far lag compensation can rewind. It leaves a tick of history spare, since a shot is tested against its
	// target's whole step.
	MaxLagTicks = PosHistoryTicks - 2
)

// MatchHero is a hero's state for aimed weapons, shields and respawns.
type MatchHero struct {
	Cooldowns      [data.AimedWeaponSlots]fixed.Ticks // until each is ready
	CooldownTotals [data.AimedWeaponSlots]fixed.Ticks // what they began at
	HeldWeapon     data.AimedWeaponID                 // replaces the shot, while it has Ammo
	Ammo           int32

	DamageDealt int64 // in OtherSlot, in thousandths of HP

	Shield        fixed.Num
	TicksSinceHit fixed.Ticks
	AssistTimers  [data.MaxSeats]fixed.Ticks // by attacker: how much longer their last hit counts as an assist
	Killer        SeatID                     // of the latest death
	RespawnTimer  fixed.Ticks                // while dead; 0 if that waits for a wave of enemies, or never comes

	PosHistory [PosHistoryTicks]fixed.Vec // where it stood, by the clock modulo the length
}

// AimedWeaponInSlot is what a hero has on a button. It reports false if the game type puts nothing there.
func (w *World) AimedWeaponInSlot(h *Hero, slot int) (data.AimedWeaponID, bool) {
	weapons := w.Mode().Loadout.AimedWeapons
	switch {
	case slot >= len(weapons):
		return 0, false
	case slot == data.ShootSlot && h.Ammo > 0:
		return h.HeldWeapon, true
	}
	return weapons[slot].ID, true
}

type Projectile struct {
	Entity
	Owner     SeatID
	Weapon    data.AimedWeaponID
	Vel       fixed.Vec   // per tick
	Life      fixed.Ticks // remaining
	TotalLife fixed.Ticks // what Life began at
	LagTicks  uint8       // how many ticks late its owner saw the other heroes
}

func (w *World) AreOpponents(one, other SeatID) bool { return w.Seats[one].Team != w.Seats[other].Team }

// PastPos is a hero's earlier position. ago must be less than PosHistoryTicks.
func (w *World) PastPos(h *Hero, ago fixed.Ticks) fixed.Vec {
	if ago == 0 {
		return h.Pos
	}
	return h.PosHistory[(w.Run.Clock+PosHistoryTicks-ago%PosHistoryTicks)%PosHistoryTicks]
}
