package mode

import (
	"altair/game/internal/wave"
	"altair/game/world"
)

// WaitForDisconnected starts, times and ends the wait for disconnected players. It runs every frame, even in a pause.
func WaitForDisconnected(w *world.World) {
	wait := &w.Run.ReconnectWait
	wait.GivenUp &= w.DisconnectedSeats()
	if w.ActiveSeats() != 0 {
		wait.EndedByLeader = false
	}
	updateWaitingFor(w)
	if w.WaitingFor == 0 {
		// A countdown would only lengthen a brief stall, and there is nothing to resume once the wait is given up.
		if wait.Elapsed > w.Rules.Presence.ResumeCountdown && w.ActiveSeats() != 0 {
			w.StartResumeCountdown()
		}
		wait.Elapsed = 0
		return
	}
	wait.Elapsed++
	wait.Total++
}

func EndWait(w *world.World, by world.SeatID) {
	if w.WaitingFor != 0 && w.IsLeader(by) {
		stopWaiting(w)
		w.Run.ReconnectWait.EndedByLeader = true
	}
}

func updateWaitingFor(w *world.World) {
	if w.WaitingFor = seatsToWaitFor(w) &^ w.Run.ReconnectWait.GivenUp; w.RemainingReconnectWait() <= 0 {
		stopWaiting(w)
	}
}

func stopWaiting(w *world.World) {
	w.Run.ReconnectWait.GivenUp |= w.WaitingFor
	w.WaitingFor = 0
}

// seatsToWaitFor is the disconnected players' heroes, if the run would be lost without them.
func seatsToWaitFor(w *world.World) world.SeatSet {
	disconnected := w.DisconnectedSeats()
	if disconnected == 0 || !w.Mode().ProtectsDisconnected || w.Run.Dawn.HasBegun() {
		return 0
	}
	inPlay := w.ConnectedSeats() & w.PlayingSeats()
	contenders := aliveOrRespawning(w)
	if w.Run.ClearEarned { // overtime does not wait for a respawn
		contenders = w.LivingOrAwaySeats()
	}
	// Clearing a wave respawns the dead, or wins the match.
	if contenders&inPlay != 0 || inPlay != 0 && (wave.HasNoEnemiesLeft(w) || w.Mode().HasWaves() && wave.AllCleared(w)) {
		return 0
	}
	return contenders & disconnected &^ w.HeroesWhere(w.IsIdleTimedOut)
}
