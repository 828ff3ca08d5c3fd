package codex

import (
	"cmp"
	"slices"
	"strings"

	"altair/data"
	"altair/ui/internal/words"
)

// enemyAttacks lists each attack of an enemy once, whatever the phase.
func enemyAttacks(rules *data.Rules, row *data.Enemy) (attacks []*data.Attack) {
	refs := slices.Clone(row.Attacks)
	for _, phase := range row.Phases {
		refs = append(append(refs, phase.Opening), phase.Attacks...)
	}
	for _, ref := range append(refs, row.OnDeath) {
		if attack := &rules.Attacks[ref.ID]; ref.Key != "" && !slices.Contains(attacks, attack) {
			attacks = append(attacks, attack)
		}
	}
	return attacks
}

func attackNotes(rules *data.Rules, row *data.Enemy) (all []note) {
	for _, attack := range enemyAttacks(rules, row) {
		var details []string
		if attack.Damage > 0 {
			details = append(details, formatTenths(attack.Damage)+" damage")
		}
		if attack.Key == row.OnDeath.Key {
			details = append(details, "as it dies")
		} else if attack.Cooldown > 0 {
			details = append(details, "every "+formatSeconds(attack.Cooldown))
		}
		text := words.AsSentence(words.JoinList(append([]string{describeAttack(rules, attack)}, describeHitEffects(attack)...), "and"))
		all = append(all, note{title: attack.Name, sideText: strings.Join(details, ", "), text: cmp.Or(attack.Description, text)})
	}
	return all
}

var targetNames = [...]string{
	data.AtTarget: "you", data.AtFarthest: "the farthest player", data.AtEach: "every player", data.AtRandom: "anyone",
	data.AtNextInTurn: "each player in turn", data.AtNextPair: "two players at a time", data.AtSelf: "itself",
}

// describeAttack is what an attack does, and to whom.
func describeAttack(rules *data.Rules, attack *data.Attack) string {
	target, count := targetNames[attack.Aim], max(attack.Count, 1)
	if attack.LeadsTarget {
		target = "where you will be"
	}
	switch attack.Behaviour {
	case data.Dash:
		if attack.Count > 0 {
			return "charges at " + target + ", leaving spikes"
		}
		return "charges at " + target
	case data.Shoot:
		return "fires " + words.Pluralize(count, "shot") + " at " + target
	case data.Cleave:
		return "swings " + words.Pluralize(count, "arc") + " of " + formatTenths(attack.Arc) + " degrees"
	case data.Spikes:
		return "sends a line of spikes at " + target
	case data.Summon:
		return "summons " + describeSummons(rules, attack)
	case data.Blast:
		if attack.Aim == data.AtSelf {
			return "strikes all around"
		}
		return "drops " + words.Pluralize(count, "blast") + " on " + target
	case data.Ray:
		if attack.TurnRate != 0 {
			return "sweeps " + words.Pluralize(count, "ray") + " round itself"
		}
		return "casts " + words.Pluralize(count, "ray") + " at " + target
	case data.Blink:
		return "vanishes, leaving a blast behind"
	default:
		return "whirls " + words.Pluralize(count, "shot") + " round itself"
	}
}

func describeSummons(rules *data.Rules, attack *data.Attack) string {
	const maxNamed = 2
	what := "a mix of the horde"
	if len(attack.Summons) <= maxNamed {
		var names []string
		for _, ref := range attack.Summons {
			names = append(names, rules.Enemies[ref.ID].Name)
		}
		what = words.JoinList(names, "or")
	}
	switch {
	case attack.Party.Count > 0:
		return what + ", " + formatInt(attack.Party.Count) + " for each player"
	case attack.Count > 1:
		return what + ", " + formatInt(attack.Count) + " at a time"
	}
	return what
}

func describeHitEffects(attack *data.Attack) (all []string) {
	addIf := func(applies bool, effect string) {
		if applies {
			all = append(all, effect)
		}
	}
	addIf(attack.RepeatInterval > 0 && attack.Pull == 0, "lingers for "+formatSeconds(attack.Duration))
	addIf(attack.Pull > 0, "drags you in")
	addIf(attack.EatsPickups, "eats pickups")
	addIf(attack.Stun > 0, "stuns")
	addIf(attack.Silence > 0, "stills weapons for "+formatSeconds(attack.Silence))
	addIf(attack.Slow > 0, "slows")
	addIf(attack.Lifesteal > 0, "heals by it")
	addIf(attack.StrengthBonus > 0, "empowers the horde")
	addIf(attack.RecoveryVulnerability > 0, "is then exposed for "+formatSeconds(attack.Recover))
	return all
}
