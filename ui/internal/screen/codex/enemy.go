package codex

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

// enemiesInOrder sorts the rows by role, then by their own stage, and then by time.
func enemiesInOrder(rules *data.Rules) (rows []*data.Enemy) {
	for i := range rules.Enemies {
		rows = append(rows, &rules.Enemies[i])
	}
	rank := func(row *data.Enemy) int32 {
		if len(row.Stages) == 0 {
			return 0
		}
		return rules.Maps[row.Stages[0].ID].SortOrder
	}
	slices.SortStableFunc(rows, func(a, b *data.Enemy) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.FirstSpawnTime, b.FirstSpawnTime))
	})
	return rows
}

// enemyAndBossTopics lists ordinary enemies in the order that they appear, and each boss followed by its minions.
func enemyAndBossTopics(rules *data.Rules) (enemies, bosses []topic) {
	rows := enemiesInOrder(rules)
	enemyTopic := func(row *data.Enemy, spriteFolder string, build func(*data.Rules, *data.Enemy) page) topic {
		return newTopic(&row.Entry, spriteFolder+row.Look, func() page { return build(rules, row) })
	}
	for _, row := range rows {
		switch summoner := findSummoner(rules, row); {
		case row.IsBoss():
			bosses = append(bosses, enemyTopic(row, "face/", bossPage))
			for _, minion := range rows {
				if findSummoner(rules, minion) == row {
					bosses = append(bosses, enemyTopic(minion, "enemy/", enemyPage))
				}
			}
		case summoner == nil || !summoner.IsBoss():
			enemies = append(enemies, enemyTopic(row, "enemy/", enemyPage))
		}
	}
	return enemies, bosses
}

// findSummoner returns the enemy that summons a minion, if that minion never spawns by itself. Otherwise it returns nil.
func findSummoner(rules *data.Rules, minion *data.Enemy) *data.Enemy {
	if minion.IsBoss() || minion.Weight > 0 {
		return nil
	}
	isMinion := func(ref data.Ref[data.EnemyID]) bool { return ref.Key == minion.Key }
	summons := func(attack *data.Attack) bool { return slices.ContainsFunc(attack.Summons, isMinion) }
	for i := range rules.Enemies {
		row := &rules.Enemies[i]
		if slices.ContainsFunc(row.Phylacteries, isMinion) || slices.ContainsFunc(enemyAttacks(rules, row), summons) {
			return row
		}
	}
	return nil
}

func enemyPage(rules *data.Rules, row *data.Enemy) page {
	arrival, elsewhere := describeArrival(rules, row)
	return page{
		subtitle: arrival, aside: elsewhere, clr: canvas.Bad, preview: preview{sprite: "enemy/" + row.Look, maxZoom: 3},
		stats: nonZeroStats([]stat{
			{"codex.base_health", i18n.Number(row.HP.Ceil())}, {"codex.touch_damage", formatNumber(row.Damage)}, {"codex.speed", formatNumber(row.Speed)},
			{"codex.armor", formatNumber(row.Armor)}, {"codex.xp", i18n.T("stat.amount", row.XP)}, {"codex.coins", i18n.Number(row.Coins)},
		}),
		sections: []section{{"codex.habits", 1, traitNotes(rules, row)}, {"codex.attacks", 1, attackNotes(rules, row)}},
		graph:    healthGraph(rules, row),
	}
}

func bossPage(rules *data.Rules, boss *data.Enemy) page {
	p := enemyPage(rules, boss)
	p.stats = nonZeroStats(append(p.stats,
		stat{"codex.extra_player", i18n.T("codex.extra_health", percent(fixed.Num(rules.BossScaling.HP)))},
		stat{"codex.damage_taken", percent(boss.DamageShare)}))
	var phases []note
	for i := range boss.Phases {
		phases = append(phases, phaseNote(rules, &boss.Phases[i], i))
	}
	p.sections = []section{{"codex.phases", 4, append(phases, traitNotes(rules, boss)...)}, {"codex.attacks", 5, attackNotes(rules, boss)}}
	return p
}

func phaseNote(rules *data.Rules, phase *data.Phase, index int) note {
	var attacks []string
	for _, ref := range phase.Attacks {
		attacks = append(attacks, i18n.Content(rules.Attacks[ref.ID].Name))
	}
	var s sentences
	s.addIf(phase.StartsUnwarded, "codex.phase_unwarded")
	s.addIf(phase.Opening.Key != "", "codex.phase_opening", msg.Content(rules.Attacks[phase.Opening.ID].Name))
	s.addIf(len(attacks) > 0, "codex.list", i18n.List(attacks...))
	s.addIf(phase.Spiral.Duration > 0, "codex.phase_circles")
	s.addIf(phase.Spiral.Duration == 0 && phase.Speed > fixed.One, "codex.phase_speed", percent(phase.Speed-fixed.One))
	s.addIf(phase.Rolling.Gain > 0, "codex.phase_rolls")
	s.addIf(phase.Haste > 0, "codex.phase_haste", percent(phase.Haste))
	s.addIf(phase.HordeHaste > 0, "codex.phase_horde_haste")
	s.addIf(phase.Shield > 0, "codex.phase_shield", formatNumber(phase.Shield))
	s.addIf(phase.PhylacteryRespawnHP > 0, "codex.phase_phylacteries")
	s.addIf(phase.Guard.Arc > 0, "codex.guards_text", percent(fixed.One-phase.Guard.Share))
	s.addIf(phase.Dark, "codex.phase_dark")
	n := note{title: i18n.T("codex.phase", index+1), text: i18n.Sentences(s...)}
	if phase.HPThreshold < fixed.One {
		n.sideText = i18n.T("codex.phase_threshold", percent(phase.HPThreshold))
	}
	return n
}

func traitNotes(rules *data.Rules, e *data.Enemy) (n notes) {
	guarded := len(e.Phylacteries) > 0
	n.addIf(e.PackSize[1] > 1, "codex.pack", "codex.pack_text", e.PackSize[0], e.PackSize[1])
	n.addIf(e.Movement == data.Walk && e.IsHorde(), "codex.chaser", "codex.chaser_text")
	n.addIf(e.Movement == data.Weave, "codex.weaver", "codex.weaver_text")
	n.addIf(e.Movement == data.Skirmish, "codex.skirmisher", "codex.skirmisher_text", formatNumber(e.KeepAway))
	n.addIf(e.Movement == data.Hop, "water.hopper", "water.hopper_text")
	n.addIf(e.SwimSpeed > 0, "water.swimmer", "water.swimmer_text", percent(e.SwimSpeed))
	n.addIf(e.Submerges || slices.ContainsFunc(e.Phases, func(phase data.Phase) bool { return phase.Submerges }), "water.submerges", "water.submerges_text")
	n.addIf(e.LatchInterval > 0, "water.latches", "water.latches_text", seconds(e.LatchInterval))
	n.addIf(e.Movement == data.Roll, "codex.roller", "codex.roller_text")
	n.addIf(e.Movement == data.Encircle, "codex.circler", "codex.circler_text", seconds(e.Period))
	n.addIf(e.Enrage.HPThreshold > 0, "codex.enrages", "codex.enrages_text", percent(e.Enrage.HPThreshold))
	n.addIf(e.Blocks, "codex.blocks", "codex.blocks_text", seconds(e.Lifetime))
	n.addIf(e.Role == data.Phylactery, "codex.phylactery", "codex.phylactery_text")
	n.addIf(e.Role == data.Projectile, "codex.shot", "codex.shot_text", seconds(e.Lifetime))
	n.addIf(e.IsLootProp(), "codex.loot", "codex.loot_text", percent(rules.Pickups.Props.Chance))
	n.addIf(e.Placement == data.AtWeakest, "codex.hunter", "codex.hunts_weakest")
	n.addIf(e.Placement == data.AtStillest, "codex.hunter", "codex.hunts_stillest")
	n.addIf(e.Placement == data.AtSummoner, "codex.hunter", "codex.hunts_summoner")
	n.addIf(e.Placement == data.Equidistant, "codex.hunter", "codex.hunts_between")
	n.addIf(e.Ethereal && e.IsHorde(), "codex.ethereal", "codex.ethereal_text")
	n.addIf(e.FadeDuration > 0, "codex.fades", "codex.fades_text", seconds(e.FadeDuration), seconds(e.Period))
	n.addIf(e.RevealDistance > 0, "codex.lurks", "codex.lurks_text", formatNumber(e.RevealDistance))
	n.addIf(e.Guard.Arc > 0, "codex.guards", "codex.guards_text", percent(fixed.One-e.Guard.Share))
	n.addIf(e.StopsIfFaced.Arc > 0, "codex.stops_if_faced", "codex.stops_if_faced_text")
	n.addIf(e.Regen > 0, "codex.heals", "codex.regen_text", formatNumber(e.Regen))
	n.addIf(e.DropsFood, "codex.food", "codex.food_text")
	n.addIf(guarded && e.ReviveDelay > 0, "codex.undying", "codex.undying_text", seconds(e.ReviveDelay))
	n.addIf(guarded && e.ReviveDelay == 0, "codex.protected", "codex.protected_text", percent(fixed.One-e.ProtectedDamageShare))
	n.addIf(e.AdaptInterval > 0, "codex.adapts", "codex.adapts_text", seconds(e.AdaptInterval))
	n.addIf(e.WeakPoint.Hold > 0, "codex.weak_point", "codex.weak_point_text", seconds(e.WeakPoint.Hold))
	n.addIf(e.ExposedWithin > 0, "codex.shielded_ward", "codex.shielded_ward_text")
	n.addIf(e.OnBreak != data.Break{}, "codex.breakable", "codex.breakable_text", percent(e.OnBreak.Wound), seconds(e.OnBreak.Stagger))
	return n
}

// healthGraph shows how an enemy's health grows over a solo run. Only enemies that the director spawns have one.
func healthGraph(rules *data.Rules, row *data.Enemy) graph {
	const steps = 10
	if row.Weight <= 0 {
		return graph{}
	}
	g := graph{title: "codex.health_graph"}
	for i := range fixed.Ticks(steps + 1) {
		clock := rules.Modes[0].TimeLimit * i / steps
		b := bar{label: clock.String()}
		if clock >= row.FirstSpawnTime {
			b.value = row.HP.Mul(rules.Director.HPAt(clock, &rules.Modes[0]))
		}
		g.bars = append(g.bars, b)
	}
	return g
}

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
		details.addIf(attack.Damage > 0, "codex.attack_damage", formatNumber(attack.Damage))
		details.addIf(onDeath, "codex.as_it_dies")
		details.addIf(!onDeath && attack.Cooldown > 0, "codex.every", seconds(attack.Cooldown))
		text := cmp.Or(i18n.Content(attack.Description), describeAttack(rules, attack))
		all = append(all, note{title: i18n.Content(attack.Name), sideText: i18n.List(details...), text: text})
	}
	return all
}

// describeAttack says what an attack does, and to whom. The sentence is looked up by the names of the behaviour and the
// aim, so a new behaviour or aim needs only a line in the catalogue.
func describeAttack(rules *data.Rules, a *data.Attack) string {
	action := ruletext.MessageIDForKey("codex.behaviour_", data.AttackBehaviourNames[a.Behaviour])
	target := ruletext.MessageIDForKey("codex.aim_", data.AimNames[a.Aim])
	if a.LeadsTarget {
		target = "codex.ahead_of_you"
	}
	switch {
	case a.Behaviour == data.Dash && a.Count > 0:
		action = "codex.dash_with_spikes"
	case a.Behaviour == data.Blink && a.Damage == 0:
		action = "codex.harmless_blink"
	case a.Behaviour == data.Blast && a.Aim == data.AtSelf:
		action = "codex.blast_around"
	case a.Behaviour == data.Rings && a.Closes:
		action = "codex.closing_rings"
	case a.Behaviour == data.Ray && a.TurnRate != 0:
		action = "codex.turning_ray"
	}
	s := sentences{i18n.T(action, max(a.Count, 1), target, formatNumber(a.Arc), describeSummons(rules, a))}
	s.addIf(a.RepeatInterval > 0 && a.Pull == 0, "codex.hit_lingers", seconds(a.Duration))
	s.addIf(a.SelfDestructs, "codex.hit_self_destructs")
	s.addIf(a.DamageToEnemies > 0, "codex.hit_hurts_enemies")
	s.addIf(a.Returns, "codex.hit_returns")
	s.addIf(a.Pull > 0, "codex.hit_pulls")
	s.addIf(a.EatsPickups, "codex.hit_eats_pickups")
	s.addIf(a.Stun > 0, "codex.hit_stuns")
	s.addIf(a.Silence > 0, "codex.hit_silences", seconds(a.Silence))
	s.addIf(a.Slow > 0, "codex.hit_slows")
	s.addIf(a.Status.Key != "", "codex.hit_status", msg.Content(rules.Statuses[a.Status.ID].Name))
	s.addIf(a.Lifesteal > 0, "codex.hit_heals")
	s.addIf(a.StrengthBonus > 0, "codex.hit_empowers")
	s.addIf(a.RecoveryVulnerability > 0, "codex.hit_exposes", seconds(a.Recover))
	return i18n.Sentences(s...)
}

func describeSummons(rules *data.Rules, attack *data.Attack) string {
	const maxNamed = 2
	var names []string
	for _, ref := range attack.Summons {
		names = append(names, i18n.Content(rules.Enemies[ref.ID].Name))
	}
	what := i18n.Or(names...)
	if len(names) > maxNamed {
		what = i18n.T("codex.summons_mix")
	}
	switch {
	case attack.Party.Count > 0:
		return i18n.T("codex.summons_per_player", attack.Party.Count, what)
	case attack.Count > 1:
		return i18n.T("codex.summons_at_a_time", attack.Count, what)
	}
	return what
}
