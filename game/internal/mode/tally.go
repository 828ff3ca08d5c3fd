package mode

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// keepTallies notes what awards and unlocks are later read from.
func keepTallies(w *world.World) {
	for id := range w.Playing().All() {
		h := &w.Heroes[id]
		noteDip(w, h)
		if h.Alive() {
			h.Tally.AliveFor++
		}
		for class := range data.ClassID(len(w.Rules.Classes)) {
			if !w.Mode().IsContest() && earns(w, h, &w.Rules.Classes[class].Unlock) && !w.IsAFK(h) {
				h.Tally.Earned = h.Tally.Earned.With(class)
			}
		}
	}
}

// noteDip follows how near a hero comes to falling. A fall is no escape.
func noteDip(w *world.World, h *world.Hero) {
	tally := &h.Tally
	if !h.Alive() {
		tally.Dip = 0
		return
	}
	left := h.HP.Div(h.Stats.MaxHP)
	tally.Dip = max(tally.Dip, fixed.One-left)
	if left >= w.Rules.Hero.Recovered || w.Run.Clock == w.Run.TimeLimit {
		tally.Escape, tally.Dip = max(tally.Escape, tally.Dip), 0
	}
}

// earns reports whether a hero meets an unlock's condition in this tick.
func earns(w *world.World, h *world.Hero, unlock *data.Unlock) bool {
	return unlock.Kills > 0 && w.KillsTowardGoals() >= unlock.Kills ||
		h.Alive() && (w.Run.Clock == unlock.AliveAt || unlock.Boss.Key != "" && justSlain(w, unlock.Boss.ID))
}

func justSlain(w *world.World, boss data.EnemyID) bool {
	for i := range w.Run.Fights {
		if fight := &w.Run.Fights[i]; fight.Won && fight.Kind == boss && fight.Ended == w.Run.Clock {
			return true
		}
	}
	return false
}
