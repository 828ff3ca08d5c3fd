package ruletext

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/i18n"
)

// StatTrait is a change to one of a hero's stats.
type StatTrait struct {
	Text       string
	IsDrawback bool
}

// StatTraits words a row's bonus and scale, such as "+20 max HP" and "x2 might".
func StatTraits(traits *data.Traits) []StatTrait { return scaledStatTraits(traits, fixed.One) }

func scaledStatTraits(traits *data.Traits, factor fixed.Num) (list []StatTrait) {
	var bonus, scale data.Stats
	bonus.AddScaled(&traits.Bonus, factor)
	scale.AddScaled(&traits.Scale, factor)
	for _, change := range bonus.Changes() {
		list = append(list, StatTrait{StatChanges([]data.StatChange{change})[0], isDrawback(change)})
	}
	for _, change := range scale.Changes() {
		times := max(fixed.One+change.Amount, 0)
		text := i18n.T(MessageIDForKey("stat.change_", change.Key), times, i18n.T("trait.times", times))
		list = append(list, StatTrait{text, isDrawback(change)})
	}
	return list
}

func isDrawback(change data.StatChange) bool {
	lowerIsBetter := slices.Contains([]string{"cooldown", "damage_taken", "dash_cooldown"}, change.Key)
	return change.Amount > 0 == lowerIsBetter
}

// strength multiplies a status's numbers: a share of the event's damage if there is one, and otherwise an amount.
// The zero value is an unknown strength.
type strength struct{ amount, share fixed.Num }

// statusEffects words all but a status's duration, weapon changes and triggers.
func statusEffects(rules *data.Rules, s *data.Status, by strength) (p phrases) {
	if by != (strength{}) {
		p = statusFigures(rules, s, by)
	}
	p.addIf(s.Stuns && s.HordeOnly, "trait.status_stuns_enemy")
	p.addIf(s.Stuns && !s.HordeOnly, "trait.status_stuns")
	p.addIf(s.Disarms, "trait.status_disarms")
	p.addIf(s.Silences, "trait.status_silences")
	p.addIf(s.Stacks > 1, "trait.status_stacks", s.Stacks)
	p.addIf(s.HordeOnly, "trait.status_horde_only")
	return p
}

func statusFigures(rules *data.Rules, s *data.Status, by strength) (p phrases) {
	amount, pulse := by.amount, exactSeconds(rules.Hero.PoisonInterval)
	if by.share > 0 {
		amount = fixed.One
	}
	var stats []string
	for _, trait := range scaledStatTraits(&s.Traits, amount) {
		stats = append(stats, trait.Text)
	}
	p = append(listSentence(stats), statusShares(s, amount)...)
	p.addIf(by.share > 0 && len(p) > 0, "trait.status_times_damage", Percent(by.share))
	p.addIf(by.share > 0 && s.Damage > 0, "trait.status_damage_share", Percent(s.Damage.Mul(by.share)), pulse)
	p.addIf(by.share > 0 && s.Absorbs, "trait.status_absorbs_share", Percent(by.share))
	p.addIf(by.share == 0 && s.Damage > 0, "trait.status_damage", s.Damage.Mul(amount), pulse)
	p.addIf(by.share == 0 && s.Absorbs, "trait.status_absorbs", amount)
	return p
}

func statusShares(s *data.Status, amount fixed.Num) (p phrases) {
	percent := func(share fixed.Num) string { return Percent(share.Mul(amount).Abs()) }
	p.addIf(s.Slow > 0, "trait.status_slow", percent(s.Slow))
	p.addIf(s.Strength > 0, "trait.status_stronger", percent(s.Strength))
	p.addIf(s.Strength < 0, "trait.status_weaker", percent(s.Strength))
	p.addIf(s.Vulnerability > 0, "trait.status_vulnerable", percent(s.Vulnerability))
	p.addIf(s.Vulnerability < 0, "trait.status_resistant", percent(s.Vulnerability))
	p.addIf(s.XP > 0, "trait.status_xp", s.XP.Mul(amount))
	p.addIf(s.AttackDamage > 0, "trait.status_attack_damage", percent(s.AttackDamage))
	p.addIf(s.AttackArea > 0, "trait.status_attack_area", percent(s.AttackArea))
	return p
}

func statusDuration(duration fixed.Ticks) string {
	if duration == 0 {
		return i18n.T("trait.until_removed")
	}
	return i18n.T("trait.usual_duration", exactSeconds(duration))
}
