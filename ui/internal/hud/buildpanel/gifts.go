package buildpanel

import (
	"fmt"
	"image"
	"strings"

	"altair/data"
	"altair/ui/internal/canvas"
)

const (
	passiveRows     = data.PassiveSlots / 2
	abilitiesHeight = data.AbilitySlots * (3*canvas.LineHeight + 1)
)

// bonusOf is all that a passive's levels add up to.
func bonusOf(passive *data.Passive, level uint8) string {
	var sum data.Stats
	for i := range min(int(level), len(passive.Levels)) {
		sum.Add(&passive.Levels[i], 1)
	}
	return strings.Join(sum.Changes(), ", ")
}

func (s sheet) drawPassives(box image.Rectangle) {
	for i, held := range s.hero.Passives {
		cell := canvas.Row(canvas.Column(box, i%2, 2, 2), i/2, passiveRows, 0)
		if held.Level == 0 {
			s.icon(&cell, "")
			continue
		}
		passive := &s.rules.Passives[held.ID]
		s.icon(&cell, passive.Look)
		title := canvas.CutTop(&cell, canvas.LineHeight)
		s.Flow(&title, canvas.Body.In(canvas.Bright), passive.Name)
		s.Text(title, canvas.Body.In(canvas.Info), fmt.Sprintf(" %d/%d", held.Level, len(passive.Levels)))
		s.Paragraph(&cell, canvas.Body.In(canvas.Good), bonusOf(passive, held.Level))
	}
}

func (s sheet) drawAbilities(box image.Rectangle) {
	for i, ref := range s.rules.Classes[s.hero.Class].Abilities {
		row, ability := canvas.Row(box, i, data.AbilitySlots, 1), &s.rules.Powers[ref.ID]
		s.icon(&row, ability.Look)
		note, ink := "", canvas.Plain
		if s.hero.Abilities()[i].Level == 0 {
			note, ink = fmt.Sprintf("at level %d", ability.Level), canvas.Muted
		} else if recharge := s.hero.Abilities()[i].Recharge.Seconds(); recharge.Floor() > 0 {
			note = fmt.Sprintf("every %.0fs", recharge.Float())
		}
		title := canvas.CutTop(&row, canvas.LineHeight)
		s.Flow(&title, canvas.Body.In(canvas.Bright), ability.Name)
		s.Text(title, canvas.Body.In(canvas.Info).Right(), note)
		s.Paragraph(&row, canvas.Body.In(ink), ability.Description)
	}
}
