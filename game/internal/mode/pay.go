package mode

import (
	"altair/data/fixed"
	"altair/game/world"
)

// paySurvivalCoins pays the living, and the dead more slowly. The downed, the idle and the silent earn nothing.
func paySurvivalCoins(w *world.World) {
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		if h.Downed() || w.IsAFK(h) || w.IsSuspended(id) {
			continue
		}
		coinPer := w.Rules.Economy.AliveCoinInterval
		if h.State == world.Dead {
			coinPer = w.Rules.Economy.DeadCoinInterval
		}
		if h.Earnings.SurvivalTime++; h.Earnings.SurvivalTime >= coinPer {
			h.Earnings.SurvivalTime = 0
			h.Earnings.Survival++
		}
	}
}

func payKillMilestones(w *world.World) {
	milestones := w.Rules.Economy.Milestones
	if int(w.Run.Milestones) >= len(milestones) || w.KillsTowardGoals() < milestones[w.Run.Milestones].Kills {
		return
	}
	reached := milestones[w.Run.Milestones]
	w.Run.Milestones++
	for id := range w.PlayingSeats().All() {
		w.Heroes[id].Earnings.Milestones += reached.Coins
	}
	event := w.Emit(world.EventKey{Kind: world.KillMilestoneReached}, fixed.Vec{})
	event.Amount, event.Reach = fixed.FromInt(reached.Kills*w.Mode().Swarm.KillGoalFactor), fixed.FromInt(reached.Coins)
}

func payClearBonus(w *world.World) {
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		if !h.Alive() {
			h.Earnings.Clear = w.Rules.Economy.Carried
			continue
		}
		h.Earnings.Clear = w.Rules.Economy.Clear
		if cleared := &w.Seats[id].ClearedClasses; w.PaysCoins() && !w.IsAFK(h) && !cleared.Has(h.Class) {
			*cleared, h.Earnings.FirstClear = cleared.With(h.Class), w.Rules.Economy.FirstClear
		}
	}
}
