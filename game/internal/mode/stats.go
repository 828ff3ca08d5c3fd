package mode

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// updateHeroStats notes what awards and unlocks are later read from.
func updateHeroStats(w *world.World) {
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		trackClosestCall(w, h)
		if h.Alive() {
			h.RunStats.AliveTicks++
		}
		for class := range data.ClassID(len(w.Rules.Classes)) {
			if w.Mode().UnlocksClasses && meetsUnlockCondition(w, h, &w.Rules.Classes[class].Unlock) && !w.IsAFK(h) {
				h.RunStats.EarnedClasses = h.RunStats.EarnedClasses.With(class)
			}
		}
	}
}

// trackClosestCall follows how near a hero comes to falling. A fall is no escape.
func trackClosestCall(w *world.World, h *world.Hero) {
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

// meetsUnlockCondition reports whether a hero meets an unlock's condition in this tick.
func meetsUnlockCondition(w *world.World, h *world.Hero, unlock *data.Unlock) bool {
	return unlock.Kills > 0 && w.KillsTowardGoals() >= unlock.Kills ||
		h.Alive() && (w.Run.Clock == unlock.AliveAt || unlock.Boss.Key != "" && bossDiedThisTick(w, unlock.Boss.ID))
}

func bossDiedThisTick(w *world.World, boss data.EnemyID) bool {
	for i := range w.Run.BossFights {
		if fight := &w.Run.BossFights[i]; fight.Won && fight.Kind == boss && fight.EndTick == w.Run.Clock {
			return true
		}
	}
	return false
}
