package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// recalculateStats works a hero's stats out afresh. Max HP that it gains comes filled.
func recalculateStats(w *world.World, h *world.Hero) {
	rules := w.Rules
	stats := rules.Hero.BaseStats
	loadout, modifiers := &w.Mode().Loadout, &w.Run.Modifiers
	if !loadout.EvenClasses {
		stats.Add(&rules.Classes[h.Class].Bonus, 1)
	}
	for i := 0; loadout.Upgrades && i < len(rules.Upgrades); i++ {
		stats.Add(&rules.Upgrades[i].PerLevel, int32(w.Seats[h.Seat].UpgradeLevels[i]))
	}
	for _, held := range h.Passives {
		levels := rules.Passives[held.ID].Levels
		for i := range min(int(held.Level), len(levels)) {
			stats.Add(&levels[i], 1)
		}
	}
	stats.MaxHP = stats.MaxHP.Mul(stats.MaxHPFactor)
	stats.Speed = stats.Speed.Mul(stats.SpeedFactor)
	stats.Speed -= max(stats.Speed.AddSat(-rules.Hero.HalfSpeedPast), 0) / 2
	stats.Clamp(&rules.Hero.MinStats, &rules.Hero.MaxStats)
	scale := func(stat *fixed.Num, by fixed.Num) { *stat = min(max(stat.Mul(by), 1), data.MaxValue) }
	scale(&stats.MaxHP, modifiers.HP)
	scale(&stats.Speed, modifiers.Speed)
	scale(&stats.Might, modifiers.Damage)
	scale(&stats.Cooldown, modifiers.Cooldowns)

	gained := stats.MaxHP - h.Stats.MaxHP
	h.Stats = stats
	combat.AdjustHP(h, gained)
}
