package data

import (
	"fmt"
	"iter"
	"slices"

	"altair/data/fixed"
)

// ownedTraits are a row's traits, with what is needed to check and link them.
type ownedTraits struct {
	*Traits
	path         string
	talentWeapon Ref[AutoWeaponID]
}

func (r *Rules) allTraits() iter.Seq[ownedTraits] {
	all := []ownedTraits{{Traits: &r.Hero.Traits, path: "hero"}}
	for i := range r.Classes {
		all = append(all, ownedTraits{Traits: &r.Classes[i].Traits, path: "class." + r.Classes[i].Key})
	}
	for i := range r.Statuses {
		all = append(all, ownedTraits{Traits: &r.Statuses[i].Traits, path: "status." + r.Statuses[i].Key})
	}
	for i := range r.Perks {
		all = append(all, ownedTraits{&r.Perks[i].Traits, "perk." + r.Perks[i].Key, r.Perks[i].Weapon})
	}
	return slices.Values(all)
}

func triggerPath(owner string, i int) string { return fmt.Sprintf("%s.triggers[%d]", owner, i+1) }

// link completes rules that have passed the check. It turns shorthand keys into triggers, fills in the filters that a row left
// to their defaults, numbers the triggers, and points each weapon to its evolution.
func (r *Rules) link() {
	next := firstTriggerID
	number := func(triggers []Trigger) {
		for i := range triggers {
			triggers[i].id, next = next, next+1
		}
	}
	for i := range r.AutoWeapons {
		row := &r.AutoWeapons[i]
		row.Triggers = append(row.Triggers, row.shorthandTriggers()...)
		number(row.Triggers)
		if base := &r.AutoWeapons[row.EvolvesFrom.ID]; row.IsEvolution() && base.evolution.Key == "" {
			base.evolution = Ref[AutoWeaponID]{row.Key, AutoWeaponID(i)}
		}
	}
	for traits := range r.allTraits() {
		traits.fillDefaultFilters()
		number(traits.Triggers)
	}
}

func (t ownedTraits) fillDefaultFilters() {
	for i := range t.Changes {
		switch filter := &t.Changes[i].Of; {
		case !filter.IsEmpty():
		case t.talentWeapon.Key != "":
			filter.Weapon = t.talentWeapon
		default:
			filter.Kind = WeaponRow
		}
	}
	for i := range t.Triggers {
		switch trigger := &t.Triggers[i]; {
		case t.talentWeapon.Key != "" && trigger.On.IsWeaponEvent() && trigger.If.Weapon.Key == "" && trigger.If.Kind == AnyKind:
			trigger.If.Weapon = t.talentWeapon
		case trigger.On == OnFire && trigger.If.IsEmpty():
			trigger.If.Kind = WeaponRow
		}
	}
}

func (w *AutoWeapon) shorthandTriggers() (triggers []Trigger) {
	for _, t := range [...]Trigger{
		{On: OnFire, Nth: w.OnFireEvery, Do: Effect{Cast: w.OnFire}},
		{On: OnHit, Do: Effect{Cast: w.OnHit}},
		{On: OnKill, Do: Effect{Cast: w.OnKill, Heal: w.KillHeals}},
	} {
		if t.Chance = fixed.One; !t.Do.doesNothing() {
			triggers = append(triggers, t)
		}
	}
	return triggers
}

// The first IDs stand for the reactions' cooldowns: two for each, so that a hero's own reactions never hold up shared ones.
const firstTriggerID TriggerID = 1 + 2*MaxReactions

// TriggerID is the ID under which a hero's cooldown for a reaction is kept.
func (id ReactionID) TriggerID(isShared bool) TriggerID {
	if isShared {
		return 1 + MaxReactions + TriggerID(id)
	}
	return 1 + TriggerID(id)
}
