package buildpanel

import (
	"fmt"
	"image"
	"image/color"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// phrase is a few words in one colour.
type phrase struct {
	text string
	ink  color.RGBA
}

// pairing puts a weapon's evolution into words, with what is held in green and what is missing in red.
// It also gives what the weapon becomes, which is nil if nothing more.
func pairing(rules *data.Rules, hero *world.Hero, weapon world.Power) ([]phrase, *data.Power) {
	if weapon.Evolved {
		pair := rules.Powers[weapon.Base].Name + " + " + rules.Passives[rules.Powers[weapon.ID].With.ID].Name
		return []phrase{{"From " + pair, canvas.Muted}}, nil
	}
	_, into := rules.EvolutionOf(weapon.ID)
	if into == nil {
		return []phrase{{"Does not evolve", canvas.Muted}}, nil
	}
	need := func(text string, met bool) phrase {
		if met {
			return phrase{"has " + text, canvas.Good}
		}
		return phrase{"needs " + text, canvas.Bad}
	}
	top, partner := rules.Hero.Levels.WeaponMax, world.Card{Kind: world.PassiveCard, Passive: into.With.ID}
	return []phrase{
		need(fmt.Sprintf("Lv%d", top), weapon.Level >= top), {", ", canvas.Muted},
		need(rules.Passives[partner.Passive].Name, hero.LevelOf(partner) > 0),
	}, into
}

func (s sheet) drawWeapons(box image.Rectangle) {
	most := int64(1)
	for _, weapon := range s.hero.Weapons() {
		most = max(most, weapon.Dealt)
	}
	for i, weapon := range s.hero.Weapons() {
		row := canvas.Row(box, i, data.WeaponSlots, 0)
		row = canvas.Centred(row, row.Dx(), 3*canvas.LineHeight+4)
		widget.WeaponSlot(s.Canvas, canvas.Centred(canvas.CutLeft(&row, widget.SlotSize), widget.SlotSize, widget.SlotSize), s.rules, weapon)
		canvas.CutLeft(&row, widget.Gap)
		if weapon.Level == 0 {
			s.Text(row, canvas.Body.In(canvas.Faint), "Empty")
			continue
		}
		s.drawDamage(&row, weapon, float64(weapon.Dealt)/float64(most))
		s.drawPairing(row, weapon)
	}
}

func (s sheet) drawDamage(row *image.Rectangle, weapon world.Power, share float64) {
	title, dealt := canvas.CutTop(row, canvas.LineHeight), words.Grouped(weapon.Dealt/int64(fixed.One))
	s.Text(canvas.CutRight(&title, s.Measure(canvas.Body, dealt)), canvas.Body.In(canvas.Amber), dealt)
	s.Flow(&title, canvas.Body.In(canvas.Bright), s.rules.Powers[weapon.ID].Name)
	if !weapon.Evolved {
		s.Text(title, canvas.Body.In(canvas.Info), fmt.Sprintf(" Lv%d/%d", weapon.Level, s.rules.Hero.Levels.WeaponMax))
	}
	gauge := canvas.CutTop(row, 4).Inset(1)
	s.Fill(gauge, assets.Night[2])
	s.Fill(canvas.CutLeft(&gauge, int(share*float64(gauge.Dx()))), canvas.Amber)
}

func (s sheet) drawPairing(row image.Rectangle, weapon world.Power) {
	phrases, into := pairing(s.rules, s.hero, weapon)
	if weapon.Evolved {
		s.Text(canvas.CutTop(&row, canvas.LineHeight), canvas.Body.In(canvas.Gold), "Evolved")
	} else if into != nil {
		s.Sprite(canvas.CutRight(&row, iconSize), "icon/"+into.Look)
		s.Text(canvas.CutTop(&row, canvas.LineHeight), canvas.Body.In(canvas.Plain), "Becomes "+into.Name)
	}
	line := canvas.CutTop(&row, canvas.LineHeight)
	for _, p := range phrases {
		s.Flow(&line, canvas.Body.In(p.ink), p.text)
	}
}
