package mode

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/internal/wave"
	"altair/game/world"
)

// updateWarmUp ends with everyone whole at a start, and with nothing to show for it.
func updateWarmUp(w *world.World) {
	if !w.Run.WarmUpTimer.CountDown() {
		return
	}
	w.Projectiles, w.Run.Kills = w.Projectiles[:0], 0
	clear(w.Run.SpotRespawnTimers[:])
	clear(w.Run.Timeline.Events[:])
	for id := range w.SeatsWithHero().All() {
		h := &w.Heroes[id]
		h.RunStats, h.Earnings, h.MatchHero, h.State = world.RunStats{}, world.Earnings{}, world.MatchHero{}, world.Dead
	}
	for id := range w.SeatsWithHero().All() {
		hero.Respawn(w, &w.Heroes[id])
	}
	w.Emit(world.EventKey{Kind: world.WarmUpEnded}, fixed.Vec{})
}

// checkVersusEnd ends a match at a limit, or when one team is left. That team waits a while for rivals
// who may rejoin, and then wins whatever the score.
func checkVersusEnd(w *world.World) {
	run, contenders := &w.Run, aliveOrRespawning(w)
	present := contenders & w.PlayingSeats()
	if run.UnopposedTicks++; hasOpposingTeams(w, present) {
		run.UnopposedTicks = 0
	}
	switch {
	case reachedScoreLimit(w) || run.TimeSinceWarmUp() >= run.TimeLimit:
		endMatch(w, world.Finished, w.LeadingTeamSeats(withTeammates(w, w.PlayingSeats())))
	case !hasOpposingTeams(w, contenders) || run.UnopposedTicks > w.Rules.Duel.ForfeitAfter*w.TicksPerFrame():
		endMatch(w, world.Finished, withTeammates(w, present))
	}
}

// checkWavesEnd ends a match against waves. One that runs out of time has no winners.
func checkWavesEnd(w *world.World) {
	switch {
	case w.Mode().HasCrystal() && w.Run.CrystalHP <= 0:
		endMatch(w, world.Wiped, 0)
	case reachedScoreLimit(w) || wave.AllCleared(w):
		endMatch(w, world.Victory, w.SeatsWithHero())
	case !wave.HasNoEnemiesLeft(w) && aliveOrRespawning(w)&w.PlayingSeats() == 0, w.PlayingSeats() == 0:
		endMatch(w, world.Wiped, 0)
	case w.Run.TimeSinceWarmUp() >= w.Run.TimeLimit:
		endMatch(w, world.Finished, 0)
	}
}

func endMatch(w *world.World, outcome world.Outcome, winners world.SeatSet) {
	w.Run.Winners = winners
	endRun(w, outcome)
}

func reachedScoreLimit(w *world.World) bool {
	return w.Run.ScoreLimit > 0 && slices.Max(w.Run.Scores[:]) >= w.Run.ScoreLimit
}

// aliveOrRespawning is the heroes who are on their feet, or will be with nobody's help.
func aliveOrRespawning(w *world.World) world.SeatSet {
	waveIsDue := w.Run.Wave.BreakTimer > 0 && w.Run.Respawn.When == data.RespawnInWaves
	return w.HeroesWhere(func(h *world.Hero) bool {
		return h.State == world.Alive || h.State == world.Dead && (h.RespawnTimer > 0 || waveIsDue)
	})
}

func hasOpposingTeams(w *world.World, set world.SeatSet) bool {
	return set != 0 && set&^withTeammates(w, set.Nth(0).AsSet()) != 0
}

// withTeammates adds the heroes on the same side as any of a set.
func withTeammates(w *world.World, set world.SeatSet) (all world.SeatSet) {
	for id := range set.All() {
		all |= w.SeatsWithHero() & w.SeatsWhere(func(s *world.Seat) bool { return s.Team == w.Seats[id].Team })
	}
	return all
}
