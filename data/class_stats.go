package data

import "altair/data/fixed"

// ClassStats are a class's stats at level 1, with no upgrades.
func (r *Rules) ClassStats(class *Class) Stats {
	stats := r.Hero.BaseStats
	stats.Add(&r.Hero.Bonus, 1)
	stats.Add(&class.Bonus, 1)
	stats.Scale(&r.Hero.Scale, fixed.One)
	stats.Scale(&class.Scale, fixed.One)
	stats.Clamp(&r.Hero.MinStats, &r.Hero.MaxStats)
	return stats
}
