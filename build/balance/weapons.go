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

// The horde in which each weapon is tried: between two bosses, and kept up to one size.
const (
	trialBegins = 12 * fixed.Minute
	trialLength = fixed.Minute
	trialHorde  = 100
)

func weapons(l *lab) []finding {
	type score struct {
		name   string
		damage int64 // a second
	}
	var scores []score
	for id := range l.rules.Powers {
		if power := &l.rules.Powers[id]; power.IsWeapon && !power.IsEvolution() {
			dealt := bySeed(l.seeds, func(seed int) int64 { return l.tryWeapon(data.PowerID(id), seed) })
			scores = append(scores, score{power.Name, median(dealt) / int64(trialLength.Seconds())})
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

// tryWeapon is the damage that a hero of no class deals with nothing else. The hero cannot be hurt
// and gains no XP, but dodges as in any run.
func (l *lab) tryWeapon(weapon data.PowerID, seed int) int64 {
	settings := l.settings(seed)
	settings.StartAt, settings.Invulnerable = trialBegins, true
	match := l.seat(alone, seed, settings)
	h := &match.World.Heroes[0]
	clear(h.Passives[:])
	clear(h.Powers[:])
	h.Powers[0] = world.Power{ID: weapon, Level: l.rules.Hero.Levels.WeaponMax}
	h.Stats = l.rules.Hero.Base
	h.Stats.Growth, h.HP = 0, h.Stats.MaxHP
	for tick := range trialLength {
		if tick.Every(fixed.Second) {
			match.HoldHorde(trialHorde)
		}
		match.Step()
	}
	return h.Powers[0].Dealt
}
