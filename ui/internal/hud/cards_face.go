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
	"altair/ui/internal/widget"
)

// cardFace is what is printed on a card.
type cardFace struct {
	data.Entry
	kind       string
	ink        color.RGBA
	level, top uint8 // that taking it reaches, and the last; 0 for coins
	changes    []string
	recipe     recipe
}

func faceOf(w *world.World, hero *world.Hero, card world.Card) cardFace {
	rules, recipe := w.Rules, recipeOf(w, hero, card)
	level, levels := hero.LevelOf(card)+1, &rules.Hero.Levels
	switch card.Kind {
	case world.WeaponCard:
		weapon := &rules.Powers[card.Weapon]
		changes := weapon.Changes(level, levels)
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
		return cardFace{passive.Entry, "Passive", canvas.Info, level, top, passive.Levels[min(level, top)-1].Changes(), recipe}
	}
	purse := data.Entry{Name: "Coins", Description: "Yours to keep after the run.", Look: "coins"}
	return cardFace{Entry: purse, kind: "Treasure", ink: canvas.Gold, changes: []string{fmt.Sprintf("+%d coins", levels.CoinCard)}}
}

func (f *cardFace) rank() (string, color.RGBA) {
	switch {
	case f.recipe.now:
		return "EVOLUTION!", canvas.Gold
	case f.level == 0:
		return f.kind, f.ink
	case f.level == 1:
		return "NEW " + strings.ToLower(f.kind), canvas.Gold
	}
	return fmt.Sprintf("Level %d", f.level), canvas.Info
}

func (f *cardFace) drawIcon(c *canvas.Canvas, box image.Rectangle, zoom int) {
	c.Plate(box, canvas.Mix(canvas.Dark, f.ink, 0.16), canvas.Mix(canvas.Dark, f.ink, 0.7))
	c.Picture(box, canvas.Picture{Name: "icon/" + f.Look, Zoom: zoom})
}

// drawPips shows the levels held, the one on offer, and those to come.
func (f *cardFace) drawPips(c *canvas.Canvas, line image.Rectangle) {
	line = canvas.Centred(line, min(int(f.top)*7, line.Dx()), 4)
	for i := range f.top {
		ink := assets.Night[3]
		if i+1 == f.level {
			ink = canvas.Mix(canvas.Good, canvas.Bright, c.Pulse(fixed.Second))
		} else if i < f.level {
			ink = f.ink
		}
		c.Fill(canvas.Column(line, int(i), int(f.top), 1), ink)
	}
}

// drawKey cuts a key's cap off one end of a line, unless the card has no key.
func drawKey(c *canvas.Canvas, line *image.Rectangle, key string, cut func(*image.Rectangle, int) image.Rectangle) {
	if key != "" {
		widget.KeyCap(c, cut(line, widget.CapWidth(c, key)), key)
	}
}

// drawTall is the card of a player with time to read.
func (f *cardFace) drawTall(c *canvas.Canvas, box image.Rectangle, key string) {
	rank, rankInk := f.rank()
	f.recipe.drawTall(c, canvas.CutBottom(&box, tallRecipe))
	title := canvas.CutTop(&box, 11)
	c.Text(title, canvas.Body.In(rankInk).Centred(), rank)
	drawKey(c, &title, key, canvas.CutLeft)
	f.drawIcon(c, canvas.Centred(canvas.CutTop(&box, 58), 52, 52), 3)

	name := canvas.Heading.In(canvas.Bright).Centred()
	if c.Measure(name.Font, f.Name) > box.Dx() {
		name.Font = canvas.Body
	}
	c.Text(canvas.CutTop(&box, 12), name, f.Name)
	f.drawPips(c, canvas.CutTop(&box, 12))
	description := canvas.CutTop(&box, 3*canvas.LineHeight)
	c.Paragraph(&description, canvas.Body.In(canvas.Plain).Centred(), f.Description)
	c.Rule(canvas.CutTop(&box, 7))
	for _, change := range f.changes {
		c.Paragraph(&box, canvas.Body.In(canvas.Good).Centred(), change)
	}
}

// drawLow is the card of a player who is dodging: an icon to know it by, and the numbers.
func (f *cardFace) drawLow(c *canvas.Canvas, box image.Rectangle, key string) {
	f.recipe.drawLow(c, canvas.CutBottom(&box, canvas.LineHeight))
	left := canvas.CutLeft(&box, 36)
	canvas.CutLeft(&box, 4)
	f.drawIcon(c, canvas.CutTop(&left, 36), 2)
	f.drawPips(c, left)

	title := canvas.CutTop(&box, canvas.LineHeight)
	drawKey(c, &title, key, canvas.CutRight)
	c.Text(title, canvas.Body.In(canvas.Bright), f.Name)
	rank, rankInk := f.rank()
	c.Text(canvas.CutTop(&box, canvas.LineHeight), canvas.Body.In(rankInk), rank)
	if f.level > 1 {
		for _, change := range f.changes {
			c.Paragraph(&box, canvas.Body.In(canvas.Good), change)
		}
		return
	}
	c.Paragraph(&box, canvas.Body.In(canvas.Good), strings.Join(f.changes, ", "))
	c.Paragraph(&box, canvas.Body.In(canvas.Plain), f.Description)
}
