package ruletext

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/i18n"
)

// addTrigger takes the weapon whose own trigger it is, or nil.
func (e *explainer) addTrigger(title string, t *data.Trigger, owner *data.AutoWeapon) {
	b, filter := Block{Title: title}, t.If.WeaponFilter
	if filter.Weapon.Key != "" {
		owner, filter.Weapon = &e.rules.AutoWeapons[filter.Weapon.ID], data.Ref[data.AutoWeaponID]{}
	}
	b.add("trigger.when", eventText(e.rules, t, owner))
	b.add("trigger.with", describeFilter(e.rules, &filter))
	b.add("trigger.if", append(eventConditions(e.rules, &t.If), heroConditions(e.rules, &t.If)...)...)
	e.addEffect(&b, &t.Do)
	b.add("trigger.limit", limits(t)...)
	e.addDetails(&b, &t.Do)
	e.addBlock(b)
}

// eventText includes the status or the pickup that the trigger's condition names.
func eventText(rules *data.Rules, t *data.Trigger, owner *data.AutoWeapon) string {
	name, namesStatus := data.TriggerOnNames[t.On], t.If.Status.Key != ""
	switch {
	case t.On == data.OnTimer:
		return i18n.T("trigger.on_timer", exactSeconds(t.Every))
	case t.On == data.OnPickup && t.If.Pickup != data.NoPickup:
		return i18n.T(MessageIDForKey("trigger.on_pickup_", data.PickupNames[t.If.Pickup]))
	case t.On == data.OnGain && namesStatus:
		return i18n.T("trigger.on_gain_status", statusName(rules, t.If.Status))
	case t.On == data.OnInflict && namesStatus && owner != nil:
		return i18n.T("trigger.weapon_on_inflict_status", msg.Content(owner.Name), statusName(rules, t.If.Status))
	case t.On == data.OnInflict && namesStatus:
		return i18n.T("trigger.on_inflict_status", statusName(rules, t.If.Status))
	case t.On == data.OnExpire && owner != nil:
		return expiry(owner)
	case t.On.IsWeaponEvent() && owner != nil:
		return i18n.T(MessageIDForKey("trigger.weapon_on_", name), msg.Content(owner.Name))
	}
	return i18n.T(MessageIDForKey("trigger.on_", name))
}

func limits(t *data.Trigger) (p phrases) {
	p.addIf(t.Chance < fixed.One, "trigger.chance", Percent(t.Chance))
	p.addIf(t.Nth > 1, "trigger.nth", t.Nth)
	p.addIf(t.Cooldown > 0, "trigger.cooldown", exactSeconds(t.Cooldown))
	return p
}

func eventConditions(rules *data.Rules, c *data.Condition) (p phrases) {
	if c.Reaction.Key != "" {
		p = append(p, i18n.T("trigger.if_reaction", msg.Content(rules.Reactions[c.Reaction.ID].Name)))
	}
	p.addIf(c.Shared, "trigger.if_shared")
	p.addIf(c.Boss, "trigger.if_boss")
	p.addIf(c.EnemyHas.Key != "", "trigger.if_enemy_has", statusName(rules, c.EnemyHas))
	p.addIf(c.EnemyHPUnder > 0, "trigger.if_enemy_hp_under", Percent(c.EnemyHPUnder))
	p.addIf(c.EnemyHPOver > 0, "trigger.if_enemy_hp_over", Percent(c.EnemyHPOver))
	p.addIf(c.Within > 0, "trigger.if_within", c.Within)
	p.addIf(c.Beyond > 0, "trigger.if_beyond", c.Beyond)
	return p
}

func heroConditions(rules *data.Rules, c *data.Condition) (p phrases) {
	const instant = fixed.Second / 10
	p.addIf(c.Has.Key != "" && c.Stacks == 0, "trigger.if_has", statusName(rules, c.Has))
	p.addIf(c.Has.Key != "" && c.Stacks > 0, "trigger.if_has_stacks", c.Stacks, statusName(rules, c.Has))
	p.addIf(c.Lacks.Key != "", "trigger.if_lacks", statusName(rules, c.Lacks))
	p.addIf(c.HPUnder > 0, "trigger.if_hp_under", Percent(c.HPUnder))
	p.addIf(c.HPOver > 0, "trigger.if_hp_over", Percent(c.HPOver))
	p.addIf(c.Still > 0 && c.Still <= instant, "trigger.if_still")
	p.addIf(c.Still > instant, "trigger.if_still_for", exactSeconds(c.Still))
	p.addIf(c.Moving, "trigger.if_moving")
	p.addIf(c.NearFriend > 0, "trigger.if_near_friend", c.NearFriend)
	p.addIf(c.Alone > 0, "trigger.if_alone", c.Alone)
	p.addIf(c.Crowd > 0, "trigger.if_crowd", c.Crowd, rules.Hero.CrowdRange)
	return p
}

func (e *explainer) addEffect(b *Block, do *data.Effect) {
	var p phrases
	p.addIf(do.Cast.Key != "", MessageIDForKey("trigger.cast_at_", data.CastPosNames[do.At]), weaponName(e.rules, do.Cast))
	p.addIf(do.Cast.Key != "" && do.Share > 0, "trigger.cast_share", Percent(do.Share))
	p.addIf(do.Consume.Key != "", "trigger.consume", statusName(e.rules, do.Consume))
	p = append(p, e.application(do, do.Inflict, "trigger.inflict", "trigger.inflict_for"))
	p.addIf(do.Knockback > 0, "trigger.knockback", do.Knockback)
	p.addIf(do.Knockback < 0, "trigger.pull", -do.Knockback)
	p.addIf(do.Kill, "trigger.kill")
	p.addIf(do.Drop != data.NoPickup, MessageIDForKey("trigger.drop_", data.PickupNames[do.Drop]))
	p.addIf(do.Attract > 0, "trigger.attract", do.Attract)
	b.add("trigger.then", append(p, addressTo(do, i18n.Sentences(e.heroEffects(do)...)))...)
}

func (e *explainer) heroEffects(do *data.Effect) (p phrases) {
	p.addIf(do.Lose.Key != "", "trigger.lose", statusName(e.rules, do.Lose))
	p = append(p, e.application(do, do.Gain, "trigger.gain", "trigger.gain_for"))
	p.addIf(do.Heal > 0, "trigger.heal", do.Heal)
	p.addIf(do.Heal < 0, "trigger.lose_hp", -do.Heal)
	p.addIf(do.HealShare > 0, "trigger.heal_share", Percent(do.HealShare))
	p.addIf(do.HealShare < 0, "trigger.lose_hp_share", Percent(-do.HealShare))
	p.addIf(do.Lifesteal > 0, "trigger.lifesteal", Percent(do.Lifesteal))
	p.addIf(do.Immune > 0, "trigger.immune", exactSeconds(do.Immune))
	p.addIf(do.XP > 0, "trigger.xp", do.XP)
	p.addIf(do.RechargeDash >= e.rules.Hero.Dash.Cooldown, "trigger.recharge_dash_fully")
	p.addIf(do.RechargeDash > 0 && do.RechargeDash < e.rules.Hero.Dash.Cooldown, "trigger.recharge_dash", exactSeconds(do.RechargeDash))
	p.addIf(do.RechargeWeapons > 0, "trigger.recharge_weapons", exactSeconds(do.RechargeWeapons))
	p.addIf(do.RechargeAbilities > 0, "trigger.recharge_abilities", exactSeconds(do.RechargeAbilities))
	return p
}

// application says that a status is applied, and for how long. It is empty if the effect names none.
func (e *explainer) application(do *data.Effect, ref data.Ref[data.StatusID], untimed, timed msg.ID) string {
	switch duration := cmp.Or(do.Duration, e.rules.Statuses[ref.ID].Duration); {
	case ref.Key == "":
		return ""
	case duration > 0:
		return i18n.T(timed, statusName(e.rules, ref), exactSeconds(duration))
	}
	return i18n.T(untimed, statusName(e.rules, ref))
}

// addressTo says whom the effects are for, unless that is only the hero.
func addressTo(do *data.Effect, effects string) string {
	switch {
	case effects == "" || do.To == data.ToSelf:
		return effects
	case do.To == data.ToFriend && do.Radius == 0:
		return i18n.T("trigger.to_any_friend", effects)
	}
	return i18n.T(MessageIDForKey("trigger.to_", data.RecipientsNames[do.To]), do.Radius, effects)
}
