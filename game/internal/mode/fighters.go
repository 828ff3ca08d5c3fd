package mode

import "altair/game/world"

// trackFighters notes how heroes drop out of the fight. The run may end much later, after a warm-up or a wait for them.
func trackFighters(w *world.World) {
	fighters, now := &w.Run.Fighters, aliveOrRespawning(w)&w.PlayingSeats()
	lost := fighters.Seats &^ now
	switch fighters.Seats = now; {
	case lost == 0:
	case lost&w.PlayingSeats() != 0:
		fighters.LastLoss = world.PlayedOut
	case lost&w.HeroesWhere(w.IsIdleTimedOut) != 0:
		fighters.LastLoss = world.LastHeroIdled
	case lost&w.DisconnectedSeats() != 0:
		fighters.LastLoss = world.LastHeroDisconnected
	default:
		fighters.LastLoss = world.LastHeroLeft
	}
}

// endWithoutWinners ends a run that was lost or drawn, or that nobody is left to play.
func endWithoutWinners(w *world.World, outcome world.Outcome) {
	if w.Run.Fighters.Seats == 0 {
		w.Run.EndCause = w.Run.Fighters.LastLoss
	}
	endRun(w, outcome, 0)
}
