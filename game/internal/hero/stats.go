package hero

import (
	"altair/game/internal/combat"
	"altair/game/world"
)

// restat works a hero's stats out afresh. Max HP that it gains comes filled.
func restat(w *world.World, h *world.Hero) {
	rules := w.Rules
	stats := rules.Hero.Base
	stats.Add(&rules.Classes[h.Class].Bonus, 1)
	for i := range rules.Upgrades {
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

	gained := stats.MaxHP - h.Stats.MaxHP
	h.Stats = stats
	combat.Regenerate(h, gained)
}
