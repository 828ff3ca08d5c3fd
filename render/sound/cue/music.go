package cue

import (
	"slices"

	"altair/game/world"
)

// lull is the intensity of a warm-up or a rest between waves.
const lull = 0.1

// Theme is the music for a world, which may be nil, and how many of its layers play.
func Theme(w *world.World) (theme string, intensity float64) {
	if w == nil || !w.InRun() {
		return "menu", 1
	}
	for i := range w.Run.Fights {
		if w.Run.Fights[i].Raging() {
			return "boss", 1
		}
	}
	if w.Mode().IsContest() {
		return contestTheme(w)
	}
	return "run", min(float64(w.Run.Clock)/float64(w.Run.TimeLimit), 1)
}

// contestTheme has its drums from the first shot, and turns to the boss's for the last stretch.
func contestTheme(w *world.World) (theme string, intensity float64) {
	const opening, lastStretch = 0.5, 0.85
	run := &w.Run
	if run.WarmUpLeft > 0 || run.Wave.RestLeft > 0 {
		return "run", lull
	}
	done := float64(run.InPlay()) / float64(run.TimeLimit)
	if run.ScoreLimit > 0 {
		done = max(done, float64(slices.Max(run.Scores[:]))/float64(run.ScoreLimit))
	}
	if waves := len(w.Mode().Waves.List); w.Mode().HasWaves() && waves > 0 {
		done = max(done, float64(run.Wave.Number)/float64(waves))
	}
	if done >= lastStretch {
		return "boss", 1
	}
	return "run", opening + (1-opening)*done/lastStretch
}
