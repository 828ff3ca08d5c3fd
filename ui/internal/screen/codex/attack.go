package codex

import (
	"cmp"
	"slices"
	"strings"

	"altair/data"
	"altair/ui/internal/words"
)

// attacksOf lists each attack of an enemy once, whatever the phase.
func attacksOf(rules *data.Rules, row *data.Enemy) (attacks []*data.Attack) {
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
	for _, attack := range attacksOf(rules, row) {
		var terms []string
		if attack.Damage > 0 {
			terms = append(terms, tenths(attack.Damage)+" damage")
		}
		if attack.Key == row.OnDeath.Key {
			terms = append(terms, "as it dies")
		} else if attack.Cooldown > 0 {
			terms = append(terms, "every "+seconds(attack.Cooldown))
		}
		text := words.Sentence(words.List(append([]string{deed(rules, attack)}, harms(attack)...), "and"))
		all = append(all, note{title: attack.Name, aside: strings.Join(terms, ", "), text: cmp.Or(attack.Description, text)})
	}
	return all
}

var victims = [...]string{
	data.AtTarget: "you", data.AtFarthest: "the farthest player", data.AtEach: "every player", data.AtAnyone: "anyone",
	data.AtNextInTurn: "each player in turn", data.AtNextPair: "two players at a time", data.AtSelf: "itself",
}

// deed is what an attack does, and to whom.
func deed(rules *data.Rules, attack *data.Attack) string {
	victim, count := victims[attack.Aim], max(attack.Count, 1)
	if attack.Leads {
		victim = "where you will be"
	}
	switch attack.Behaviour {
	case data.Dash:
		if attack.Count > 0 {
			return "charges at " + victim + ", leaving spikes"
		}
		return "charges at " + victim
	case data.Shoot:
		return "fires " + words.Counting(count, "shot") + " at " + victim
	case data.Cleave:
		return "swings " + words.Counting(count, "arc") + " of " + tenths(attack.Arc) + " degrees"
	case data.Spikes:
		return "sends a line of spikes at " + victim
	case data.Summon:
		return "summons " + summoned(rules, attack)
	case data.Blast:
		if attack.Aim == data.AtSelf {
			return "strikes all around"
		}
		return "drops " + words.Counting(count, "blast") + " on " + victim
	case data.Ray:
		if attack.Turn != 0 {
			return "sweeps " + words.Counting(count, "ray") + " round itself"
		}
		return "casts " + words.Counting(count, "ray") + " at " + victim
	case data.Blink:
		return "vanishes, leaving a blast behind"
	default:
		return "whirls " + words.Counting(count, "shot") + " round itself"
	}
}

func summoned(rules *data.Rules, attack *data.Attack) string {
	const mostNamed = 2
	what := "a mix of the horde"
	if len(attack.Summons) <= mostNamed {
		var names []string
		for _, ref := range attack.Summons {
			names = append(names, rules.Enemies[ref.ID].Name)
		}
		what = words.List(names, "or")
	}
	switch {
	case attack.Party.Count > 0:
		return what + ", " + whole(attack.Party.Count) + " for each player"
	case attack.Count > 1:
		return what + ", " + whole(attack.Count) + " at a time"
	}
	return what
}

func harms(attack *data.Attack) (all []string) {
	say := func(applies bool, harm string) {
		if applies {
			all = append(all, harm)
		}
	}
	say(attack.Repeat > 0 && attack.Pull == 0, "lingers for "+seconds(attack.Duration))
	say(attack.Pull > 0, "drags you in")
	say(attack.Devours, "eats pickups")
	say(attack.Stun > 0, "stuns")
	say(attack.Silence > 0, "stills weapons for "+seconds(attack.Silence))
	say(attack.Slow > 0, "slows")
	say(attack.Feeds > 0, "heals by it")
	say(attack.Empowers > 0, "empowers the horde")
	say(attack.Exposes > 0, "is then exposed for "+seconds(attack.Recover))
	return all
}
