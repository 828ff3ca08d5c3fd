package mode

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// paySurvivalCoins pays the living, and the dead more slowly. Downed, absent and disconnected players earn nothing.
func paySurvivalCoins(w *world.World) {
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		if h.Downed() || !w.IsAttended(h) || w.IsSuspended(id) {
			continue
		}
		if h.RunStats.AliveTicks+1 >= w.Rules.Economy.BeginnerAfter && isBeginner(w, id) {
			h.Earnings.Beginner = w.Rules.Economy.Beginner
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

func isBeginner(w *world.World, id world.SeatID) bool {
	return w.Mode().Goal == data.Survive && w.Seats[id].UpgradeLevels == [data.MaxUpgrades]uint8{}
}

func payKillMilestones(w *world.World) {
	milestones := w.Rules.Economy.Milestones
	if int(w.Run.Milestones) >= len(milestones) || w.KillsTowardGoals() < milestones[w.Run.Milestones].Kills {
		return
	}
	reached := milestones[w.Run.Milestones]
	w.Run.Milestones++
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		h.Earn(&h.Earnings.Milestones, reached.Coins)
	}
	event := w.Emit(world.EventKey{Kind: world.KillMilestoneReached}, fixed.Vec{})
	event.Amount, event.Reach = fixed.FromInt(reached.Kills*w.Mode().Swarm.KillGoalFactor), fixed.FromInt(reached.Coins)
}

func payClearBonus(w *world.World) {
	for id := range (w.PlayingSeats() &^ w.SteppedAwaySeats()).All() {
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

// updateHeroStats records what awards and unlocks need. What a bot does for a player counts toward neither.
func updateHeroStats(w *world.World) {
	for id := range (w.PlayingSeats() &^ w.SteppedAwaySeats()).All() {
		h := &w.Heroes[id]
		trackLowestSurvivedHP(w, h)
		if h.Alive() {
			h.RunStats.AliveTicks++
		}
		for class := range data.ClassID(len(w.Rules.Classes)) {
			if w.Mode().UnlocksClasses && meetsUnlockCondition(w, h, &w.Rules.Classes[class].Unlock) && !w.IsAFK(h) {
				h.RunStats.EarnedClasses = h.RunStats.EarnedClasses.With(class)
			}
		}
		if w.Mode().UnlocksClasses && h.Alive() && !w.IsAFK(h) {
			earnStages(w, h)
		}
	}
}

func earnStages(w *world.World, h *world.Hero) {
	for i := range w.Rules.Maps {
		if unlock := &w.Rules.Maps[i].Unlock; w.Run.Clock == unlock.AliveAt && unlock.Stage.Key != "" && unlock.Stage.ID == w.Run.Map {
			h.RunStats.EarnedStages = h.RunStats.EarnedStages.With(data.MapID(i))
		}
	}
}

// trackLowestSurvivedHP records the lowest HP that a hero recovers from. Going down does not count.
func trackLowestSurvivedHP(w *world.World, h *world.Hero) {
	stats := &h.RunStats
	if !h.Alive() {
		stats.CurrentHPDip = 0
		return
	}
	left := h.HP.Div(h.Stats.MaxHP)
	stats.CurrentHPDip = max(stats.CurrentHPDip, fixed.One-left)
	if left >= w.Rules.Hero.RecoveredHPShare || w.Run.Clock == w.Run.TimeLimit {
		stats.ClosestCall, stats.CurrentHPDip = max(stats.ClosestCall, stats.CurrentHPDip), 0
	}
}

func meetsUnlockCondition(w *world.World, h *world.Hero, unlock *data.Unlock) bool {
	isJustWon := func(f *world.BossFight) bool { return f.Won && f.Kind == unlock.Boss.ID && f.EndTick == w.Run.Clock }
	return unlock.Kills > 0 && w.KillsTowardUnlocks(h) >= unlock.Kills ||
		h.Alive() && (w.Run.Clock == unlock.AliveAt || unlock.Boss.Key != "" && world.Find(w.Run.BossFights[:], isJustWon) != nil)
}
