package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// recalculateStats also heals the hero by any max HP gained. Losing max HP costs only the HP that no longer fit.
func recalculateStats(w *world.World, h *world.Hero) {
	before := h.Stats.MaxHP
	DeriveStats(w, h, &w.Seats[h.Seat].Upgrades)
	combat.AdjustHP(h, max(h.Stats.MaxHP-before, 0))
}

// DeriveStats sets a hero's stats from its build, its statuses and its player's upgrades. It leaves its HP as they are.
func DeriveStats(w *world.World, h *world.Hero, upgrades *world.Upgrades) {
	sources := statSourcesOf(w, h, upgrades)
	h.BaseStats = sources.total(w)
	w.SumHeroStatuses(h)
}

// statSources is a hero's lasting stats, before they are combined and limited.
type statSources struct {
	sum        data.Stats
	maxHPShare fixed.Num                       // from boons
	scales     [2 + data.PerkSlots]*data.Stats // nil past the last
}

func statSourcesOf(w *world.World, h *world.Hero, upgrades *world.Upgrades) (s statSources) {
	rules, loadout := w.Rules, &w.Mode().Loadout
	s.sum, s.maxHPShare = rules.Hero.BaseStats, h.Shrine.MaxHPShare
	scales := s.scales[:0]
	add := func(traits *data.Traits, times uint8) {
		s.sum.Add(&traits.Bonus, int32(times))
		scales = scales[:len(scales)+1]
		scales[len(scales)-1] = &traits.Scale
	}
	add(&rules.Hero.Traits, 1)
	if !loadout.EvenClasses {
		add(&rules.Classes[h.Class].Traits, 1)
	}
	for _, held := range h.HeldPerks() {
		add(&rules.Perks[held.ID].Traits, held.Level)
	}
	for i := 0; loadout.Upgrades && i < len(rules.Upgrades); i++ {
		s.sum.Add(&rules.Upgrades[i].PerLevel, int32(upgrades.UpgradeLevels[i]))
	}
	for _, held := range h.Passives {
		levels := rules.Passives[held.ID].Levels
		for i := range min(int(held.Level), len(levels)) {
			s.sum.Add(&levels[i], 1)
		}
	}
	return s
}

func (s *statSources) total(w *world.World) data.Stats {
	rules, modifiers, stats := &w.Rules.Hero, &w.Run.Modifiers, s.sum
	for i := 0; i < len(s.scales) && s.scales[i] != nil; i++ {
		stats.Scale(s.scales[i], fixed.One)
	}
	stats.MaxHP = stats.MaxHP.Mul(stats.MaxHPFactor).Mul(fixed.One.AddSat(s.maxHPShare))
	stats.Speed = stats.Speed.Mul(stats.SpeedFactor)
	stats.Speed -= max(stats.Speed.AddSat(-rules.HalfSpeedPast), 0) / 2
	stats.Clamp(&rules.MinStats, &rules.MaxStats)
	scale := func(stat *fixed.Num, by fixed.Num) { *stat = min(max(stat.Mul(by), 1), data.MaxValue) }
	scale(&stats.MaxHP, modifiers.HP)
	scale(&stats.Speed, modifiers.Speed)
	scale(&stats.Might, modifiers.Damage)
	scale(&stats.Cooldown, modifiers.Cooldowns)
	return stats
}
