package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// UpdateLevels levels heroes up, and picks a card for a player who takes too long.
func UpdateLevels(w *world.World) {
	if w.Run.Clock.IsMultipleOf(fixed.Second) {
		grantCatchUpXP(w)
	}
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		for h.Level < w.Rules.Hero.Levels.Max && h.XP >= w.XPToNextLevel(h) {
			levelUp(w, h)
		}
		if h.Offer.IsOpen() && h.Offer.AutoPickTimer.CountDown() {
			rng, hand := w.RNG(world.ForAutoPick, world.ID(id)), h.Offer.DealtCards()
			pickCard(w, h, hand[rng.IntN(int32(len(hand)))])
		}
	}
}

// grantCatchUpXP is only for heroes below the average level. If everyone got it, it would outweigh the gems.
func grantCatchUpXP(w *world.World) {
	average := averageLevel(w, w.LivingSeats())
	for id := range w.ActiveSeats().All() {
		if h := &w.Heroes[id]; fixed.FromInt(h.Level) < average {
			h.XP = h.XP.AddSat(average.Mul(w.Rules.Hero.Levels.CatchUpXP))
		}
	}
}

func averageLevel(w *world.World, party world.SeatSet) fixed.Num {
	var total int32
	for id := range party.All() {
		total += w.Heroes[id].Level
	}
	return fixed.One.MulDiv(total, party.Count())
}

func levelUp(w *world.World, h *world.Hero) {
	h.XP -= w.XPToNextLevel(h)
	h.Level++
	w.Emit(world.EventKey{Kind: world.LeveledUp, Seat: h.Seat}, h.Pos).Amount = fixed.FromInt(h.Level)
	learnAbilities(w, h)
	if h.Offer.Pending++; !h.Offer.IsOpen() {
		dealCards(w, h)
	}
}

func learnAbilities(w *world.World, h *world.Hero) {
	for i, ability := range w.Rules.Classes[h.Class].Abilities {
		slot, level := &h.Abilities()[i], w.Rules.AutoWeapons[ability.ID].UnlockLevel
		if slot.Level > 0 || h.Level < level {
			continue
		}
		*slot = world.WeaponState{ID: ability.ID, Level: 1}
		if h.State != world.NoHero { // no event for a hero that is still spawning
			w.Emit(world.EventKey{Kind: world.AbilityGained, Seat: h.Seat, AutoWeapon: ability.ID}, h.Pos)
		}
	}
}

// recalculateStats also heals the hero by any max HP gained.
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
