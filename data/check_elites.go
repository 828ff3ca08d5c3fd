package data

import (
	"slices"

	"altair/data/fixed"
)

func (l *loader) checkElites() {
	elites := &l.rules.Elites
	l.requireAtMost(int(elites.MaxAlive), MaxElites, "elites.most_alive")
	l.requireAtMost(int(elites.Affixes), MaxEliteAffixes, "elites.affixes")
	l.require(len(elites.Names) > 0 && !slices.Contains(elites.Names, ""), "elites.names", "needs a name, and none may be empty")
	for i := range l.rules.Affixes {
		affix := &l.rules.Affixes[i]
		path := "affix." + affix.Key
		l.requireContent(len(affix.Triggers) > 0, path, "does nothing: give it triggers")
		l.requireAtMost(len(affix.Triggers), MaxAffixTriggers, path+".triggers")
		for i := range affix.Triggers {
			l.checkAffixTrigger(&affix.Triggers[i], triggerPath(path, i))
		}
	}
}

func (l *loader) checkAffixTrigger(t *AffixTrigger, path string) {
	if t.On == noAffixEvent {
		l.addFault(path+".on", "must be given")
		return
	}
	do, event := &t.Do, `on = "`+AffixEventNames[t.On]+`"`
	l.require(t.On != OnEliteTimer || t.Every > 0, path+".every", "must be more than 0 for "+event)
	l.require(t.On == OnEliteTimer || t.Every == 0, path+".every", `is only for on = "timer" (did you mean cooldown?)`)
	l.require(t.If.Near == 0 || t.If.Alone < t.If.Near, path+".if", "can never hold, since alone is not less than near")
	l.require(t.If.HPUnder == 0 || t.If.HPOver < t.If.HPUnder, path+".if", "can never hold, since hp_over is not less than hp_under")
	l.require(do.Inflict.Key == "" || t.On == OnEliteHurt || t.On == OnEliteHit, path+".do.inflict", "acts on a hero, and "+event+" has none")
	if t.On == OnEliteDeath {
		l.require(do.Radius > 0 || !do.AffectsEnemies(), path+".do", "acts on an elite that is already dead (did you mean to give a radius?)")
		// A mod may edit a row that a built-in trigger starts.
		l.require(do.Attack.Key == "" || l.rules.Attacks[do.Attack.ID].KeepsMoving || !l.wasEdited(path+".do.attack"), path+".do.attack",
			"must name an attack with free = true, since a dead elite cannot wind one up")
	}
	l.checkAffixEffect(do, path+".do")
}

func (l *loader) checkAffixEffect(do *AffixEffect, path string) {
	l.requireContent(do.Attack.Key != "" || do.AffectsEnemies() || do.Inflict.Key != "" || do.Split > 0, path,
		"must name an effect, such as attack, gain, heal_share or split")
	l.require(do.Radius == 0 || do.AffectsEnemies(), path+".radius", "needs gain, lose or heal_share")
	l.require(do.Amount == fixed.One && do.Duration == 0 || do.Inflict.Key != "" || do.Gain.Key != "", path,
		"has amount or for, which need inflict or gain")
	l.require(do.HPShare == 0 || do.Split > 0, path+".hp_share", "needs split (did you mean heal_share?)")
}
