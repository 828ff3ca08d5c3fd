package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Milestones is the clock at each level-up and evolution of a simulated run, by seat. It leaves out what a hero starts with.
type Milestones [data.MaxSeats]struct{ LevelUps, Evolutions []fixed.Ticks }

// Record adds the events of the last step. Call it once after each.
func (m *Milestones) Record(w *world.World) {
	for i := range w.Events {
		switch e := &w.Events[i]; e.Kind {
		case world.LeveledUp:
			m[e.Seat].LevelUps = append(m[e.Seat].LevelUps, w.Run.Clock)
		case world.WeaponEvolved:
			m[e.Seat].Evolutions = append(m[e.Seat].Evolutions, w.Run.Clock)
		}
	}
}
