package data

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"altair/data/fixed"
)

// maxTraitItems bounds the triggers, and the weapon changes, of one row. Every event is tested against them.
const maxTraitItems = 8

func (l *loader) checkBuilds() {
	r := l.rules
	for _, row := range r.AutoWeapons {
		l.checkTriggers(row.Triggers, "autoweapon."+row.Key)
		for i, t := range row.Triggers {
			l.require(!row.IsEffect || t.On.IsWeaponEvent(), triggerPath("autoweapon."+row.Key, i)+".on",
				"never happens to an effect, which no hero holds: it hears only its own "+strings.Join(TriggerOnNames[OnFire:OnHurt], ", "))
		}
	}
	for traits := range r.allTraits() {
		l.checkTriggers(traits.Triggers, traits.path)
		l.requireAtMost(len(traits.Changes), maxTraitItems, traits.path+".changes")
		for i, change := range traits.Changes {
			path := fmt.Sprintf("%s.changes[%d]", traits.path, i+1)
			l.requireNoTrail(change.Trail, path+".trail")
			l.requireContent(change.Add != WeaponParams{} || change.Scale != ParamShares{} || change.Element != NoElement || change.Trail.Key != "", path,
				"does nothing: give it add, scale, element or trail")
		}
	}
	for i := range r.Statuses {
		l.checkStatus(&r.Statuses[i])
	}
	for i := range r.Perks {
		l.checkPerk(&r.Perks[i])
	}
	l.checkTalentCounts()
	l.checkReactions()
	l.checkLoops()
	l.require(r.Hero.Bond.Strike.Key != "", "hero.bond.strike", "must name an effect")
}

// requireContent refuses an empty table, unless it is empty only because one of its keys was refused.
func (l *loader) requireContent(ok bool, path, rule string) {
	for faulted := range l.faultedPaths {
		ok = ok || strings.HasPrefix(faulted, path+".")
	}
	l.require(ok, path, rule)
}

// requireNoTrail keeps shots from multiplying on every tick.
func (l *loader) requireNoTrail(trail Ref[AutoWeaponID], path string) {
	l.require(trail.Key == "" || l.rules.AutoWeapons[trail.ID].Trail.Key == "", path, "casts "+trail.Key+", which may not have a trail of its own")
}

func (l *loader) checkTriggers(triggers []Trigger, owner string) {
	l.requireAtMost(len(triggers), maxTraitItems, owner+".triggers")
	for i := range triggers {
		t, path := &triggers[i], triggerPath(owner, i)
		if t.On == onNothing {
			l.addFault(path+".on", "must be given")
			continue
		}
		when, event := &t.If, `on = "`+TriggerOnNames[t.On]+`"`
		l.require(t.On != OnTimer || t.Every > 0, path+".every", "must be more than 0 for "+event)
		l.require(t.On == OnTimer || t.Every == 0, path+".every", `is only for on = "timer" (did you mean nth or cooldown?)`)
		l.requireContent(!t.Do.doesNothing(), path+".do", "must name an effect, such as cast, inflict, gain or heal")
		l.require(t.On.HasEnemy() || !t.Do.NeedsEnemy(), path+".do", "acts on an enemy, and "+event+" has none")
		l.require(t.On.HasEnemy() || !when.AsksAboutEnemy(), path+".if", "asks about an enemy, and "+event+" has none")
		l.require(t.On.IsWeaponEvent() || when.IsEmpty(), path+".if", "asks about a weapon, and "+event+" has none")
		l.require(when.Status.Key == "" || t.On == OnInflict || t.On == OnGain, path+".if.status",
			`is only for on = "inflict" or "gain" (did you mean enemy_has or has?)`)
		l.require(when.Reaction.Key == "" || t.On == OnReaction, path+".if.reaction", `is only for on = "reaction"`)
		l.require(when.Pickup == NoPickup || t.On == OnPickup, path+".if.pickup", `is only for on = "pickup"`)
		l.require(when.Stacks == 0 || when.Has.Key != "", path+".if.stacks", "needs has")
		l.require(!when.Shared || t.On.IsWeaponEvent(), path+".if.shared", "is only for a reaction, and for what a reaction or a bond does")
		l.require(t.On.hasDamage() || t.Do.Share == 0 && t.Do.Lifesteal == 0, path+".do", "takes a share of the damage, and "+event+" has none")
		l.require(t.On != OnKill || t.Do.Inflict.Key == "" && !t.Do.Kill, path+".do", "acts on an enemy that is already dead")
		l.checkEffect(&t.Do, path+".do")
	}
}

func (l *loader) checkEffect(effect *Effect, path string) {
	l.require(effect.To != ToFriends && effect.To != ToParty || effect.Radius > 0, path+".radius", "must be more than 0 to reach teammates")
	l.require(effect.To == ToSelf || effect.AffectsHeroes(), path+".to", "needs an effect on heroes, such as gain or heal (did you mean at?)")
	l.require(effect.At == AtEvent || effect.Cast.Key != "", path+".at", "needs cast (did you mean to?)")
	l.require(effect.Amount == fixed.One && effect.Duration == 0 || effect.Inflict.Key != "" || effect.Gain.Key != "", path,
		"has amount or for, which need inflict or gain")
	// A mod may give any behaviour to a row that a built-in trigger casts.
	behaviour := l.rules.AutoWeapons[effect.Cast.ID].Behaviour
	if effect.Cast.Key != "" && (behaviour == Raise || behaviour == TriggersOnly) && l.wasEdited(path+".cast") {
		l.addFault(path+".cast", fmt.Sprintf("names a row with behaviour = %q, which never fires", AutoWeaponBehaviourNames[behaviour]))
	}
}

// checkStatus refuses the stats that are spent or paid out over a whole run, and those that others are derived from.
func (l *loader) checkStatus(status *Status) {
	lasting := []string{"max_hp", "max_hp_factor", "speed_factor", "greed", "revivals", "rerolls", "banishes", "cards"}
	check := func(stats *Stats, table string) {
		for _, change := range stats.Changes() {
			l.require(!slices.Contains(lasting, change.Key), "status."+status.Key+"."+table+"."+change.Key, "cannot be changed by a status")
		}
	}
	check(&status.Bonus, "bonus")
	check(&status.Scale, "scale")
	for i, t := range status.Triggers {
		l.require(t.On != OnDowned, triggerPath("status."+status.Key, i)+".on", "never happens to a status, since going down ends them all")
	}
}

// checkTalentCounts keeps each weapon's talents to one hand.
func (l *loader) checkTalentCounts() {
	counts := map[string]int{}
	for i := range l.rules.Perks {
		if perk := &l.rules.Perks[i]; perk.Kind == Talent {
			counts[perk.Weapon.Key]++
			l.require(counts[perk.Weapon.Key] <= MaxCards, "perk."+perk.Key+".weapon", fmt.Sprintf("already has %d talents, which fill a hand", MaxCards))
		}
	}
}

func (l *loader) checkPerk(perk *Perk) {
	path := "perk." + perk.Key
	if weapon := &l.rules.AutoWeapons[perk.Weapon.ID]; perk.Kind == Talent {
		l.require(perk.Weapon.Key != "" && weapon.IsWeapon, path+".weapon", "must name a weapon")
		l.require(perk.Class.Key == "" && reflect.ValueOf(perk.Needs).IsZero(), path, "may have neither class nor needs, since a weapon's fork offers all its talents")
	} else {
		l.require(perk.Weapon.Key == "", path+".weapon", "is only for a talent (did you mean needs.weapon?)")
	}
	l.require(perk.Kind != ClassCard || perk.Class.Key != "", path+".class", "must name a class")
	l.require(perk.Kind != Mastery || len(perk.Changes)+len(perk.Triggers) == 0 && perk.Scale == Stats{}, path, "may have only a bonus")
	l.requireContent(len(perk.Changes)+len(perk.Triggers) > 0 || perk.Bonus != Stats{} || perk.Scale != Stats{}, path,
		"does nothing: give it a bonus, scale, changes or triggers")
}

func (l *loader) checkReactions() {
	r := l.rules
	for i := range r.Reactions {
		reaction := &r.Reactions[i]
		path, pair := "reaction."+reaction.Key, reaction.Elements
		l.require(pair[0] != NoElement && pair[1] != NoElement && pair[0] != pair[1], path+".elements", "must name two different elements")
		if _, first := r.ReactionOf(pair[0], pair[1]); first != reaction {
			l.addFault(path+".elements", "already react as "+first.Key)
		}
		l.requireContent(!reaction.Do.doesNothing(), path+".do", "must name an effect, such as cast or inflict")
		l.checkEffect(&reaction.Do, path+".do")
	}
}
