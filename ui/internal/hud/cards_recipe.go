package hud

import (
	"fmt"
	"image"
	"image/color"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// recipe is the evolution that a card leads to. The zero recipe is none.
type recipe struct {
	into    *data.Power
	level   uint8  // that the weapon must reach
	link    string // how the card stands to its partner, in a word
	partner string // the passive for a weapon, or the weapon for a passive
	held    bool   // the hero has the partner
	now     bool   // taking the card is all that is missing
}

// recipeOf gives every weapon's recipe, but a passive's only if the hero holds its weapon.
func recipeOf(w *world.World, hero *world.Hero, card world.Card) recipe {
	rules, top := w.Rules, w.Rules.Hero.Levels.WeaponMax
	if card.Kind == world.WeaponCard {
		_, into := rules.EvolutionOf(card.Weapon)
		if into == nil {
			return recipe{}
		}
		held := hero.LevelOf(world.Card{Kind: world.PassiveCard, Passive: into.With.ID}) > 0
		return recipe{into, top, "with", rules.Passives[into.With.ID].Name, held, held && hero.LevelOf(card)+1 >= top}
	}
	if w.Completes(hero, card) {
		for _, weapon := range hero.Weapons() {
			if _, into := rules.EvolutionOf(weapon.ID); weapon.Level > 0 && into != nil && into.With.ID == card.Passive {
				return recipe{into, top, "your", rules.Powers[weapon.ID].Name, true, weapon.Level >= top}
			}
		}
	}
	return recipe{}
}

func (r *recipe) ink() color.RGBA {
	if r.held {
		return canvas.Gold
	}
	return canvas.Muted
}

const tallRecipe = 28

func (r *recipe) drawTall(c *canvas.Canvas, box image.Rectangle) {
	if r.into == nil {
		return
	}
	const icon = 18
	c.Plate(box, canvas.Mix(canvas.Dark, r.ink(), 0.1), canvas.Mix(canvas.Dark, r.ink(), 0.45))
	canvas.CutTop(&box, 2)
	c.Text(canvas.CutTop(&box, canvas.LineHeight), canvas.Body.In(r.ink()).Centred(), "Evolves "+r.link+" "+r.partner)
	result := fmt.Sprintf("%s at Lv%d", r.into.Name, r.level)
	if r.now {
		result = r.into.Name + ", now!"
	}
	line := canvas.Centred(box, icon+c.Measure(canvas.Body, result), box.Dy()).Sub(image.Pt(0, 1))
	c.Sprite(canvas.CutLeft(&line, icon), "icon/"+r.into.Look)
	c.Text(line, canvas.Body.In(canvas.Bright), result)
}

func (r *recipe) drawLow(c *canvas.Canvas, line image.Rectangle) {
	if r.into != nil {
		c.Text(line, canvas.Body.In(r.ink()).Centred(), "+ "+r.partner+" = "+r.into.Name)
	}
}
