package cue

import (
	"slices"

	"altair/game/world"
)

// restIntensity is the intensity of a warm-up or a rest between waves.
const restIntensity = 0.1

// MusicFor is the music for a world, which may be nil, and how many of its layers play.
func MusicFor(w *world.World) (theme string, intensity float64) {
	if w == nil || !w.InRun() {
		return "menu", 1
	}
	for i := range w.Run.BossFights {
		if w.Run.BossFights[i].IsActive() {
			return "boss", 1
		}
	}
	if w.Mode().KeepsScore() {
		return matchMusic(w)
	}
	return "run", min(float64(w.Run.Clock)/float64(w.Run.TimeLimit), 1)
}

// matchMusic has its drums from the first shot, and turns to the boss's for the last stretch.
func matchMusic(w *world.World) (theme string, intensity float64) {
	const opening, finalPhase = 0.5, 0.85
	run := &w.Run
	if run.WarmUpTimer > 0 || run.Wave.BreakTimer > 0 {
		return "run", restIntensity
	}
	done := float64(run.TimeSinceWarmUp()) / float64(run.TimeLimit)
	if run.ScoreLimit > 0 {
		done = max(done, float64(slices.Max(run.Scores[:]))/float64(run.ScoreLimit))
	}
	if waves := len(w.Mode().Waves.List); w.Mode().HasWaves() && waves > 0 {
		done = max(done, float64(run.Wave.Number)/float64(waves))
	}
	if done >= finalPhase {
		return "boss", 1
	}
	return "run", opening + (1-opening)*done/finalPhase
}
