package cue

import "altair/game/world"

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
	return "run", min(float64(w.Run.Clock)/float64(w.Run.TimeLimit), 1)
}
