package hud

import (
	"image"
	"image/color"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// evolutionRecipe is the evolution that a card leads to. The zero recipe is none.
type evolutionRecipe struct {
	result     *data.AutoWeapon
	level      uint8       // the level that the weapon must reach
	title      msg.ID      // has the partner as its argument
	partner    msg.Content // the passive for a weapon, or the weapon for a passive
	hasPartner bool
	evolvesNow bool // taking this card completes the evolution
}

// recipeForCard gives every weapon's recipe, but a passive's only if the hero holds its weapon. Level is the one
// that the card leads to.
func recipeForCard(w *world.World, hero *world.Hero, card world.Card, level uint8) evolutionRecipe {
	rules, top := w.Rules, w.Rules.Hero.Levels.WeaponMax
	if _, evolved := rules.EvolutionOf(card.Weapon); card.Kind == world.WeaponCard && evolved != nil {
		partner := msg.Content(rules.Passives[evolved.EvolvesWith.ID].Name)
		held := hero.CardLevel(world.Card{Kind: world.PassiveCard, Passive: evolved.EvolvesWith.ID}) > 0
		return evolutionRecipe{evolved, top, "cards.evolves_with", partner, held, held && level >= top}
	}
	if card.Kind != world.WeaponCard && w.CompletesEvolution(hero, card) {
		for _, weapon := range hero.Weapons() {
			if _, evolved := rules.EvolutionOf(weapon.ID); weapon.Level > 0 && evolved != nil && evolved.EvolvesWith.ID == card.Passive {
				partner := msg.Content(rules.AutoWeapons[weapon.ID].Name)
				return evolutionRecipe{evolved, top, "cards.evolves_your", partner, true, weapon.Level >= top}
			}
		}
	}
	return evolutionRecipe{}
}

func (r evolutionRecipe) color() color.RGBA {
	if r.hasPartner {
		return canvas.Gold
	}
	return canvas.Muted
}

func (r evolutionRecipe) formulaText() string {
	if r.result == nil {
		return ""
	}
	if r.evolvesNow {
		return i18n.T("cards.evolves_now", msg.Content(r.result.Name))
	}
	return i18n.T("cards.formula", r.partner, msg.Content(r.result.Name))
}

// drawFull draws the recipe at the bottom of a card, and cuts off the space that it used.
func (r evolutionRecipe) drawFull(c *canvas.Canvas, card *image.Rectangle) {
	const iconSize = 18
	if r.result == nil {
		return
	}
	title, result := i18n.T(r.title, r.partner), i18n.T("cards.result_at_level", msg.Content(r.result.Name), r.level)
	if r.evolvesNow {
		result = i18n.T("cards.result_now", msg.Content(r.result.Name))
	}
	box := canvas.CutBottom(card, c.ParagraphHeight(canvas.Body, card.Dx(), title)+iconSize+1)
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, r.color(), 0.1), canvas.Mix(canvas.Dark, r.color(), 0.45))
	canvas.CutTop(&box, 2)
	c.DrawParagraph(&box, canvas.Body.WithColor(r.color()).Centered(), title)
	line := canvas.Centered(box, min(iconSize+c.TextWidth(canvas.Body, result), box.Dx()), iconSize)
	c.DrawSprite(canvas.CutLeft(&line, iconSize), "icon/"+r.result.Look)
	c.DrawText(line, canvas.Body.WithColor(canvas.Bright), result)
}
