package codex

import (
	"fmt"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

func bossPage(rules *data.Rules, boss *data.Enemy) page {
	p := enemyPage(rules, boss)
	p.tile = canvas.Picture{Name: "face/" + boss.Look}
	p.figures = append(p.figures, stated(
		figure{"Each extra player", "+" + percent(fixed.Num(rules.BossScaling.HP)) + " health"}, figure{"Damage taken", percent(boss.DamageShare)})...)
	var phases []note
	for i := range boss.Phases {
		phases = append(phases, phaseNote(rules, &boss.Phases[i], i))
	}
	p.sections = filled(section{"Phases", 4, append(phases, habits(rules, boss)...)}, section{"Attacks", 5, attackNotes(rules, boss)})
	return p
}

func phaseNote(rules *data.Rules, phase *data.Phase, place int) note {
	n := note{title: fmt.Sprintf("Phase %d", place+1)}
	if phase.Under < fixed.One {
		n.aside = "under " + percent(phase.Under) + " health"
	}
	var attacks, sentences []string
	for _, ref := range phase.Attacks {
		attacks = append(attacks, rules.Attacks[ref.ID].Name)
	}
	say := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, words.Sentence(sentence))
		}
	}
	say(phase.Opening.Key != "", "Opens with "+rules.Attacks[phase.Opening.ID].Name)
	say(len(attacks) > 0, strings.Join(attacks, ", "))
	say(phase.Spiral.Over > 0, "Circles you")
	say(phase.Spiral.Over == 0 && phase.Speed > fixed.One, "Moves "+percent(phase.Speed-fixed.One)+" faster")
	say(phase.Haste > 0, "Attacks "+percent(phase.Haste)+" faster")
	say(phase.HordeHaste > 0, "Hurries the horde")
	say(phase.Shield > 0, "Has a shield of "+tenths(phase.Shield)+" that refills")
	say(phase.WardsReturn > 0, "The phylacteries return")
	say(phase.Dark, "All goes dark")
	n.text = strings.Join(sentences, " ")
	return n
}
