package world

import "altair/data/fixed"

// Pause is the state of a run's pausing, besides each seat's vote.
type Pause struct {
	Asker       SeatID      // who began the latest vote
	ResumeTimer fixed.Ticks // real time until the world moves again, once no vote or wait holds it
}

// The values of a VotePause command.
const (
	WithdrawVote uint8 = iota
	CastVote
	// CastVoteWithCountdown is for a pause that the player did not choose. It ends with the countdown even if they are alone.
	CastVoteWithCountdown
)

// StartResumeCountdown stops the world for a few real seconds, which the HUD counts down.
func (w *World) StartResumeCountdown() { w.Run.Pause.ResumeTimer = w.Rules.Presence.ResumeCountdown }

// IsPaused reports whether the run is stopped: it is waiting for its party or a disconnected player, a vote to pause has passed, it is counting
// down to resume, or the only human is choosing a card or looking at a chest.
func (w *World) IsPaused() bool {
	if w.Run.IsGathering || w.WaitingFor != 0 || w.Run.Pause.ResumeTimer > 0 {
		return true
	}
	if humans := w.HumanSeats(); humans.Count() == 1 {
		if h := &w.Heroes[humans.Nth(0)]; h.Alive() && !h.SteppedAway && (h.Offer.IsOpen() || h.Chest.HoldsUpPlay()) {
			return true
		}
	}
	return w.IsPausedByVote()
}

// IsResuming reports whether the countdown is running.
func (w *World) IsResuming() bool {
	return w.Run.Pause.ResumeTimer > 0 && w.WaitingFor == 0 && !w.IsPausedByVote()
}

func (w *World) IsPausedByVote() bool { return w.PauseVoters() != 0 && w.MissingPauseVotes() == 0 }

func (w *World) PauseVoters() SeatSet {
	return w.SeatsWhere(func(s *Seat) bool { return s.WantsPause && s.IsOccupied() && !s.Bot })
}

// MissingPauseVotes is the living heroes that a person is playing, at machines that have not voted. A hero who is about to
// respawn counts too. Otherwise each death would let any open menu stop the match, and with it the respawn.
func (w *World) MissingPauseVotes() SeatSet {
	missing := w.HumanSeats() & w.HeroesWhere(func(h *Hero) bool {
		return (h.Alive() || h.RespawnTimer > 0 && !h.Away) && w.IsAttended(h)
	})
	for id := range w.PauseVoters().All() {
		missing &^= w.SeatsOf(w.Seats[id].Machine)
	}
	return missing
}

// PauseAsker is who began the vote, or another voter if they have withdrawn. Somebody must be voting.
func (w *World) PauseAsker() SeatID {
	if voters := w.PauseVoters(); !voters.Has(w.Run.Pause.Asker) {
		return voters.Nth(0)
	}
	return w.Run.Pause.Asker
}
