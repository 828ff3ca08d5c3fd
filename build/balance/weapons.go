package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/world"
)

// Each weapon is measured between two bosses, against a horde of constant size.
const (
	trialStart      = 12 * fixed.Minute
	trialDuration   = fixed.Minute
	trialEnemyCount = 100
	trialHP         = 10_000 * fixed.One

	maxDamageRatio = 2.5
)

// weaponScore is the damage a second of a weapon with one talent, and with none.
type weaponScore struct {
	name         string
	damage, bare int64
}

func (s weaponScore) String() string {
	return fmt.Sprintf("%s %d (%+d%%)", s.name, s.damage, 100*s.damage/max(s.bare, 1)-100)
}

func checkWeaponDamage(sim *simulator) []finding {
	var scores []weaponScore
	for id := range sim.rules.AutoWeapons {
		if weapon := &sim.rules.AutoWeapons[id]; weapon.IsWeapon && !weapon.IsEvolution() {
			scores = append(scores, sim.scoreTalents(data.AutoWeaponID(id))...)
		}
	}
	slices.SortStableFunc(scores, func(a, b weaponScore) int { return cmp.Compare(b.damage, a.damage) })
	ratio := float64(scores[0].damage) / float64(scores[len(scores)-1].damage)
	return []finding{{
		"Weapons and talents at top level", fmt.Sprintf("the best deals at most %v times the damage of the worst", maxDamageRatio),
		fmt.Sprintf("%.1f times. Damage a second, and what the talent adds: %s", ratio, strings.Join(mapSlice(scores, weaponScore.String), ", ")),
		ratio <= maxDamageRatio,
	}}
}

// scoreTalents has a score for each of a weapon's talents. A mod's weapon may have none, and is then scored as it is.
func (sim *simulator) scoreTalents(weapon data.AutoWeaponID) (scores []weaponScore) {
	measure := func(talent world.Perk) int64 {
		dealt := runSeedsInParallel(sim.seeds, func(seed int) int64 { return sim.measureWeaponDamage(weapon, talent, seed) })
		return median(dealt) / int64(trialDuration.Seconds())
	}
	name, bare := sim.rules.AutoWeapons[weapon].Name, measure(world.Perk{})
	for id := range sim.rules.Perks {
		if perk := &sim.rules.Perks[id]; perk.Kind == data.Talent && perk.Weapon.ID == weapon {
			scores = append(scores, weaponScore{name + " with " + perk.Name, measure(world.Perk{ID: data.PerkID(id), Level: 1}), bare})
		}
	}
	if len(scores) == 0 {
		return []weaponScore{{name, bare, bare}}
	}
	return scores
}

// measureWeaponDamage returns the damage that a hero with base stats deals with only this weapon and talent, and the reactions
// that they cause. The hero dodges as usual. It is healed instead of invulnerable, since a talent may answer a hit.
func (sim *simulator) measureWeaponDamage(weapon data.AutoWeaponID, talent world.Perk, seed int) int64 {
	settings := sim.settingsForSeed(seed)
	settings.StartAt = trialStart
	match := sim.newMatch(soloParty, seed, settings)
	h := &match.World.Heroes[0]
	stripBuild(match.World, h)
	if sim.rules.Classes[h.Class].Weapon.ID == weapon {
		h.Class++ // a class's bonus to its own weapon is not the weapon's
	}
	match.World.Shots = match.World.Shots[:0]
	h.AutoWeapons[0], h.Perks[0] = world.WeaponState{ID: weapon, Level: sim.rules.Hero.Levels.WeaponMax}, talent
	h.BaseStats.MaxHP = trialHP
	match.World.SumHeroStatuses(h)
	for tick := range trialDuration {
		if tick.IsMultipleOf(fixed.Second) {
			match.FillHorde(trialEnemyCount)
		}
		h.HP = h.Stats.MaxHP
		match.World.Pickups, h.Offer = match.World.Pickups[:0], world.Offer{} // or a chest or a card would add to the build
		frame := match.NextFrame()
		addStopsAndDashes(&frame.Inputs[0], tick)
		game.Step(match.World, frame)
	}
	return h.AutoWeapons[0].DamageDealt + h.ReactionDamage
}

// addStopsAndDashes makes every trial include both, since some talents need them.
func addStopsAndDashes(input *world.Input, tick fixed.Ticks) {
	const period, stop = 4 * fixed.Second, fixed.Second * 3 / 4
	switch phase := tick % period; {
	case phase < stop:
		input.Buttons &^= world.Moving | world.Dashing
	case phase < 2*stop:
		input.Buttons |= world.Dashing
	}
}
