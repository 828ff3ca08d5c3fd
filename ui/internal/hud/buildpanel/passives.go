package buildpanel

import (
	"fmt"
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/ruletext"
)

const (
	passiveRows     = data.PassiveSlots / 2
	abilitiesHeight = data.AbilitySlots * (3*canvas.LineHeight + 1)
)

// passiveBonusText is all that a passive's levels add up to.
func passiveBonusText(passive *data.Passive, level uint8) string {
	var sum data.Stats
	for i := range min(int(level), len(passive.Levels)) {
		sum.Add(&passive.Levels[i], 1)
	}
	return ruletext.Bonus(&sum)
}

func (p panel) drawPassives(box image.Rectangle) {
	for i, held := range p.hero.Passives {
		cell := canvas.Row(canvas.Column(box, i%2, 2, 2), i/2, passiveRows, 0)
		if held.Level == 0 {
			p.drawRowIcon(&cell, "")
			continue
		}
		passive := &p.rules.Passives[held.ID]
		p.drawRowIcon(&cell, passive.Look)
		title := canvas.CutTop(&cell, canvas.LineHeight)
		p.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), passive.Name)
		p.DrawText(title, canvas.Body.WithColor(canvas.Info), fmt.Sprintf(" %d/%d", held.Level, len(passive.Levels)))
		p.DrawParagraph(&cell, canvas.Body.WithColor(canvas.Good), passiveBonusText(passive, held.Level))
	}
}

func (p panel) drawAbilities(box image.Rectangle) {
	for i, ref := range p.rules.Classes[p.hero.Class].Abilities {
		row, ability := canvas.Row(box, i, data.AbilitySlots, 1), &p.rules.AutoWeapons[ref.ID]
		p.drawRowIcon(&row, ability.Look)
		note, clr := "", canvas.Plain
		if p.hero.Abilities()[i].Level == 0 {
			note, clr = fmt.Sprintf("at level %d", ability.UnlockLevel), canvas.Muted
		} else if recharge := p.hero.Abilities()[i].CooldownTotal.Seconds(); recharge.Floor() > 0 {
			note = fmt.Sprintf("every %.0fs", recharge.Float())
		}
		title := canvas.CutTop(&row, canvas.LineHeight)
		p.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), ability.Name)
		p.DrawText(title, canvas.Body.WithColor(canvas.Info).RightAligned(), note)
		p.DrawParagraph(&row, canvas.Body.WithColor(clr), ability.Description)
	}
}
