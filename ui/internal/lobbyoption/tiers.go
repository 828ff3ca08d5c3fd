package lobbyoption

import (
	"image"
	"image/color"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// DescribeTier says what the chosen tier changes and pays.
func (l *Lobby) DescribeTier() string {
	tier := &l.Rules.Tiers[l.Settings.Tier]
	if tier.HP == fixed.One && tier.Damage == fixed.One && tier.Coins == fixed.One {
		return i18n.T("option.tier_usual")
	}
	return i18n.T("option.tier_effects", tier.HP, tier.Damage, tier.Coins)
}

// DrawTiers compares the tiers around the chosen one, on a panel in the lower right of an area.
func (l *Lobby) DrawTiers(c *canvas.Canvas, area image.Rectangle) {
	const width, rowHeight, maxRows = 246, 13, 6
	tiers, chosen := l.Rules.Tiers, int(l.Settings.Tier)
	next := i18n.T("option.tiers_all_open")
	if l.Tiers < len(tiers) {
		next = i18n.T("option.tiers_next", msg.Content(tiers[l.Tiers-1].Name), msg.Content(tiers[l.Tiers].Name))
	}
	rows := min(len(tiers), maxRows)
	nextHeight := c.ParagraphHeight(canvas.Body, width-2*canvas.Padding, next) + widget.Gap
	area = canvas.CutBottom(&area, (1+rows)*rowHeight+nextHeight+2*canvas.Padding+widget.Gap)
	panel := canvas.CutRight(&area, width)
	c.MarkOverlay(panel)
	c.Fill(panel.Inset(1), canvas.Dark)
	box := c.DrawPanel(panel)
	c.DrawText(canvas.CutBottom(&box, nextHeight), canvas.Body.WithColor(canvas.Amber).Centered(), next)
	drawTierRow(c, canvas.CutTop(&box, rowHeight), canvas.Muted,
		i18n.T(Tier.Label()), i18n.T("option.tiers_hp"), i18n.T("option.damage"), i18n.T("option.tiers_coins"))
	first := min(max(chosen-rows/2, 0), len(tiers)-rows)
	for i := first; i < first+rows; i++ {
		line, tier, clr := canvas.CutTop(&box, rowHeight), &tiers[i], canvas.Plain
		if i == chosen {
			clr = canvas.Gold
			widget.DrawTile(c, line, true)
		} else if i >= l.Tiers {
			clr = canvas.Faint
			c.DrawSprite(canvas.Box(line.Min.X+2, line.Min.Y, widget.GlyphSize, rowHeight), "glyph/lock")
		}
		drawTierRow(c, line, clr, i18n.Content(tier.Name), formatFactor(tier.HP), formatFactor(tier.Damage), formatFactor(tier.Coins))
	}
}

func drawTierRow(c *canvas.Canvas, line image.Rectangle, clr color.RGBA, name string, values ...string) {
	canvas.CutLeft(&line, widget.GlyphSize+5)
	c.DrawText(line, canvas.Body.WithColor(clr), name) // a long name may extend into the first column's margin
	canvas.CutLeft(&line, 70)
	for i, value := range values {
		c.DrawText(canvas.Column(line, i, len(values), 0), canvas.Body.WithColor(clr).Centered(), value)
	}
}
