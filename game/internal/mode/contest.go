package mode

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/internal/wave"
	"altair/game/world"
)

// warmUp ends with everyone whole at a start, and with nothing to show for it.
func warmUp(w *world.World) {
	if !w.Run.WarmUpLeft.CountDown() {
		return
	}
	w.Bolts, w.Run.Kills = w.Bolts[:0], 0
	clear(w.Run.Spots[:])
	clear(w.Run.Chronicle.Deeds[:])
	for id := range w.Entered().All() {
		h := &w.Heroes[id]
		h.Tally, h.Purse, h.Fighter, h.State = world.Tally{}, world.Purse{}, world.Fighter{}, world.Dead
	}
	for id := range w.Entered().All() {
		hero.Respawn(w, &w.Heroes[id])
	}
	w.Emit(world.EventKey{Kind: world.PlayBegan}, fixed.Vec{})
}

// judgeVersus ends a match at a limit, or when one team is left. That team waits a while for rivals
// who may rejoin, and then wins whatever the score.
func judgeVersus(w *world.World) {
	run, hopeful := &w.Run, hopefuls(w)
	present := hopeful & w.Playing()
	if run.Unopposed++; hasRivals(w, present) {
		run.Unopposed = 0
	}
	switch {
	case reachedScore(w) || run.InPlay() >= run.TimeLimit:
		finish(w, world.Finished, w.Leaders(withTeammates(w, w.Playing())))
	case !hasRivals(w, hopeful) || run.Unopposed > w.Rules.Duel.ForfeitAfter*w.Pace():
		finish(w, world.Finished, withTeammates(w, present))
	}
}

// judgeWaves ends a match against waves. One that runs out of time has no winners.
func judgeWaves(w *world.World) {
	switch {
	case w.Mode().Spawning == data.Siege && w.Run.Crystal <= 0:
		finish(w, world.Wiped, 0)
	case reachedScore(w) || wave.Beaten(w):
		finish(w, world.Victory, w.Entered())
	case !wave.Spent(w) && hopefuls(w)&w.Playing() == 0, w.Playing() == 0:
		finish(w, world.Wiped, 0)
	case w.Run.InPlay() >= w.Run.TimeLimit:
		finish(w, world.Finished, 0)
	}
}

func finish(w *world.World, outcome world.Outcome, winners world.SeatSet) {
	w.Run.Winners = winners
	end(w, outcome)
}

func reachedScore(w *world.World) bool {
	return w.Run.ScoreLimit > 0 && slices.Max(w.Run.Scores[:]) >= w.Run.ScoreLimit
}

// hopefuls is the heroes who are on their feet, or will be with nobody's help.
func hopefuls(w *world.World) world.SeatSet {
	waveIsDue := w.Run.Wave.RestLeft > 0 && w.Run.Respawn.When == data.InWaves
	return w.HeroesWhere(func(h *world.Hero) bool {
		return h.State == world.Alive || h.State == world.Dead && (h.RespawnIn > 0 || waveIsDue)
	})
}

func hasRivals(w *world.World, set world.SeatSet) bool {
	return set != 0 && set&^withTeammates(w, set.Nth(0).Only()) != 0
}

// withTeammates adds the heroes on the same side as any of a set.
func withTeammates(w *world.World, set world.SeatSet) (all world.SeatSet) {
	for id := range set.All() {
		all |= w.Entered() & w.SeatsWhere(func(s *world.Seat) bool { return s.Team == w.Seats[id].Team })
	}
	return all
}
