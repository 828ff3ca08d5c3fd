package codex

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

// statusSource is a row that applies a status.
type statusSource struct {
	note
	effect *data.Effect
}

// statusTopics leaves out the elements, which have their own chapter. A status with no icon borrows that of its source.
func statusTopics(c *canvas.Canvas, rules *data.Rules) (topics []topic) {
	for id := range data.StatusID(len(rules.Statuses)) {
		if id.Element() != data.NoElement {
			continue
		}
		icon := "status-icon/" + rules.Statuses[id].Look
		if c.SpriteSize(icon).X == 0 {
			icon = "glyph/buffed"
			if sources := statusSources(rules, id); len(sources) > 0 {
				icon = sources[0].icon
			}
		}
		topics = append(topics, newTopic(&rules.Statuses[id].Entry, icon, func() page { return statusPage(rules, id, icon) }))
	}
	return topics
}

// statusPage uses the amount that every source applies. Where they differ, or code applies the status, it gives no figures.
func statusPage(rules *data.Rules, id data.StatusID, icon string) page {
	const maxSources = 3
	sources, amount, subtitle := statusSources(rules, id), fixed.Num(0), i18n.T("codex.status_varies")
	differs := func(s statusSource) bool { return s.effect.Share > 0 || s.effect.Amount != sources[0].effect.Amount }
	if id > data.Venom.Status() && len(sources) > 0 && !slices.ContainsFunc(sources, differs) {
		amount, subtitle = sources[0].effect.Amount, i18n.T("codex.status")
	}
	p := iconPage(icon, subtitle, canvas.Info)
	p.sections = []section{{"codex.how_it_works", 1, ruleNotes(ruletext.Status(rules, &rules.Statuses[id], amount))}}
	p.strip.title = "codex.comes_from"
	for _, source := range slices.CompactFunc(sources, func(a, b statusSource) bool { return a.linkTo == b.linkTo }) {
		if len(p.strip.notes) < maxSources {
			p.strip.notes = append(p.strip.notes, source.note)
		}
	}
	return p
}

// statusSources lists the rows with a page or an icon whose triggers apply a status, at once or through what they cast or apply.
func statusSources(rules *data.Rules, id data.StatusID) (sources []statusSource) {
	var search func(from note, triggers []data.Trigger, depth int)
	search = func(from note, triggers []data.Trigger, depth int) {
		for i := 0; i < len(triggers) && depth < data.MaxTriggerDepth; i++ {
			do := &triggers[i].Do
			if do.Inflict.Key != "" && do.Inflict.ID == id || do.Gain.Key != "" && do.Gain.ID == id {
				sources = append(sources, statusSource{from, do})
			} else if do.Gain.Key != "" {
				search(from, rules.Statuses[do.Gain.ID].Triggers, depth+1)
			}
			if do.Cast.Key != "" {
				search(from, rules.AutoWeapons[do.Cast.ID].Triggers, depth+1)
			}
		}
	}
	for i := range rules.Reactions {
		search(reactionNote(&rules.Reactions[i]), []data.Trigger{{Do: rules.Reactions[i].Do}}, 0)
	}
	for i := range rules.AutoWeapons {
		if weapon := &rules.AutoWeapons[i]; !weapon.IsEffect {
			search(nameNote(&weapon.Entry, ""), weapon.Triggers, 0)
		}
	}
	for i := range rules.Perks {
		search(nameNote(&rules.Perks[i].Entry, ""), rules.Perks[i].Triggers, 0)
	}
	for i := range rules.Classes {
		search(classNote(&rules.Classes[i]), rules.Classes[i].Triggers, 0)
	}
	return sources
}
