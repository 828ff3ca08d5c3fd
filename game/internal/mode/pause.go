package mode

import "altair/game/world"

func VotePause(w *world.World, by world.SeatID, vote uint8) {
	if w.PauseVoters() == 0 {
		w.Run.Pause.Asker = by
	}
	w.Seats[by].WantsPause = vote != world.WithdrawVote
	if vote == world.CastVoteWithCountdown && w.IsPausedByVote() {
		w.StartResumeCountdown()
	}
}

// UpdatePause runs every frame, and reports whether the world stands still in it. A pause ends with a countdown, since it is
// somebody else who ends it. A lone player ends their own, and needs none.
func UpdatePause(w *world.World) (isPaused bool) {
	isPaused = w.IsPaused()
	if w.IsResuming() {
		w.Run.Pause.ResumeTimer--
	} else if w.HumanSeats().Count() > 1 && w.IsPausedByVote() {
		w.StartResumeCountdown()
	}
	return isPaused
}
