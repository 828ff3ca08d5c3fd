package hud

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// cardFace is what is printed on a card.
type cardFace struct {
	data.Entry
	kind            string
	color           color.RGBA
	level, maxLevel uint8 // that taking it reaches, and the last; 0 for coins
	changes         []string
	recipe          evolutionRecipe
}

func newCardFace(w *world.World, hero *world.Hero, card world.Card) cardFace {
	rules, recipe := w.Rules, recipeForCard(w, hero, card)
	level, levels := hero.CardLevel(card)+1, &rules.Hero.Levels
	switch card.Kind {
	case world.WeaponCard:
		weapon := &rules.AutoWeapons[card.Weapon]
		changes := ruletext.Changes(weapon.LevelUpChanges(level, levels))
		if level == 1 {
			changes = []string{weapon.Damage.String() + " damage"}
			if weapon.Cooldown > 0 {
				changes = append(changes, fmt.Sprintf("%.1fs cooldown", weapon.Cooldown.Seconds().Float()))
			}
		}
		return cardFace{weapon.Entry, "Weapon", canvas.Amber, level, levels.WeaponMax, changes, recipe}
	case world.PassiveCard:
		passive := &rules.Passives[card.Passive]
		top := uint8(len(passive.Levels))
		return cardFace{passive.Entry, "Passive", canvas.Info, level, top, ruletext.Changes(passive.Levels[min(level, top)-1].Changes()), recipe}
	}
	coins := data.Entry{Name: "Coins", Description: "Yours to keep after the run.", Look: "coins"}
	return cardFace{Entry: coins, kind: "Treasure", color: canvas.Gold, changes: []string{fmt.Sprintf("+%d coins", levels.CoinCard)}}
}

func (f *cardFace) levelLabel() (string, color.RGBA) {
	switch {
	case f.recipe.evolvesNow:
		return "EVOLUTION!", canvas.Gold
	case f.level == 0:
		return f.kind, f.color
	case f.level == 1:
		return "NEW " + strings.ToLower(f.kind), canvas.Gold
	}
	return fmt.Sprintf("Level %d", f.level), canvas.Info
}

func (f *cardFace) drawIcon(c *canvas.Canvas, box image.Rectangle, zoom int) {
	c.DrawPlate(box, canvas.Mix(canvas.Dark, f.color, 0.16), canvas.Mix(canvas.Dark, f.color, 0.7))
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "icon/" + f.Look, Zoom: zoom})
}

// drawLevelPips shows the levels held, the one on offer, and those to come.
func (f *cardFace) drawLevelPips(c *canvas.Canvas, line image.Rectangle) {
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

// drawCardKey cuts a key's cap off one end of a line, unless the card has no key.
func drawCardKey(c *canvas.Canvas, line *image.Rectangle, key string, cut func(*image.Rectangle, int) image.Rectangle) {
	if key != "" {
		widget.DrawKeyCap(c, cut(line, widget.KeyCapWidth(c, key)), key)
	}
}

// drawFull is the card of a player with time to read.
func (f *cardFace) drawFull(c *canvas.Canvas, box image.Rectangle, key string) {
	label, labelColor := f.levelLabel()
	f.recipe.drawFull(c, canvas.CutBottom(&box, fullRecipeHeight))
	title := canvas.CutTop(&box, 11)
	c.DrawText(title, canvas.Body.WithColor(labelColor).Centered(), label)
	drawCardKey(c, &title, key, canvas.CutLeft)
	f.drawIcon(c, canvas.Centered(canvas.CutTop(&box, 58), 52, 52), 3)

	name := canvas.Heading.WithColor(canvas.Bright).Centered()
	if c.TextWidth(name.Font, f.Name) > box.Dx() {
		name.Font = canvas.Body
	}
	c.DrawText(canvas.CutTop(&box, 12), name, f.Name)
	f.drawLevelPips(c, canvas.CutTop(&box, 12))
	description := canvas.CutTop(&box, 3*canvas.LineHeight)
	c.DrawParagraph(&description, canvas.Body.WithColor(canvas.Plain).Centered(), f.Description)
	c.DrawDivider(canvas.CutTop(&box, 7))
	for _, change := range f.changes {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Good).Centered(), change)
	}
}

// drawCompact is the card of a player who is dodging: an icon to know it by, and the numbers.
func (f *cardFace) drawCompact(c *canvas.Canvas, box image.Rectangle, key string) {
	f.recipe.drawCompact(c, canvas.CutBottom(&box, canvas.LineHeight))
	left := canvas.CutLeft(&box, 36)
	canvas.CutLeft(&box, 4)
	f.drawIcon(c, canvas.CutTop(&left, 36), 2)
	f.drawLevelPips(c, left)

	title := canvas.CutTop(&box, canvas.LineHeight)
	drawCardKey(c, &title, key, canvas.CutRight)
	c.DrawText(title, canvas.Body.WithColor(canvas.Bright), f.Name)
	label, labelColor := f.levelLabel()
	c.DrawText(canvas.CutTop(&box, canvas.LineHeight), canvas.Body.WithColor(labelColor), label)
	if f.level > 1 {
		for _, change := range f.changes {
			c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Good), change)
		}
		return
	}
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Good), strings.Join(f.changes, ", "))
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), f.Description)
}
