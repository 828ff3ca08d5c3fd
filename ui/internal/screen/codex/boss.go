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
	p.thumbnail = canvas.SpriteOptions{Name: "face/" + boss.Look}
	p.stats = append(p.stats, nonZeroStats(
		stat{"Each extra player", "+" + formatPercent(fixed.Num(rules.BossScaling.HP)) + " health"}, stat{"Damage taken", formatPercent(boss.DamageShare)})...)
	var phases []note
	for i := range boss.Phases {
		phases = append(phases, phaseNote(rules, &boss.Phases[i], i))
	}
	p.sections = nonEmptySections(section{"Phases", 4, append(phases, traitNotes(rules, boss)...)}, section{"Attacks", 5, attackNotes(rules, boss)})
	return p
}

func phaseNote(rules *data.Rules, phase *data.Phase, index int) note {
	n := note{title: fmt.Sprintf("Phase %d", index+1)}
	if phase.HPThreshold < fixed.One {
		n.sideText = "under " + formatPercent(phase.HPThreshold) + " health"
	}
	var attacks, sentences []string
	for _, ref := range phase.Attacks {
		attacks = append(attacks, rules.Attacks[ref.ID].Name)
	}
	addIf := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, words.AsSentence(sentence))
		}
	}
	addIf(phase.Opening.Key != "", "Opens with "+rules.Attacks[phase.Opening.ID].Name)
	addIf(len(attacks) > 0, strings.Join(attacks, ", "))
	addIf(phase.Spiral.Duration > 0, "Circles you")
	addIf(phase.Spiral.Duration == 0 && phase.Speed > fixed.One, "Moves "+formatPercent(phase.Speed-fixed.One)+" faster")
	addIf(phase.Haste > 0, "Attacks "+formatPercent(phase.Haste)+" faster")
	addIf(phase.HordeHaste > 0, "Hurries the horde")
	addIf(phase.Shield > 0, "Has a shield of "+formatTenths(phase.Shield)+" that refills")
	addIf(phase.PhylacteryRespawnHP > 0, "The phylacteries return")
	addIf(phase.Dark, "All goes dark")
	n.text = strings.Join(sentences, " ")
	return n
}
