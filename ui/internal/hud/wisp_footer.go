package hud

import (
	"image"

	"altair/assets"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// drawWispFooter takes the place of the build: the wisp's gems and the player's coins, the chill, and what the wisp has done.
func drawWispFooter(ctx context) {
	const chillWidth, statsWidth = 44, 150
	c, w := ctx.Canvas, ctx.View.Confirmed
	footer := footerBox(c.Bounds())
	footer = image.Rect(footer.Min.X+margin, footer.Min.Y+2, footer.Max.X-margin, footer.Max.Y-margin)

	panel, clr := canvas.CutLeft(&footer, vitalsWidth), widget.HeroColor(c, w, ctx.Seat)
	c.Darken(panel)
	portrait := canvas.CutLeft(&panel, panel.Dy())
	c.DrawRaisedTile(portrait, canvas.Mix(canvas.Dark, clr, 0.2), clr)
	c.DrawSpriteWith(portrait, canvas.SpriteOptions{Name: "wisp/flame", Tint: clr, Frame: int(c.Now / 7), Zoom: 2})
	c.DrawSpriteWith(portrait, canvas.SpriteOptions{Name: "wisp/face", Zoom: 2})
	panel = panel.Inset(3)
	drawWispGems(ctx, canvas.CutTop(&panel, 14))
	canvas.CutTop(&panel, 3)
	c.DrawText(canvas.CutLeft(&panel, 52), canvas.Heading.WithColor(canvas.Info), i18n.T("wisp.title"))
	if w.PaysCoins() {
		drawCoins(c, panel, canvas.Heading, w, ctx.Seat)
	} else {
		c.DrawText(panel, canvas.Body.WithColor(canvas.Muted).RightAligned(), i18n.T("hud.no_coins"))
	}
	drawChillTile(ctx, canvas.CutLeft(&footer, chillWidth))
	drawWispStats(c, canvas.CutRight(&footer, statsWidth), &ctx.ownHero().RunStats.Wisp)
}

func drawWispGems(ctx context, line image.Rectangle) {
	c, clr := ctx.Canvas, assets.Frost[1]
	count, capacity := int32(ctx.ownWisp().GemCount), int32(ctx.View.World.Rules.Wisp.Gems.Capacity)
	if count >= capacity {
		clr = canvas.Amber
	}
	c.DrawSprite(canvas.CutLeft(&line, widget.GlyphSize+1), "pickup/gem-1")
	drawLabeledBar(c, line, float64(count)/float64(max(capacity, 1)), clr, i18n.T("hud.fraction", count, capacity))
}

// chillCharge goes from 0 to 1 as the chill recharges.
func chillCharge(w *world.World, id world.SeatID) float64 {
	return 1 - tickFraction(w.Heroes[id].Wisp.Cooldown, w.Rules.Wisp.Chill.Cooldown)
}

func drawChillTile(ctx context, box image.Rectangle) {
	w := ctx.View.World
	tile := drawRechargeTile(ctx, box, "status-icon/frost", chillCharge(w, ctx.Seat), true)
	drawDashKey(ctx, box, tile)
	if left := ctx.ownWisp().Cooldown; left > 0 {
		widget.DrawCountBadge(ctx.Canvas, tile, canvas.Faint, canvas.Bright, int(w.RealSeconds(left)))
	}
}

func drawWispStats(c *canvas.Canvas, box image.Rectangle, done *world.WispStats) {
	c.Darken(box)
	rows := [...]struct {
		glyph string
		label msg.ID
		count int32
	}{
		{"pickup/gem-1", "wisp.gems_given", done.Gems}, {"element/frost", "wisp.enemies_chilled", done.Chills},
		{eliteGlyph, "wisp.elites_marked", done.Marks},
	}
	for i, row := range rows {
		line, clr := canvas.Row(box.Inset(2), i, len(rows), 0), canvas.Gold
		if row.count == 0 {
			clr = canvas.Muted
		}
		c.DrawSprite(canvas.CutLeft(&line, widget.GlyphSize+4), row.glyph)
		canvas.CutRight(&line, 2)
		c.DrawInlineRight(&line, canvas.Body.WithColor(clr), i18n.Number(row.count))
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), i18n.T(row.label))
	}
}

// drawWispCorner is the footer for a couch player, under their name and coins.
func drawWispCorner(ctx context, box image.Rectangle) {
	c := ctx.Canvas
	drawWispGems(ctx, canvas.CutTop(&box, 12))
	line, key := canvas.Centered(box, box.Dx(), 11).Add(image.Pt(0, 1)), DashPrompt(ctx.Keys)
	keyBox := canvas.CutLeft(&line, min(widget.KeyCapWidth(c, key), line.Dx()/2))
	widget.DrawKeyCap(c, keyBox, c.Shorten(keyBox, key))
	canvas.CutLeft(&line, 2)
	drawLabeledBar(c, line, chillCharge(ctx.View.World, ctx.Seat), assets.Frost[0], i18n.T("wisp.chill"))
}
