package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// restat works a hero's stats out afresh. Max HP that it gains comes filled.
func restat(w *world.World, h *world.Hero) {
	rules := w.Rules
	stats := rules.Hero.Base
	loadout, bent := &w.Mode().Loadout, &w.Run.Modifiers
	if !loadout.EvenClasses {
		stats.Add(&rules.Classes[h.Class].Bonus, 1)
	}
	for i := 0; loadout.Upgrades && i < len(rules.Upgrades); i++ {
		stats.Add(&rules.Upgrades[i].Each, int32(w.Seats[h.Seat].Upgrades[i]))
	}
	for _, held := range h.Passives {
		levels := rules.Passives[held.ID].Levels
		for i := range min(int(held.Level), len(levels)) {
			stats.Add(&levels[i], 1)
		}
	}
	stats.MaxHP = stats.MaxHP.Mul(stats.MaxHPFactor)
	stats.Speed = stats.Speed.Mul(stats.SpeedFactor)
	stats.Speed -= max(stats.Speed.Plus(-rules.Hero.HalfSpeedPast), 0) / 2
	stats.Limit(&rules.Hero.Least, &rules.Hero.Most)
	bend := func(stat *fixed.Num, by fixed.Num) { *stat = min(max(stat.Mul(by), 1), data.MostFigure) }
	bend(&stats.MaxHP, bent.HP)
	bend(&stats.Speed, bent.Speed)
	bend(&stats.Might, bent.Damage)
	bend(&stats.Cooldown, bent.Cooldowns)

	gained := stats.MaxHP - h.Stats.MaxHP
	h.Stats = stats
	combat.Regenerate(h, gained)
}
