package world

import (
	"altair/data"
	"altair/data/fixed"
)

// SteppedAwaySeats is the seated players who have left their heroes to the host's bot.
func (w *World) SteppedAwaySeats() SeatSet {
	if !w.InRun() {
		return 0
	}
	return w.OccupiedSeats() & w.HeroesWhere(func(h *Hero) bool { return h.SteppedAway })
}

// StandInSeats is the heroes that the host's bot plays in the next frame, which has these commands. A player who comes back has
// their hero in that same frame. The bot leaves a disconnected player's hero where it is, since nothing can hurt it.
func (w *World) StandInSeats(commands []Command) SeatSet {
	seats := w.SteppedAwaySeats() & w.ConnectedSeats()
	for i := range commands {
		if c := &commands[i]; c.Kind == StepAway && c.Value == 0 {
			seats &^= c.Seat.AsSet()
		}
	}
	return seats
}

// RemainingStepAway is the real time for which the bot may still play a hero. The limit is for the whole run, so that touching a key
// now and then does not have the bot play all of it.
func (w *World) RemainingStepAway(h *Hero) fixed.Ticks {
	return max(w.Rules.Presence.StepAwayLimit-h.SteppedAwayTicks, 0)
}

// CanStepAway reports whether a seat has a hero that a bot could play, now or once it is back on its feet.
func (w *World) CanStepAway(id SeatID) bool {
	h := &w.Heroes[id]
	staysDead := h.State == Dead && w.Run.Respawn.When == data.RespawnOnRescue && !w.Run.BossRevives
	return w.InRun() && w.HumanSeats().Has(id) && w.PlayingSeats().Has(id) && !staysDead && !h.SteppedAway && w.RemainingStepAway(h) > 0
}

// IsAttended reports whether a hero's player is neither AFK nor has stepped away. Only then does it unlock anything.
func (w *World) IsAttended(h *Hero) bool { return !h.SteppedAway && !w.IsAFK(h) }

// Earn adds coins to one of the hero's Earnings, unless its player has stepped away.
func (h *Hero) Earn(source *int32, coins int32) {
	if !h.SteppedAway {
		AddClamped(source, coins)
	}
}
