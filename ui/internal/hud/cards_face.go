package hud

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const (
	compactIconSize = 36
	stackedIconSize = stackedCardHeight - 2
)

// cardFace is what is printed on a card, in the player's language.
type cardFace struct {
	name, description, look string
	label                   string // its level, or that it is new
	color, labelColor       color.RGBA
	level, maxLevel         uint8 // the level after taking the card, and the maximum; 0 for coins
	changes                 []string
	recipe                  evolutionRecipe
}

func newCardFace(w *world.World, hero *world.Hero, card world.Card) cardFace {
	levels := &w.Rules.Hero.Levels
	f := cardFace{level: hero.CardLevel(card) + 1, labelColor: canvas.Gold, recipe: recipeForCard(w, hero, card)}
	var entry *data.Entry
	switch card.Kind {
	case world.WeaponCard:
		weapon := &w.Rules.AutoWeapons[card.Weapon]
		entry, f.label, f.color, f.maxLevel = &weapon.Entry, i18n.T("cards.new_weapon"), canvas.Amber, levels.WeaponMax
		if f.changes = []string{i18n.T("cards.damage", weapon.Damage)}; f.level > 1 {
			f.changes = ruletext.StatChanges(weapon.LevelUpChanges(f.level, levels))
		} else if weapon.Cooldown > 0 {
			f.changes = append(f.changes, i18n.T("cards.cooldown", ruletext.RoundToTenth(weapon.Cooldown.Seconds())))
		}
	case world.PassiveCard:
		passive := &w.Rules.Passives[card.Passive]
		entry, f.label, f.color, f.maxLevel = &passive.Entry, i18n.T("cards.new_passive"), canvas.Info, uint8(len(passive.Levels))
		f.changes = ruletext.StatChanges(passive.Levels[min(f.level, f.maxLevel)-1].Changes())
	default:
		return cardFace{
			name: i18n.T("cards.coins"), description: i18n.T("cards.coins_description"), look: "coins", label: i18n.T("cards.treasure"),
			color: canvas.Gold, labelColor: canvas.Gold, changes: []string{i18n.T("hud.coin_reward", levels.CoinCard)},
		}
	}
	f.name, f.description, f.look = i18n.Content(entry.Name), i18n.Content(entry.Description), entry.Look
	if f.recipe.evolvesNow {
		f.label = i18n.T("cards.evolution")
	} else if f.level > 1 {
		f.label, f.labelColor = i18n.T("cards.level", f.level), canvas.Info
	}
	return f
}

func (f cardFace) drawIcon(c *canvas.Canvas, box image.Rectangle) {
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, f.color, 0.16), canvas.Mix(canvas.Dark, f.color, 0.7))
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "icon/" + f.look, Zoom: box.Dy() / 16})
}

// drawLevelPips shows the levels held, the one on offer, and those to come.
func (f cardFace) drawLevelPips(c *canvas.Canvas, line image.Rectangle) {
	line = canvas.Centered(line, min(int(f.maxLevel)*7, line.Dx()), 4)
	for i := range f.maxLevel {
		clr := assets.Night[3]
		if i+1 == f.level {
			clr = canvas.Mix(canvas.Good, canvas.Bright, c.Pulse(fixed.Second))
		} else if i < f.level {
			clr = f.color
		}
		c.Fill(canvas.Column(line, int(i), int(f.maxLevel), 1), clr)
	}
}

// drawCardKey cuts a key cap off one end of a line, unless the card has no key.
func drawCardKey(c *canvas.Canvas, line *image.Rectangle, key string, cut func(*image.Rectangle, int) image.Rectangle) {
	if key != "" {
		widget.DrawKeyCap(c, cut(line, widget.KeyCapWidth(c, key)), key)
	}
}

// drawFull draws the large card that is used while the world is paused. Its icon shrinks if the text needs the room.
func (f cardFace) drawFull(c *canvas.Canvas, box image.Rectangle, key string) {
	const nameHeight, pipsHeight, dividerHeight = 12, 12, 7
	f.recipe.drawFull(c, &box)
	title := canvas.CutTop(&box, 11)
	c.DrawText(title, canvas.Body.WithColor(f.labelColor).Centered(), f.label)
	drawCardKey(c, &title, key, canvas.CutLeft)

	descriptionHeight := max(c.ParagraphHeight(canvas.Body, box.Dx(), f.description), 3*canvas.LineHeight)
	spare := box.Dy() - nameHeight - pipsHeight - descriptionHeight - dividerHeight - c.ParagraphHeight(canvas.Body, box.Dx(), f.changes...)
	if icon := min(spare-6, 52); icon >= 18 {
		f.drawIcon(c, canvas.Centered(canvas.CutTop(&box, icon+6), icon, icon))
	}
	c.DrawText(canvas.CutTop(&box, nameHeight), canvas.Heading.WithColor(canvas.Bright).Centered(), f.name)
	f.drawLevelPips(c, canvas.CutTop(&box, pipsHeight))
	c.DrawParagraph(new(canvas.CutTop(&box, descriptionHeight)), canvas.Body.WithColor(canvas.Plain).Centered(), f.description)
	c.DrawDivider(canvas.CutTop(&box, dividerHeight))
	for _, change := range f.changes {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Good).Centered(), change)
	}
}

// compactText is what a compact card says under its label. Only a new item has a description.
func (f cardFace) compactText() (changes []string, description string) {
	if f.level > 1 {
		return f.changes, ""
	}
	return []string{i18n.List(f.changes...)}, f.description
}

// compactHeight is the height that drawCompact needs to show everything.
func (f cardFace) compactHeight(c *canvas.Canvas, width int, key string) int {
	changes, description := f.compactText()
	column := width - compactIconSize - 4
	text := c.ParagraphHeight(canvas.Body, column-widget.KeyCapWidth(c, key), f.name) +
		c.ParagraphHeight(canvas.Body, column, f.label, description) + c.ParagraphHeight(canvas.Body, column, changes...)
	return max(text, compactIconSize+canvas.LineHeight) + c.ParagraphHeight(canvas.Body, width, f.recipe.formulaText())
}

// drawCompact draws the small card that is used during the fight. If it is short of room it shortens the description, and
// then leaves out the recipe and the icon.
func (f cardFace) drawCompact(c *canvas.Canvas, box image.Rectangle, key string) {
	changes, description := f.compactText()
	f.description = "" // the description gets whatever room is left
	hasIcon := f.compactHeight(c, box.Dx(), key) <= box.Dy()
	if !hasIcon {
		f.recipe.result = nil
		hasIcon = f.compactHeight(c, box.Dx(), key) <= box.Dy()
	}
	formula := f.recipe.formulaText()
	footer := canvas.CutBottom(&box, c.ParagraphHeight(canvas.Body, box.Dx(), formula))
	c.DrawParagraph(&footer, canvas.Body.WithColor(f.recipe.color()).Centered(), formula)
	if hasIcon {
		left := canvas.CutLeft(&box, compactIconSize)
		canvas.CutLeft(&box, 4)
		f.drawIcon(c, canvas.CutTop(&left, compactIconSize))
		f.drawLevelPips(c, canvas.CutTop(&left, canvas.LineHeight))
	}
	title := canvas.CutTop(&box, c.ParagraphHeight(canvas.Body, box.Dx()-widget.KeyCapWidth(c, key), f.name))
	drawCardKey(c, &title, key, canvas.CutRight)
	c.DrawText(title, canvas.Body.WithColor(canvas.Bright), f.name)
	c.DrawParagraph(&box, canvas.Body.WithColor(f.labelColor), f.label)
	for _, change := range changes {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Good), change)
	}
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), c.Shorten(box, description))
}

// stackedTextWidth is the width left for text on a couch player's card, after the icon and the key.
func stackedTextWidth(c *canvas.Canvas, cardWidth int, key string) int {
	return cardWidth - stackedIconSize - widget.KeyCapWidth(c, key) - 9
}

// drawStacked draws a couch player's card: its name, with its changes below. A long name replaces the icon.
func (f cardFace) drawStacked(c *canvas.Canvas, card image.Rectangle, key string) {
	box := card.Inset(1)
	if c.TextWidth(canvas.Body, f.name) <= stackedTextWidth(c, card.Dx(), key) {
		f.drawIcon(c, canvas.CutLeft(&box, stackedIconSize))
	}
	canvas.CutLeft(&box, 3)
	canvas.CutRight(&box, 2)
	drawCardKey(c, &box, key, canvas.CutRight)
	canvas.CutRight(&box, 2)
	title, label := canvas.CutTop(&box, stackedIconSize/2), " "+f.label
	c.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), f.name)
	if f.level > 1 && !f.recipe.evolvesNow {
		label = c.FirstTextThatFits(title, label, " "+i18n.T("hud.level", f.level))
	}
	c.DrawText(title, canvas.Body.WithColor(f.labelColor), c.Shorten(title, label))
	c.DrawText(box, canvas.Body.WithColor(canvas.Good), c.Shorten(box, i18n.List(f.changes...)))
}

// evolutionRecipe is the evolution that a card leads to. The zero recipe is none.
type evolutionRecipe struct {
	result     *data.AutoWeapon
	level      uint8       // the level that the weapon must reach
	title      msg.ID      // has the partner as its argument
	partner    msg.Content // the passive for a weapon, or the weapon for a passive
	hasPartner bool
	evolvesNow bool // taking this card completes the evolution
}

// recipeForCard gives every weapon's recipe, but a passive's only if the hero holds its weapon.
func recipeForCard(w *world.World, hero *world.Hero, card world.Card) evolutionRecipe {
	rules, top := w.Rules, w.Rules.Hero.Levels.WeaponMax
	if _, evolved := rules.EvolutionOf(card.Weapon); card.Kind == world.WeaponCard && evolved != nil {
		partner := msg.Content(rules.Passives[evolved.EvolvesWith.ID].Name)
		held := hero.CardLevel(world.Card{Kind: world.PassiveCard, Passive: evolved.EvolvesWith.ID}) > 0
		return evolutionRecipe{evolved, top, "cards.evolves_with", partner, held, held && hero.CardLevel(card)+1 >= top}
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
