package codex

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

// enemyAttacks lists the attacks of all of an enemy's phases, each once.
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
		var details sentences
		onDeath := attack.Key == row.OnDeath.Key
		details.addIf(attack.Damage > 0, "codex.attack_damage", number(attack.Damage))
		details.addIf(onDeath, "codex.as_it_dies")
		details.addIf(!onDeath && attack.Cooldown > 0, "codex.every", seconds(attack.Cooldown))
		text := cmp.Or(i18n.Content(attack.Description), describeAttack(rules, attack))
		all = append(all, note{title: i18n.Content(attack.Name), sideText: i18n.List(details...), text: text})
	}
	return all
}

// describeAttack says what an attack does, and to whom. The sentence is looked up by the names of the
// behaviour and the aim, so a new one of either needs only a line in the catalogue.
func describeAttack(rules *data.Rules, a *data.Attack) string {
	action := ruletext.KeyedID("codex.behaviour_", data.AttackBehaviourNames[a.Behaviour])
	target := ruletext.KeyedID("codex.aim_", data.AimNames[a.Aim])
	if a.LeadsTarget {
		target = "codex.ahead_of_you"
	}
	switch {
	case a.Behaviour == data.Dash && a.Count > 0:
		action = "codex.dash_with_spikes"
	case a.Behaviour == data.Blast && a.Aim == data.AtSelf:
		action = "codex.blast_around"
	case a.Behaviour == data.Ray && a.TurnRate != 0:
		action = "codex.turning_ray"
	}
	s := sentences{i18n.T(action, max(a.Count, 1), target, number(a.Arc), describeSummons(rules, a))}
	s.addIf(a.RepeatInterval > 0 && a.Pull == 0, "codex.hit_lingers", seconds(a.Duration))
	s.addIf(a.Pull > 0, "codex.hit_pulls")
	s.addIf(a.EatsPickups, "codex.hit_eats_pickups")
	s.addIf(a.Stun > 0, "codex.hit_stuns")
	s.addIf(a.Silence > 0, "codex.hit_silences", seconds(a.Silence))
	s.addIf(a.Slow > 0, "codex.hit_slows")
	s.addIf(a.Lifesteal > 0, "codex.hit_heals")
	s.addIf(a.StrengthBonus > 0, "codex.hit_empowers")
	s.addIf(a.RecoveryVulnerability > 0, "codex.hit_exposes", seconds(a.Recover))
	return i18n.Sentences(s...)
}

func describeSummons(rules *data.Rules, attack *data.Attack) string {
	const maxNamed = 2
	what := i18n.T("codex.summons_mix")
	if len(attack.Summons) <= maxNamed {
		what = i18n.Or(rowNames(attack.Summons, func(id data.EnemyID) string { return rules.Enemies[id].Name })...)
	}
	switch {
	case attack.Party.Count > 0:
		return i18n.T("codex.summons_per_player", attack.Party.Count, what)
	case attack.Count > 1:
		return i18n.T("codex.summons_at_a_time", attack.Count, what)
	}
	return what
}
