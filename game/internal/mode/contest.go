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
	for id := range w.Playing().All() {
		h := &w.Heroes[id]
		h.Tally, h.Fighter, h.State = world.Tally{}, world.Fighter{}, world.Dead
	}
	for id := range w.Playing().All() {
		hero.Respawn(w, &w.Heroes[id])
	}
	w.Emit(world.EventKey{Kind: world.PlayBegan}, fixed.Vec{})
}

// judgeContest ends a match that goes by scores or waves.
func judgeContest(w *world.World) {
	mode, run := w.Mode(), &w.Run
	reached := run.ScoreLimit > 0 && slices.Max(run.Scores[:]) >= run.ScoreLimit
	switch {
	case run.WarmUpLeft > 0:
	case mode.Versus() && reached, run.InPlay() >= run.TimeLimit:
		end(w, world.Finished)
	case reached, mode.HasWaves() && wave.Beaten(w):
		end(w, world.Victory)
	case mode.Spawning == data.Siege && run.Crystal == 0, !anyHope(w):
		end(w, world.Wiped)
	}
}

// anyHope reports whether a hero is on its feet, or will be.
func anyHope(w *world.World) bool {
	returning := w.Playing() & w.HeroesWhere(func(h *world.Hero) bool { return h.RespawnIn > 0 })
	betweenWaves := w.Run.Wave.RestLeft > 0 && w.Run.Respawn.When == data.InWaves
	return w.Living()|returning != 0 || betweenWaves && w.Playing() != 0
}
