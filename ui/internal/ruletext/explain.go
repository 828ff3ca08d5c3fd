package ruletext

import (
	"math"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/i18n"
)

// Block is one rule in words, such as a trigger.
type Block struct {
	Title string // empty unless the rule belongs to a status or an effect that an earlier block named
	Lines []Line
}

// Line is whole sentences or a list, after a label such as "When". One with no label gives the figures of something that was named above it.
type Line struct {
	Label msg.ID
	Text  string
}

// add leaves out a line that has no text.
func (b *Block) add(label msg.ID, sentences ...string) {
	if text := i18n.Sentences(sentences...); text != "" {
		b.Lines = append(b.Lines, Line{label, text})
	}
}

// phrases collects the messages that apply.
type phrases []string

func (p *phrases) addIf(applies bool, id msg.ID, args ...any) {
	if applies {
		*p = append(*p, i18n.T(id, args...))
	}
}

// explainer words one row's rules, and then those of the statuses and effects that they lead to.
type explainer struct {
	rules    *data.Rules
	blocks   []Block
	detailed []string      // the figures that have been given, so that none is repeated
	followed []*data.Entry // the rows whose own rules are written or queued
	queue    []func()
}

// Traits explains the weapon changes and triggers of a class or a perk. StatTraits words the rest.
func Traits(rules *data.Rules, traits *data.Traits) []Block {
	e := explainer{rules: rules}
	e.addTraits("", traits)
	return e.finish()
}

// WeaponTriggers explains a weapon's or an ability's own triggers and trail. Loading has made triggers of its shorthand keys.
func WeaponTriggers(rules *data.Rules, weapon *data.AutoWeapon) []Block {
	e := explainer{rules: rules, followed: []*data.Entry{&weapon.Entry}}
	e.addWeapon(weapon)
	return e.finish()
}

// Reaction explains what a reaction does.
func Reaction(rules *data.Rules, reaction *data.Reaction) []Block {
	e, b := explainer{rules: rules}, Block{}
	b.add("trigger.when", i18n.T("trigger.elements_meet", ElementName(rules, reaction.Elements[0]), ElementName(rules, reaction.Elements[1])))
	e.addEffect(&b, &reaction.Do)
	b.add("trigger.limit", limits(&data.Trigger{Chance: fixed.One, Cooldown: reaction.Cooldown})...)
	e.addDetails(&b, &reaction.Do)
	e.addBlock(b)
	return e.finish()
}

// Status explains a status that is applied with the given amount. With 0, it leaves out the figures that depend on the amount.
func Status(rules *data.Rules, status *data.Status, amount fixed.Num) []Block {
	e, b := explainer{rules: rules, followed: []*data.Entry{&status.Entry}}, Block{}
	b.add("trait.effect", statusEffects(rules, status, strength{amount: amount})...)
	b.add("trait.lasts", statusDuration(status.Duration))
	e.addBlock(b)
	e.addTraits("", &status.Traits)
	return e.finish()
}

func (e *explainer) finish() []Block {
	for len(e.queue) > 0 {
		explain := e.queue[0]
		e.queue = e.queue[1:]
		explain() // it may queue more
	}
	return e.blocks
}

func (e *explainer) addBlock(b Block) {
	if len(b.Lines) > 0 {
		e.blocks = append(e.blocks, b)
	}
}

func (e *explainer) addTraits(title string, traits *data.Traits) {
	for i := range traits.Changes {
		e.addChange(title, &traits.Changes[i])
	}
	for i := range traits.Triggers {
		e.addTrigger(title, &traits.Triggers[i], nil)
	}
}

func (e *explainer) addWeapon(weapon *data.AutoWeapon) {
	owner := weapon
	if weapon.Behaviour == data.TriggersOnly { // it hears all the hero's weapons
		owner = nil
	}
	for i := range weapon.Triggers {
		e.addTrigger("", &weapon.Triggers[i], owner)
	}
	e.addChange("", &data.WeaponChange{Trail: weapon.Trail, Of: data.WeaponFilter{Weapon: e.refTo(weapon)}})
}

func (e *explainer) refTo(weapon *data.AutoWeapon) data.Ref[data.AutoWeaponID] {
	id := slices.IndexFunc(e.rules.AutoWeapons, func(row data.AutoWeapon) bool { return row.Key == weapon.Key })
	return data.Ref[data.AutoWeaponID]{Key: weapon.Key, ID: data.AutoWeaponID(id)}
}

// addDetails gives the figures of what an effect casts or applies.
func (e *explainer) addDetails(b *Block, do *data.Effect) {
	e.addCastDetail(b, do.Cast)
	for _, ref := range [...]data.Ref[data.StatusID]{do.Inflict, do.Gain} {
		if status := &e.rules.Statuses[ref.ID]; ref.Key != "" {
			e.addDetail(b, &status.Entry, statusEffects(e.rules, status, strength{do.Amount, do.Share}))
			e.follow(&status.Entry, func() { e.addTraits(i18n.T("trait.while", msg.Content(status.Name)), &status.Traits) })
		}
	}
}

func (e *explainer) addCastDetail(b *Block, ref data.Ref[data.AutoWeaponID]) {
	if effect := &e.rules.AutoWeapons[ref.ID]; ref.Key != "" {
		e.addDetail(b, &effect.Entry, castFigures(e.rules, effect))
		e.follow(&effect.Entry, func() { e.addWeapon(effect) })
	}
}

func (e *explainer) addDetail(b *Block, row *data.Entry, sentences []string) {
	text := i18n.T("trait.labelled", msg.Content(row.Name), i18n.Sentences(sentences...))
	if len(sentences) > 0 && !slices.Contains(e.detailed, text) {
		e.detailed = append(e.detailed, text)
		b.add("", text)
	}
}

func (e *explainer) follow(row *data.Entry, explain func()) {
	if !slices.Contains(e.followed, row) {
		e.followed, e.queue = append(e.followed, row), append(e.queue, explain)
	}
}

// ElementName is not defined for data.NoElement.
func ElementName(rules *data.Rules, element data.Element) string {
	return i18n.Content(rules.Statuses[element.Status()].Name)
}

// ElementIcon is the small sprite that goes beside an element's name.
func ElementIcon(element data.Element) string { return "element/" + data.ElementNames[element] }

func statusName(rules *data.Rules, ref data.Ref[data.StatusID]) string {
	return i18n.Content(rules.Statuses[ref.ID].Name)
}

func weaponName(rules *data.Rules, ref data.Ref[data.AutoWeaponID]) string {
	return i18n.Content(rules.AutoWeapons[ref.ID].Name)
}

// exactSeconds is Seconds to a hundredth, since triggers are often a quarter of a second apart.
func exactSeconds(t fixed.Ticks) string { return i18n.T("stat.seconds", roundedSeconds(t)) }

func roundedSeconds(t fixed.Ticks) fixed.Num {
	const hundredth = fixed.One / 100
	return fixed.Num(math.Round(float64(t.Seconds())/float64(hundredth))) * hundredth
}
