package mode

import "altair/game/world"

// EndMatch takes everyone back to the lobby at the leader's command, and nobody wins. A clear that has been earned stands, and has
// its results as usual.
func EndMatch(w *world.World, by world.SeatID) {
	if !w.InRun() || !w.IsLeader(by) {
		return
	}
	w.WaitingFor, w.Run.IsGathering = 0, false
	if !w.Run.ClearEarned {
		endRun(w, world.Stopped, 0)
		return
	}
	w.ResetWorkBudget() // commands run outside a game tick
	if !w.Run.Dawn.HasBegun() {
		beginDawn(w, world.Cleared)
	}
	if w.InRun() {
		skipDawn(w)
	}
	w.RemoveEndedEntities()
}
