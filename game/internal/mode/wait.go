package mode

import (
	"altair/game/internal/wave"
	"altair/game/world"
)

// WaitForLostPlayers runs once a frame, stopped or not. It starts, counts and ends the wait.
func WaitForLostPlayers(w *world.World) {
	wait := &w.Run.Wait
	wait.GivenUp &= w.LinkLost()
	if w.Active() != 0 {
		wait.EndedByLeader = false
	}
	if updateAwaited(w); w.Awaited == 0 {
		wait.Elapsed = 0
		return
	}
	wait.Elapsed++
	wait.Total++
}

// EndWait gives up on those who are awaited, if the leader asks.
func EndWait(w *world.World, by world.SeatID) {
	if w.Awaited != 0 && w.Leads(by) {
		giveUp(w)
		w.Run.Wait.EndedByLeader = true
	}
}

func updateAwaited(w *world.World) {
	if w.Awaited = lastStanding(w) &^ w.Run.Wait.GivenUp; w.WaitLeft() <= 0 {
		giveUp(w)
	}
}

func giveUp(w *world.World) {
	w.Run.Wait.GivenUp |= w.Awaited
	w.Awaited = 0
}

// lastStanding is the heroes whose players have lost their link, if the run would be lost without them.
func lastStanding(w *world.World) world.SeatSet {
	lost := w.LinkLost()
	if lost == 0 || w.Mode().Versus() {
		return 0
	}
	inPlay := w.Connected() & w.Playing()
	hopeful := hopefuls(w)
	if w.Run.ClearEarned { // overtime does not wait for a respawn
		hopeful = w.Standing()
	}
	// A wave that is beaten brings the dead back, or wins the match.
	if hopeful&inPlay != 0 || inPlay != 0 && (wave.Spent(w) || w.Mode().HasWaves() && wave.Beaten(w)) {
		return 0
	}
	return hopeful & lost &^ w.HeroesWhere(w.IdledOut)
}
