package lobby

import "altair/game/world"

// SetSteppedAway hands a hero to the host's bot, or takes it back. The hero itself is untouched, so neither gives it any immunity.
func SetSteppedAway(w *world.World, id world.SeatID, away bool) {
	switch h := &w.Heroes[id]; {
	case away && w.CanStepAway(id):
		h.SteppedAway, h.IdleTicks, w.Seats[id].WantsPause = true, 0, false
		w.Emit(world.EventKey{Kind: world.PlayerSteppedAway, Seat: id}, h.Pos)
	case !away && h.SteppedAway:
		h.SteppedAway = false
		w.Emit(world.EventKey{Kind: world.PlayerCameBack, Seat: id}, h.Pos)
	}
}

// UpdateSteppedAway counts each player's time away, and flags as AFK one who has used it up.
func UpdateSteppedAway(w *world.World) {
	for id := range w.SteppedAwaySeats().All() {
		h := &w.Heroes[id]
		if h.SteppedAwayTicks++; w.RemainingStepAway(h) == 0 {
			h.IdlePayout = w.Payout(h)
			h.SteppedAway, h.IdleTicks = false, w.Rules.Presence.AFKFlag
			w.Emit(world.EventKey{Kind: world.StepAwayExpired, Seat: id}, h.Pos)
		}
	}
}
