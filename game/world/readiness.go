package world

import (
	"altair/data"
	"altair/data/fixed"
)

// UnreadySeats is the players that the leader is waiting for.
func (l *Lobby) UnreadySeats() (unready SeatSet) {
	for id := range l.HumanSeats().All() {
		if !l.Seats[id].Ready && !l.IsLeader(id) {
			unready |= id.AsSet()
		}
	}
	return unready
}

// SeatsLeftBehind is the players who would stay in the lobby if the run started now. A machine shows its first player's screen, so
// its couch players stay with that player.
func (l *Lobby) SeatsLeftBehind() SeatSet {
	behind := l.UnreadySeats()
	for id := range behind.All() {
		if seat := &l.Seats[id]; seat.Key == seat.Machine {
			behind |= l.SeatsOf(seat.Machine)
		}
	}
	return behind
}

// CanStartWithoutUnready reports whether the ready players, and bots in the free seats, are enough for the game type.
func (w *World) CanStartWithoutUnready() bool {
	return data.MaxSeats-w.SeatsLeftBehind().Count() >= int32(w.Rules.Modes[w.Settings.Mode].MinPlayers)
}

// ChoosingSeats is the players who are in the lobby during a run.
func (l *Lobby) ChoosingSeats() SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.IsOccupied() && s.Choosing })
}

// CanDropIn reports whether a player who is picking a class would get a hero now.
func (w *World) CanDropIn(id SeatID) bool { return w.IsDropInOpen() || w.ChoosingGraceLeft(id) > 0 }

// ChoosingGraceLeft is how much longer a player who is picking a class can drop in, even if drop-in is closed.
func (w *World) ChoosingGraceLeft(id SeatID) fixed.Ticks {
	return max(w.Seats[id].ChoosingSince+w.Rules.Presence.ChoosingGrace-w.Run.Clock, 0)
}

// IsSolo reports whether the run has only ever had one player, and no bot.
func (w *World) IsSolo() bool { return w.SeatsWithHero().Count() == 1 && len(w.Displaced) == 0 }
