package mode

import (
	"altair/data/fixed"
	"altair/game/world"
)

// paySurvival pays the living, and the dead more slowly. The downed, the idle and the silent earn nothing.
func paySurvival(w *world.World) {
	for id := range w.Playing().All() {
		h := &w.Heroes[id]
		if h.Downed() || w.IsAFK(h) || w.Suspended(id) {
			continue
		}
		coinPer := w.Rules.Economy.AliveCoinPer
		if h.State == world.Dead {
			coinPer = w.Rules.Economy.DeadCoinPer
		}
		if h.Purse.SurvivalTime++; h.Purse.SurvivalTime >= coinPer {
			h.Purse.SurvivalTime = 0
			h.Purse.Survival++
		}
	}
}

func payMilestones(w *world.World) {
	milestones := w.Rules.Economy.Milestones
	if int(w.Run.Milestones) >= len(milestones) || w.KillsTowardGoals() < milestones[w.Run.Milestones].Kills {
		return
	}
	reached := milestones[w.Run.Milestones]
	w.Run.Milestones++
	for id := range w.Playing().All() {
		w.Heroes[id].Purse.Milestones += reached.Coins
	}
	event := w.Emit(world.EventKey{Kind: world.KillsReached}, fixed.Vec{})
	event.Amount, event.Reach = fixed.Whole(reached.Kills*w.Mode().Swarm.KillGoals), fixed.Whole(reached.Coins)
}

func payClear(w *world.World) {
	for id := range w.Playing().All() {
		h := &w.Heroes[id]
		if !h.Alive() {
			h.Purse.Clear = w.Rules.Economy.Carried
			continue
		}
		h.Purse.Clear = w.Rules.Economy.Clear
		if cleared := &w.Seats[id].Cleared; w.Pays() && !w.IsAFK(h) && !cleared.Has(h.Class) {
			*cleared, h.Purse.FirstClear = cleared.With(h.Class), w.Rules.Economy.FirstClear
		}
	}
}
