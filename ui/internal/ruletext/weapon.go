package ruletext

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/i18n"
)

// describeFilter lists what a weapon must be, such as "any weapon that deals melee damage". It is empty for a filter that picks all.
func describeFilter(rules *data.Rules, f *data.WeaponFilter) string {
	var p, types phrases
	for _, t := range f.Types {
		types = append(types, DamageType(t))
	}
	switch kind := data.WeaponKindNames[f.Kind]; {
	case f.Weapon.Key != "":
		p = append(p, weaponName(rules, f.Weapon))
	case len(f.Behaviours) > 0:
		p = append(p, matchingRows(rules, f))
	case len(types) > 0:
		p = append(p, i18n.T(MessageIDForKey("trait.dealing_", kind), i18n.Or(types...)))
	default:
		p.addIf(f.Kind != data.AnyKind, MessageIDForKey("trait.kind_", kind))
	}
	if f.Element != data.NoElement {
		p = append(p, i18n.T("trait.any_with_element", ElementName(rules, f.Element)))
	}
	return i18n.List(p...)
}

// matchingRows names the rows that have a filter's behaviours, since a behaviour's own name means nothing to a player.
func matchingRows(rules *data.Rules, f *data.WeaponFilter) string {
	const maxNames = 5
	var names, others []string
	for id := range data.AutoWeaponID(len(rules.AutoWeapons)) {
		switch row := &rules.AutoWeapons[id]; {
		case !f.Matches(rules, id, f.Element):
		case row.IsEffect || row.IsEvolution():
			others = append(others, i18n.Content(row.Name))
		default:
			names = append(names, i18n.Content(row.Name))
		}
	}
	switch names = append(names, others...); {
	case len(names) == 0:
		return i18n.T("trait.no_weapon")
	case len(names) > maxNames:
		return i18n.T("trait.or_the_like", i18n.List(names[:maxNames]...))
	}
	return i18n.Or(names...)
}

// Needs lists what a hero must have to be offered a perk.
func Needs(rules *data.Rules, needs *data.Needs) []string {
	var p phrases
	p.addIf(!needs.IsEmpty(), "trait.needs_weapon", describeFilter(rules, &needs.WeaponFilter))
	p.addIf(needs.Teammate, "trait.needs_teammate")
	for _, element := range needs.PartyElement {
		p.addIf(element != data.NoElement, "trait.needs_party_element", ElementName(rules, element))
	}
	p.addIf(needs.Reaction, "trait.needs_reaction")
	return p
}

func (e *explainer) addChange(title string, change *data.WeaponChange) {
	added, result := paramsOf(&change.Add, ""), ""
	if change.Of.Weapon.Key != "" {
		row := &e.rules.AutoWeapons[change.Of.Weapon.ID]
		added = paramsOf(new(WithoutBehaviourParams(row.Behaviour, change.Add)), countKeys[row.Behaviour])
		result = changedBehaviourEffect(row, &change.Add)
	}
	p := listSentence(formatParams(append(added, sharesOf(&change.Scale)...), true))
	p = append(p, paramFlags(&change.Add)...)
	if change.Element != data.NoElement {
		p = append(p, i18n.T("trait.carries", ElementName(e.rules, change.Element)))
	}
	p.addIf(change.Trail.Key != "", "trait.trail", weaponName(e.rules, change.Trail), exactSeconds(e.rules.AutoWeapons[change.Trail.ID].Cooldown))
	if len(p) > 0 || result != "" {
		b := Block{Title: title}
		b.add("trait.for", describeFilter(e.rules, &change.Of))
		b.add("trait.effect", p...)
		b.add("trait.result", result)
		e.addCastDetail(&b, change.Trail)
		e.addBlock(b)
	}
}

// listSentence is empty for an empty list.
func listSentence(items []string) (p phrases) {
	p.addIf(len(items) > 0, "trait.list", i18n.List(items...))
	return p
}

// param is one of a weapon's numbers, with its key in the rule files and the message that gives it a unit.
type param struct {
	key    string
	amount fixed.Num
	unit   msg.ID
}

const plainUnit, secondsUnit, percentUnit msg.ID = "stat.amount", "stat.seconds", "stat.percent"

func timeParam(key string, t fixed.Ticks) param { return param{key, roundedSeconds(t), secondsUnit} }

func shareParam(key string, share fixed.Num) param {
	return param{key, share.MulDiv(100, 1), percentUnit}
}

// paramsOf takes one of countKeys, or "" if it is not known what the count is of.
func paramsOf(p *data.WeaponParams, countKey string) []param {
	return []param{
		{"damage", p.Damage, plainUnit}, {cmp.Or(countKey, "count"), fixed.FromInt(p.Count), plainUnit}, {"targets", fixed.FromInt(p.Targets), plainUnit},
		{"chains", fixed.FromInt(p.Chains), plainUnit}, {"reach", p.Reach, plainUnit}, {"radius", p.Radius, plainUnit},
		timeParam("duration", p.Duration), timeParam("pulse", p.TickInterval), timeParam("cooldown", p.Cooldown),
		{"trigger", p.TriggerRange, plainUnit}, {"arc", p.Arc, plainUnit}, {"speed", p.Speed, plainUnit},
		{"hp", p.HP, plainUnit}, {"mends", p.Heal, plainUnit}, {"extra", p.Extra, plainUnit},
		shareParam("boost", p.Boost), shareParam("boss_boost", p.BossBoost), shareParam("share", p.Share), shareParam("crit", p.Crit),
	}
}

func sharesOf(s *data.ParamShares) []param {
	return []param{
		shareParam("damage", s.Damage), shareParam("reach", s.Reach), shareParam("radius", s.Radius), shareParam("duration", s.Duration),
		shareParam("pulse", s.TickInterval), shareParam("cooldown", s.Cooldown), shareParam("speed", s.Speed), shareParam("hp", s.HP),
	}
}

// formatParams words those that are not 0, such as "+2 targets".
func formatParams(params []param, withSign bool) (p phrases) {
	for _, param := range params {
		amount := i18n.T(param.unit, param.amount)
		if withSign && param.amount > 0 {
			amount = WithPlusSign(amount)
		}
		p.addIf(param.amount != 0, MessageIDForKey("trait.param_", param.key), param.amount, amount)
	}
	return p
}

func paramFlags(params *data.WeaponParams) (p phrases) {
	p.addIf(params.Turn > 0, "trait.homes")
	p.addIf(params.Turn < 0, "trait.homes_less")
	p.addIf(params.Parries, "trait.parries")
	p.addIf(params.Sticks, "trait.sticks")
	return p
}

// castFigures are an effect's main numbers at level 1, and what its hits do.
func castFigures(rules *data.Rules, effect *data.AutoWeapon) []string {
	if isDelay(effect) {
		return nil
	}
	main := WithoutBehaviourParams(effect.Behaviour, effect.WeaponParams)
	main.Cooldown, main.TickInterval, main.TriggerRange, main.Arc, main.Speed = 0, 0, 0, 0, 0
	if main.Count == 1 {
		main.Count = 0
	}
	p := listSentence(formatParams(paramsOf(&main, countKeys[effect.Behaviour]), false))
	for _, text := range [...]string{BehaviourEffect(effect.Behaviour, &effect.WeaponParams), Pulse(effect).Text} {
		if text != "" {
			p = append(p, text)
		}
	}
	if effect.Element != data.NoElement {
		p = append(p, i18n.T("trait.carries", ElementName(rules, effect.Element)))
	}
	for _, line := range HitEffects(rules, &effect.StatusEffects) {
		p = append(p, line.Text)
	}
	return append(p, paramFlags(&effect.WeaponParams)...)
}

// HitEffects explains the statuses and knockback that each of a weapon's hits carries.
func HitEffects(rules *data.Rules, s *data.StatusEffects) (lines []Line) {
	addIf := func(applies bool, label, text msg.ID, args ...any) {
		if applies {
			lines = append(lines, Line{label, i18n.T(text, args...)})
		}
	}
	addIf(s.Knockback > 0, "trait.knockback", "trait.knockback_text", s.Knockback)
	addIf(s.Knockback < 0, "trait.pull", "trait.pull_text", -s.Knockback)
	addIf(s.Stun > 0 && s.Freezes, "trait.freeze", "trait.freeze_text", Seconds(s.Stun))
	addIf(s.Stun > 0 && !s.Freezes, "trait.stun", "trait.stun_text", Seconds(s.Stun))
	addIf(s.Slow > 0 && s.Stacks <= 1, "trait.slow", "trait.slow_text", Percent(s.Slow), Seconds(s.SlowDuration))
	addIf(s.Slow > 0 && s.Stacks > 1, "trait.slow", "trait.stacking_slow_text", Percent(s.Slow), Seconds(s.SlowDuration), s.Stacks)
	addIf(s.Weaken > 0, "trait.weaken", "trait.weaken_text", Percent(s.Weaken), Seconds(s.SlowDuration))
	addIf(s.Poison > 0, "trait.poison", "trait.poison_text", Percent(s.Poison), Seconds(rules.Hero.PoisonInterval), Seconds(s.PoisonDuration))
	addIf(s.Lifesteal > 0, "trait.lifesteal", "trait.lifesteal_text", Percent(s.Lifesteal))
	return lines
}
