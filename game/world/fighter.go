package world

import (
	"altair/data"
	"altair/data/fixed"
)

const (
	// TrailTicks is for how long a hero's places are remembered.
	TrailTicks = 24
	// MostBehind is how far back a shot can be judged, for a player who sees the others late. It leaves
	// a tick of trail beyond it, since a shot is tested against the whole of its target's step.
	MostBehind = TrailTicks - 2
)

// Fighter is the part of a hero that only the game types other than Survival use.
type Fighter struct {
	Cooldowns [data.ArmSlots]fixed.Ticks // until each is ready
	Recharges [data.ArmSlots]fixed.Ticks // what they began at
	Held      data.ArmID                 // replaces the shot, while it has Ammo
	Ammo      int32

	Dealt int64 // by arms, in thousandths of HP

	Shield    fixed.Num
	UnhurtFor fixed.Ticks
	HurtBy    [data.MaxSeats]fixed.Ticks // for how much longer each would have an assist
	Killer    SeatID                     // of the latest death
	RespawnIn fixed.Ticks                // while dead; 0 if that waits for a wave of enemies, or never comes

	Trail [TrailTicks]fixed.Vec // where it stood, by the clock modulo the length
}

// ArmIn is what a hero has on a button. It reports false if the game type puts nothing there.
func (w *World) ArmIn(h *Hero, slot int) (data.ArmID, bool) {
	arms := w.Mode().Loadout.Arms
	switch {
	case slot >= len(arms):
		return 0, false
	case slot == data.ShootSlot && h.Ammo > 0:
		return h.Held, true
	}
	return arms[slot].ID, true
}

// Bolt is a shot, rocket or grenade in flight.
type Bolt struct {
	Entity
	Owner  SeatID
	Arm    data.ArmID
	Vel    fixed.Vec   // a tick
	Life   fixed.Ticks // left
	Span   fixed.Ticks // what Life began at
	Behind uint8       // ticks by which its owner saw the others late
}

// Foes reports whether two seats are on different sides.
func (w *World) Foes(one, other SeatID) bool { return w.Seats[one].Team != w.Seats[other].Team }

// Stood is where a hero was so many ticks ago, which must be fewer than TrailTicks.
func (w *World) Stood(h *Hero, ago fixed.Ticks) fixed.Vec {
	if ago == 0 {
		return h.Pos
	}
	return h.Trail[(w.Run.Clock+TrailTicks-ago%TrailTicks)%TrailTicks]
}
