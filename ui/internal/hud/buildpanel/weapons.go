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

// textSpan is a few words in one colour.
type textSpan struct {
	text  string
	color color.RGBA
}

// describeEvolution puts a weapon's evolution into words, with what is held in green and what is missing in red.
// It also gives what the weapon becomes, which is nil if nothing more.
func describeEvolution(rules *data.Rules, hero *world.Hero, weapon world.WeaponState) ([]textSpan, *data.AutoWeapon) {
	if weapon.Evolved {
		pair := rules.AutoWeapons[weapon.Base].Name + " + " + rules.Passives[rules.AutoWeapons[weapon.ID].EvolvesWith.ID].Name
		return []textSpan{{"From " + pair, canvas.Muted}}, nil
	}
	_, evolved := rules.EvolutionOf(weapon.ID)
	if evolved == nil {
		return []textSpan{{"Does not evolve", canvas.Muted}}, nil
	}
	need := func(text string, met bool) textSpan {
		if met {
			return textSpan{"has " + text, canvas.Good}
		}
		return textSpan{"needs " + text, canvas.Bad}
	}
	maxLevel, partner := rules.Hero.Levels.WeaponMax, world.Card{Kind: world.PassiveCard, Passive: evolved.EvolvesWith.ID}
	return []textSpan{
		need(fmt.Sprintf("Lv%d", maxLevel), weapon.Level >= maxLevel), {", ", canvas.Muted},
		need(rules.Passives[partner.Passive].Name, hero.CardLevel(partner) > 0),
	}, evolved
}

func (p panel) drawWeapons(box image.Rectangle) {
	maxDamage := int64(1)
	for _, weapon := range p.hero.Weapons() {
		maxDamage = max(maxDamage, weapon.DamageDealt)
	}
	for i, weapon := range p.hero.Weapons() {
		row := canvas.Row(box, i, data.WeaponSlots, 0)
		row = canvas.Centered(row, row.Dx(), 3*canvas.LineHeight+4)
		widget.DrawWeaponSlot(p.Canvas, canvas.Centered(canvas.CutLeft(&row, widget.SlotSize), widget.SlotSize, widget.SlotSize), p.rules, weapon)
		canvas.CutLeft(&row, widget.Gap)
		if weapon.Level == 0 {
			p.DrawText(row, canvas.Body.WithColor(canvas.Faint), "Empty")
			continue
		}
		p.drawDamage(&row, weapon, float64(weapon.DamageDealt)/float64(maxDamage))
		p.drawEvolution(row, weapon)
	}
}

func (p panel) drawDamage(row *image.Rectangle, weapon world.WeaponState, fraction float64) {
	title, dealt := canvas.CutTop(row, canvas.LineHeight), words.WithCommas(weapon.DamageDealt/int64(fixed.One))
	p.DrawText(canvas.CutRight(&title, p.TextWidth(canvas.Body, dealt)), canvas.Body.WithColor(canvas.Amber), dealt)
	p.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), p.rules.AutoWeapons[weapon.ID].Name)
	if !weapon.Evolved {
		p.DrawText(title, canvas.Body.WithColor(canvas.Info), fmt.Sprintf(" Lv%d/%d", weapon.Level, p.rules.Hero.Levels.WeaponMax))
	}
	bar := canvas.CutTop(row, 4).Inset(1)
	p.Fill(bar, assets.Night[2])
	p.Fill(canvas.CutLeft(&bar, int(fraction*float64(bar.Dx()))), canvas.Amber)
}

func (p panel) drawEvolution(row image.Rectangle, weapon world.WeaponState) {
	spans, evolved := describeEvolution(p.rules, p.hero, weapon)
	if weapon.Evolved {
		p.DrawText(canvas.CutTop(&row, canvas.LineHeight), canvas.Body.WithColor(canvas.Gold), "Evolved")
	} else if evolved != nil {
		p.DrawSprite(canvas.CutRight(&row, iconSize), "icon/"+evolved.Look)
		p.DrawText(canvas.CutTop(&row, canvas.LineHeight), canvas.Body.WithColor(canvas.Plain), "Becomes "+evolved.Name)
	}
	line := canvas.CutTop(&row, canvas.LineHeight)
	for _, span := range spans {
		p.DrawInline(&line, canvas.Body.WithColor(span.color), span.text)
	}
}
