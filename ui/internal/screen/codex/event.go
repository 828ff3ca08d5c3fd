package codex

import (
	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

func eventTopics(c *canvas.Canvas, rules *data.Rules) (topics []topic) {
	for i := range rules.StageEvents {
		row := &rules.StageEvents[i]
		icon := c.SpriteOr("icon/"+row.Look, "icon/event")
		topics = append(topics, newTopic(&row.Entry, icon, func() page { return eventPage(rules, data.StageEventID(i), icon) }))
	}
	return topics
}

func eventPage(rules *data.Rules, id data.StageEventID, icon string) page {
	row := &rules.StageEvents[id]
	p := iconPage(icon, i18n.T("codex.objective"), canvas.Good)
	p.stats = []stat{{"codex.event_from", max(row.FirstTime, rules.Director.Events.First).String()}, {"codex.event_waits", seconds(row.Waits)}}
	var n notes
	if row.IsShrine() {
		p.subtitle, p.clr = i18n.T("codex.shrine"), canvas.Info
	} else {
		p.stats = append(p.stats, stat{"codex.event_time_limit", seconds(row.TimeLimit)})
	}
	task := ruletext.MessageIDForKey("codex.task_", data.StageEventBehaviourNames[row.Behaviour])
	n.addIf(true, "codex.event_task", task, row.Count, seconds(row.Duration), formatNumber(row.Distance))
	n.addIf(row.Surge.Interval > 0, "codex.event_surge", "codex.event_surge_text")
	n.addIf(row.FriendBonus > 0, "codex.event_friends", "codex.event_friends_text", percent(row.FriendBonus))
	var outcome notes
	outcome.addIf(row.Reward != data.NoReward, "codex.event_reward", ruletext.MessageIDForKey("codex.reward_", data.StageEventRewardNames[row.Reward]))
	var stages []*data.Map
	for _, stage := range rules.Stages() {
		if rules.Maps[stage].HasEvent(id) {
			stages = append(stages, &rules.Maps[stage])
		}
	}
	outcome.addIf(len(stages) > 0, "codex.stages", "codex.list", stageNames(stages))
	p.sections = []section{{"codex.how_it_works", 1, n}, {"codex.event_where", 1, outcome}}
	if row.IsShrine() {
		p.sections = []section{{"codex.boons", 2, boonNotes(rules, row)}, {"codex.how_it_works", 1, append(n, outcome...)}}
	}
	return p
}

func boonNotes(rules *data.Rules, shrine *data.StageEvent) (list []note) {
	for _, ref := range shrine.Boons {
		boon := &rules.Boons[ref.ID]
		text := sentences{i18n.Content(boon.Description)}
		text.addIf(boon.Price != "", "codex.boon_price", msg.Content(boon.Price))
		list = append(list, note{icon: "icon/" + boon.Look, title: i18n.Content(boon.Name), text: i18n.Sentences(text...)})
	}
	return list
}

// eliteTopics are a guide, and then the affixes.
func eliteTopics(c *canvas.Canvas, rules *data.Rules) []topic {
	elites := &rules.Elites
	topics := []topic{guideTopic("codex.elites", "codex.elites_summary", "icon/award-damage", func(p *page) {
		p.stats = []stat{
			{"codex.event_from", elites.From.String()}, {"codex.elite_interval", seconds(elites.Interval)},
			{"codex.elite_most", i18n.Number(elites.MaxAlive)}, {"codex.damage", percent(elites.Damage)},
		}
		var n notes
		n.addIf(true, "codex.affixes", "codex.affixes_text", elites.Affixes)
		n.addIf(true, "codex.event_reward", "codex.reward_small_chest")
		n.addIf(true, "codex.elite_steady", "codex.elite_steady_text", percent(elites.KnockbackShare), percent(elites.StunShare))
		p.sections = []section{{"codex.how_it_works", 1, n}}
	})}
	for i := range rules.Affixes {
		affix := &rules.Affixes[i]
		icon := c.SpriteOr("affix/"+affix.Look, "glyph/elite")
		topics = append(topics, newTopic(&affix.Entry, icon, func() page { return affixPage(rules, affix, icon) }))
	}
	return topics
}

func affixPage(rules *data.Rules, affix *data.Affix, icon string) page {
	p := iconPage(icon, i18n.T("codex.affix"), canvas.Bad)
	var effects []note
	for i := range affix.Triggers {
		trigger := &affix.Triggers[i]
		if n := affixEffectNote(rules, &trigger.Do); n.text != "" {
			n.sideText = describeAffixEvent(trigger)
			effects = append(effects, n)
		}
	}
	p.sections = []section{{"codex.how_it_works", 1, effects}}
	return p
}

// affixEffectNote describes the main part of an effect. It is empty for one that only removes a status.
func affixEffectNote(rules *data.Rules, do *data.AffixEffect) note {
	status := func(id data.StatusID) note {
		row := &rules.Statuses[id]
		return note{title: i18n.Content(row.Name), text: i18n.Content(row.Description), linkTo: &row.Entry}
	}
	switch {
	case do.Attack.Key != "":
		attack := &rules.Attacks[do.Attack.ID]
		var s sentences
		s.addIf(attack.Damage > 0, "codex.affix_damage", formatNumber(attack.Damage.Mul(rules.Elites.Damage)))
		return note{title: i18n.Content(attack.Name), text: i18n.Sentences(append(sentences{describeAttack(rules, attack)}, s...)...)}
	case do.Split > 0:
		return note{title: i18n.T("codex.affix_splits"), text: i18n.T("codex.affix_splits_text", do.Split, percent(do.HPShare))}
	case do.HealShare > 0:
		return note{title: i18n.T("codex.heals"), text: i18n.T("codex.affix_heals_text", percent(do.HealShare))}
	case do.Gain.Key != "":
		return status(do.Gain.ID)
	case do.Inflict.Key != "":
		return status(do.Inflict.ID)
	}
	return note{}
}

// describeAffixEvent is empty for a timer that only polls its condition.
func describeAffixEvent(trigger *data.AffixTrigger) string {
	switch {
	case trigger.On != data.OnEliteTimer:
		return i18n.T(ruletext.MessageIDForKey("codex.affix_on_", data.AffixEventNames[trigger.On]))
	case trigger.If.Has.Key == "" && trigger.If.Lacks.Key == "":
		return i18n.T("codex.every", seconds(trigger.Every))
	}
	return ""
}
