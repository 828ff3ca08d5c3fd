package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Each weapon is measured between two bosses, against a horde of constant size.
const (
	trialStart      = 12 * fixed.Minute
	trialDuration   = fixed.Minute
	trialEnemyCount = 100
)

func checkWeaponDamage(sim *simulator) []finding {
	type score struct {
		name   string
		damage int64 // per second
	}
	var scores []score
	for id := range sim.rules.AutoWeapons {
		if weapon := &sim.rules.AutoWeapons[id]; weapon.IsWeapon && !weapon.IsEvolution() {
			dealt := runSeedsInParallel(sim.seeds, func(seed int) int64 { return sim.measureWeaponDamage(data.AutoWeaponID(id), seed) })
			scores = append(scores, score{weapon.Name, median(dealt) / int64(trialDuration.Seconds())})
		}
	}
	slices.SortStableFunc(scores, func(a, b score) int { return cmp.Compare(b.damage, a.damage) })
	var parts []string
	for _, s := range scores {
		parts = append(parts, fmt.Sprint(s.name, " ", s.damage))
	}
	ratio := float64(scores[0].damage) / float64(scores[len(scores)-1].damage)
	return []finding{{
		"Weapons at level 8", "the best deals at most 3 times the damage of the worst",
		fmt.Sprintf("%.1f times. Damage a second: %s", ratio, strings.Join(parts, ", ")), ratio <= 3,
	}}
}

// measureWeaponDamage returns the damage that a hero with base stats deals with only this weapon. The hero is
// invulnerable and gains no XP, but dodges as usual.
func (sim *simulator) measureWeaponDamage(weapon data.AutoWeaponID, seed int) int64 {
	settings := sim.settingsForSeed(seed)
	settings.StartAt, settings.Invulnerable = trialStart, true
	match := sim.newMatch(soloParty, seed, settings)
	h := &match.World.Heroes[0]
	clear(h.Passives[:])
	clear(h.AutoWeapons[:])
	h.AutoWeapons[0] = world.WeaponState{ID: weapon, Level: sim.rules.Hero.Levels.WeaponMax}
	h.Stats = sim.rules.Hero.BaseStats
	h.Stats.Growth, h.HP = 0, h.Stats.MaxHP
	for tick := range trialDuration {
		if tick.IsMultipleOf(fixed.Second) {
			match.FillHorde(trialEnemyCount)
		}
		match.Step()
	}
	return h.AutoWeapons[0].DamageDealt
}
