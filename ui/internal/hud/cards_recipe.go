package hud

import (
	"fmt"
	"image"
	"image/color"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// evolutionRecipe is the evolution that a card leads to. The zero recipe is none.
type evolutionRecipe struct {
	result     *data.AutoWeapon
	level      uint8  // that the weapon must reach
	connective string // how the card stands to its partner, in a word
	partner    string // the passive for a weapon, or the weapon for a passive
	hasPartner bool   // the hero has the partner
	evolvesNow bool   // taking the card is all that is missing
}

// recipeForCard gives every weapon's recipe, but a passive's only if the hero holds its weapon.
func recipeForCard(w *world.World, hero *world.Hero, card world.Card) evolutionRecipe {
	rules, top := w.Rules, w.Rules.Hero.Levels.WeaponMax
	if card.Kind == world.WeaponCard {
		_, evolved := rules.EvolutionOf(card.Weapon)
		if evolved == nil {
			return evolutionRecipe{}
		}
		held := hero.CardLevel(world.Card{Kind: world.PassiveCard, Passive: evolved.EvolvesWith.ID}) > 0
		return evolutionRecipe{evolved, top, "with", rules.Passives[evolved.EvolvesWith.ID].Name, held, held && hero.CardLevel(card)+1 >= top}
	}
	if w.CompletesEvolution(hero, card) {
		for _, weapon := range hero.Weapons() {
			if _, evolved := rules.EvolutionOf(weapon.ID); weapon.Level > 0 && evolved != nil && evolved.EvolvesWith.ID == card.Passive {
				return evolutionRecipe{evolved, top, "your", rules.AutoWeapons[weapon.ID].Name, true, weapon.Level >= top}
			}
		}
	}
	return evolutionRecipe{}
}

func (r *evolutionRecipe) color() color.RGBA {
	if r.hasPartner {
		return canvas.Gold
	}
	return canvas.Muted
}

const fullRecipeHeight = 28

func (r *evolutionRecipe) drawFull(c *canvas.Canvas, box image.Rectangle) {
	if r.result == nil {
		return
	}
	const icon = 18
	c.DrawPlate(box, canvas.Mix(canvas.Dark, r.color(), 0.1), canvas.Mix(canvas.Dark, r.color(), 0.45))
	canvas.CutTop(&box, 2)
	c.DrawText(canvas.CutTop(&box, canvas.LineHeight), canvas.Body.WithColor(r.color()).Centered(), "Evolves "+r.connective+" "+r.partner)
	result := fmt.Sprintf("%s at Lv%d", r.result.Name, r.level)
	if r.evolvesNow {
		result = r.result.Name + ", now!"
	}
	line := canvas.Centered(box, icon+c.TextWidth(canvas.Body, result), box.Dy()).Sub(image.Pt(0, 1))
	c.DrawSprite(canvas.CutLeft(&line, icon), "icon/"+r.result.Look)
	c.DrawText(line, canvas.Body.WithColor(canvas.Bright), result)
}

func (r *evolutionRecipe) drawCompact(c *canvas.Canvas, line image.Rectangle) {
	if r.result != nil {
		c.DrawText(line, canvas.Body.WithColor(r.color()).Centered(), "+ "+r.partner+" = "+r.result.Name)
	}
}
