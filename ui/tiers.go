package ui

import (
	"fmt"
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	ladderWidth = 246
	rungHeight  = 13
	mostRungs   = 6
	ladderFrame = 2*rungHeight + 2*canvas.Padding + widget.Gap
)

// openTiers is how many of the rules' tiers the player may pick from.
func (a *app) openTiers(rules *data.Rules) int {
	return min(int(a.Player.Progress().Tier)+1, len(rules.Tiers))
}

// tierTerms says what a tier changes and pays.
func tierTerms(tier *data.Tier) string {
	if tier.HP == fixed.One && tier.Damage == fixed.One && tier.Coins == fixed.One {
		return "The usual horde, for the usual pay."
	}
	return fmt.Sprintf("Enemies have x%v HP and x%v damage. Pays x%v.", tier.HP, tier.Damage, tier.Coins)
}

// drawLadder compares the tiers around the chosen one, on a panel in the lower right of a room.
func drawLadder(c *canvas.Canvas, room image.Rectangle, tiers []data.Tier, chosen data.TierID, open int) {
	rungs := min(len(tiers), mostRungs)
	room = canvas.CutBottom(&room, ladderFrame+rungs*rungHeight)
	panel := canvas.CutRight(&room, ladderWidth)
	c.Fill(panel.Inset(1), canvas.Dark)
	box := c.DrawPanel(panel)
	drawRung(c, canvas.CutTop(&box, rungHeight), canvas.Body.WithColor(canvas.Muted), "Tier", "Enemy HP", "Damage", "Coins")
	first := min(max(int(chosen)-rungs/2, 0), len(tiers)-rungs)
	for i := first; i < first+rungs; i++ {
		line, tier, style := canvas.CutTop(&box, rungHeight), &tiers[i], canvas.Body.WithColor(canvas.Plain)
		if i == int(chosen) {
			style.Color = canvas.Gold
			widget.DrawTile(c, line, true)
		} else if i >= open {
			style.Color = canvas.Faint
			c.DrawSprite(canvas.Box(line.Min.X+2, line.Min.Y, widget.GlyphSize, rungHeight), "glyph/lock")
		}
		drawRung(c, line, style, tier.Name, "x"+tier.HP.String(), "x"+tier.Damage.String(), "x"+tier.Coins.String())
	}
	next := "Every tier is open."
	if open < len(tiers) {
		next = fmt.Sprintf("Last until dawn on %s to open %s.", tiers[open-1].Name, tiers[open].Name)
	}
	c.DrawText(canvas.CutBottom(&box, rungHeight), canvas.Body.WithColor(canvas.Amber).Centered(), next)
}

func drawRung(c *canvas.Canvas, line image.Rectangle, style canvas.Style, name string, figures ...string) {
	canvas.CutLeft(&line, widget.GlyphSize+5)
	c.DrawText(canvas.CutLeft(&line, 70), style, name)
	for i, figure := range figures {
		c.DrawText(canvas.Column(line, i, len(figures), 0), style.Centered(), figure)
	}
}
