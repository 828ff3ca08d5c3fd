package mode

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/wave"
	"altair/game/world"
)

// checkScoredMatchEnd ends a match at a limit, or when one team is left. That team waits a while for opponents to rejoin, and then
// wins whatever the score.
func checkScoredMatchEnd(w *world.World) {
	run, contenders := &w.Run, aliveOrRespawning(w)
	present := contenders & w.PlayingSeats()
	if run.UnopposedTicks++; hasOpposingTeams(w, present) {
		run.UnopposedTicks = 0
	}
	isAtLimit := reachedScoreLimit(w) || run.TimeSinceWarmUp() >= run.TimeLimit
	isUnopposed := !hasOpposingTeams(w, contenders) || run.UnopposedTicks > w.Rules.Duel.ForfeitAfter*w.TicksPerFrame()
	switch {
	case isAtLimit && w.PlayingSeats() != 0:
		endRun(w, world.Finished, w.LeadingTeamSeats(withTeammates(w, w.PlayingSeats())))
	case isUnopposed && present != 0:
		endRun(w, world.Finished, withTeammates(w, present))
	case isAtLimit || isUnopposed:
		endWithoutWinners(w, world.Finished)
	}
}

// checkWavesEnd ends a match against waves. One that runs out of time has no winners.
func checkWavesEnd(w *world.World) {
	switch {
	case w.Mode().HasCrystal() && w.Run.CrystalHP <= 0:
		endRun(w, world.Wiped, 0)
	case reachedScoreLimit(w) || wave.AllCleared(w):
		endRun(w, world.Victory, w.SeatsWithHero())
	case !wave.HasNoEnemiesLeft(w) && aliveOrRespawning(w)&w.PlayingSeats() == 0, w.PlayingSeats() == 0:
		endWithoutWinners(w, world.Wiped)
	case w.Run.TimeSinceWarmUp() >= w.Run.TimeLimit:
		endRun(w, world.Finished, 0)
	}
}

// WouldEndWithout reports whether the other heroes in the run are too few to keep it going.
func WouldEndWithout(w *world.World, id world.SeatID) bool {
	others := aliveOrRespawning(w) & w.PlayingSeats() &^ id.AsSet()
	return others == 0 || w.Mode().HasOpponents() && !hasOpposingTeams(w, others)
}

func reachedScoreLimit(w *world.World) bool {
	return w.Run.ScoreLimit > 0 && slices.Max(w.Run.Scores[:]) >= w.Run.ScoreLimit
}

// aliveOrRespawning is the heroes who are alive, or will be without help.
func aliveOrRespawning(w *world.World) world.SeatSet {
	waveIsDue := w.Run.Wave.BreakTimer > 0 && w.Run.Respawn.When == data.RespawnInWaves
	return w.HeroesWhere(func(h *world.Hero) bool {
		return h.State == world.Alive || h.State == world.Dead && (h.RespawnTimer > 0 || waveIsDue)
	})
}

func hasOpposingTeams(w *world.World, set world.SeatSet) bool {
	return set != 0 && set&^withTeammates(w, set.Nth(0).AsSet()) != 0
}

func withTeammates(w *world.World, set world.SeatSet) (all world.SeatSet) {
	for id := range set.All() {
		all |= w.SeatsWithHero() & w.SeatsWhere(func(s *world.Seat) bool { return s.Team == w.Seats[id].Team })
	}
	return all
}

var endChecks = [...]func(*world.World){data.Survive: checkSurvivalEnd, data.ClearWaves: checkWavesEnd, data.Outscore: checkScoredMatchEnd}

func checkSurvivalEnd(w *world.World) {
	switch {
	case w.Run.ClearEarned:
		checkOvertimeEnd(w)
	case aliveOrRespawning(w)&w.PlayingSeats() == 0:
		endWithoutWinners(w, world.Wiped)
	case w.Run.Clock >= w.Run.TimeLimit:
		payClearBonus(w)
		w.Run.ClearEarned = true
		w.Emit(world.EventKey{Kind: world.ClearEarned}, fixed.Vec{})
		checkOvertimeEnd(w)
	}
}

// checkOvertimeEnd waits for the death of a boss that came at the time limit. The clear cannot be lost.
func checkOvertimeEnd(w *world.World) {
	over := w.LivingSeats() == 0 || w.Run.Clock >= w.Run.TimeLimit+w.Mode().Overtime
	won := world.Find(w.Run.BossFights[:], func(f *world.BossFight) bool {
		return f.Won && f.DueAt >= w.Run.TimeLimit
	})
	switch {
	case won != nil:
		beginDawn(w, world.Victory)
	case over:
		beginDawn(w, world.Cleared)
	}
}

func endRun(w *world.World, outcome world.Outcome, winners world.SeatSet) {
	w.Run.Outcome, w.Run.Winners = outcome, winners
	w.RecordResult()
	for id := range w.OccupiedSeats().All() {
		seat := &w.Seats[id]
		seat.AtResults, seat.Ready, seat.WantsPause = !seat.Choosing && outcome != world.Stopped, false, false
		seat.Choosing = false
		if seat.Machine == (world.Key{}) { // a substitute bot stays only for the results
			seat.Presence = world.Away
		}
	}
	w.Emit(world.EventKey{Kind: world.RunEnded}, fixed.Vec{})
}
