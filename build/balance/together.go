package main

import (
	"fmt"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// pairTrial is what two heroes dealt, in thousandths of HP.
type pairTrial struct{ total, shared int64 }

// checkStayingTogether compares two heroes whose evolutions react, side by side and out of each other's sight. Side by side they also
// draw one denser crowd, so it reports how much of the damage came from what they did together.
func checkStayingTogether(sim *simulator) (findings []finding) {
	const near, far = 200 * fixed.One, 4000 * fixed.One
	for _, reaction := range sim.rules.Reactions {
		play := func(distance fixed.Num) (sum pairTrial) {
			for _, t := range runSeedsInParallel(sim.seeds, func(seed int) pairTrial { return sim.playPair(reaction.Elements, distance, seed) }) {
				sum.total, sum.shared = sum.total+t.total, sum.shared+t.shared
			}
			return sum
		}
		together, apart := play(near), play(far)
		gain := 100 * (together.total - apart.total) / max(apart.total, 1)
		findings = append(findings, finding{
			"Together and apart: " + reaction.Name, "clearly more damage together",
			fmt.Sprintf("%+d%%; shared reactions and the bond deal %d%% of it", gain, 100*together.shared/max(together.total, 1)), gain >= 20,
		})
	}
	return findings
}

// playPair has two heroes with base stats stand in a horde, each with one evolution. They cannot be hurt, and gain no XP.
func (sim *simulator) playPair(elements [2]data.Element, distance fixed.Num, seed int) pairTrial {
	const start, duration, hordeSize = 16 * fixed.Minute, fixed.Minute, 300
	settings := sim.settingsForSeed(seed)
	settings.StartAt, settings.Invulnerable = start, true
	match := sim.newMatch(party{size: 2, standsStill: true}, seed, settings)
	w := match.World
	for id, element := range elements {
		h := &w.Heroes[id]
		h.Pos = fixed.Vec{X: distance.MulDiv(int32(id), 1)}
		stripBuild(w, h)
		h.AutoWeapons[0] = sim.evolutionWith(element, seed)
	}
	for tick := range duration {
		if tick.IsMultipleOf(fixed.Second) {
			match.FillHorde(hordeSize)
		}
		match.Step()
	}
	pair := w.Run.Pair(0, 1)
	return pairTrial{w.Heroes[0].TotalDamage() + w.Heroes[1].TotalDamage(), pair.ReactionDamage + pair.BondDamage}
}

// stripBuild leaves a hero with base stats, no XP gain, and nothing that deals damage.
func stripBuild(w *world.World, h *world.Hero) {
	clear(h.AutoWeapons[:])
	clear(h.Passives[:])
	clear(h.Perks[:])
	h.BaseStats = w.Rules.Hero.BaseStats
	h.BaseStats.Growth, h.BaseStats.PickupRange = 0, 0
	h.Stats, h.HP = h.BaseStats, h.BaseStats.MaxHP
}

// evolutionWith takes the evolutions of an element in turn, by seed. It is an empty slot if there is none.
func (sim *simulator) evolutionWith(element data.Element, seed int) world.WeaponState {
	var all []world.WeaponState
	for id, row := range sim.rules.AutoWeapons {
		if row.IsEvolution() && row.Element == element {
			all = append(all, world.WeaponState{ID: data.AutoWeaponID(id), Base: row.EvolvesFrom.ID, Evolved: true, Level: sim.rules.Hero.Levels.WeaponMax})
		}
	}
	if len(all) == 0 {
		return world.WeaponState{}
	}
	return all[seed%len(all)]
}
