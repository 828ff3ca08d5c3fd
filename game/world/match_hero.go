package world

import (
	"altair/data"
	"altair/data/fixed"
)

const (
	// PosHistoryTicks is for how long a hero's places are remembered.
	PosHistoryTicks = 24
	// MaxLagTicks is how far back a shot can be judged, for a player who sees the others late. It leaves
	// a tick of trail beyond it, since a shot is tested against the whole of its target's step.
	MaxLagTicks = PosHistoryTicks - 2
)

// MatchHero is the part of a hero that only the game types other than Survival use.
type MatchHero struct {
	Cooldowns      [data.AimedWeaponSlots]fixed.Ticks // until each is ready
	CooldownTotals [data.AimedWeaponSlots]fixed.Ticks // what they began at
	HeldWeapon     data.AimedWeaponID                 // replaces the shot, while it has Ammo
	Ammo           int32

	DamageDealt int64 // by arms, in thousandths of HP

	Shield        fixed.Num
	TicksSinceHit fixed.Ticks
	AssistTimers  [data.MaxSeats]fixed.Ticks // for how much longer each would have an assist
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

// Projectile is a shot, rocket or grenade in flight.
type Projectile struct {
	Entity
	Owner     SeatID
	Weapon    data.AimedWeaponID
	Vel       fixed.Vec   // a tick
	Life      fixed.Ticks // left
	TotalLife fixed.Ticks // what Life began at
	LagTicks  uint8       // ticks by which its owner saw the others late
}

// AreOpponents reports whether two seats are on different sides.
func (w *World) AreOpponents(one, other SeatID) bool { return w.Seats[one].Team != w.Seats[other].Team }

// PastPos is where a hero was so many ticks ago, which must be fewer than PosHistoryTicks.
func (w *World) PastPos(h *Hero, ago fixed.Ticks) fixed.Vec {
	if ago == 0 {
		return h.Pos
	}
	return h.PosHistory[(w.Run.Clock+PosHistoryTicks-ago%PosHistoryTicks)%PosHistoryTicks]
}
