package shop

import (
	"image"

	"altair/assets"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const pipWidth = 8

func (s *screen) Draw() {
	c, l := s.Canvas, s.layout()
	s.drawHeader(c, c.DrawPanel(l.header))
	c.DrawPanel(l.grid)
	for i := range s.items {
		s.drawTile(c, i)
	}
	s.drawRefundTile(c, s.tileRect(s.refundTileIndex()))
	detail, verb := c.DrawPanel(l.detail), "Buy"
	detail.Max.Y = l.closeButton.Min.Y - widget.Gap
	if s.detailIndex == s.refundTileIndex() {
		s.drawRefundDetail(c, detail)
	} else {
		s.drawItemDetail(c, detail, &s.items[s.detailIndex])
	}
	s.form.Draw(c)
	s.effect.draw(c)
	if s.refundDialog != nil {
		s.drawRefundDialog(c)
		return
	}
	if s.form.Focus >= s.refundTileIndex() {
		verb = "Go"
	}
	widget.DrawFooter(c, s.Hint("Browse", input.Up, input.Left, input.Down, input.Right), s.Hint(msg.ID(verb), input.Accept), s.Hint("Close", input.Back))
}

func (s *screen) drawHeader(c *canvas.Canvas, line image.Rectangle) {
	c.DrawSprite(canvas.CutLeft(&line, 20), "icon/menu-shop")
	c.DrawInline(&line, canvas.Display.WithColor(canvas.Gold), " SHOP  ")
	balance := words.WithCommas(s.displayedCoins)
	c.DrawText(canvas.CutRight(&line, c.TextWidth(canvas.Display, balance)), canvas.Display.WithColor(canvas.Gold), balance)
	c.DrawSprite(canvas.CutRight(&line, 24), "icon/coins")
	c.DrawText(line, canvas.Body.WithColor(canvas.Muted), "Upgrades go with you into every run, as any class, and change only your hero.")
}

func tileLayout(tile image.Rectangle) (icon, text image.Rectangle) {
	text = canvas.Centered(tile, tile.Dx()-2*widget.Gap, 36)
	icon = canvas.CutLeft(&text, 32)
	canvas.CutLeft(&text, widget.Gap)
	return icon, text
}

// picture is the ware at a multiple of a portrait's size, which is twice an icon's.
func (it *item) picture(zoom int) canvas.SpriteOptions {
	if !it.isClass {
		zoom *= 2
	}
	return canvas.SpriteOptions{Name: it.icon, Zoom: zoom}
}

func (s *screen) drawTile(c *canvas.Canvas, i int) {
	it, box := &s.items[i], s.tileRect(i)
	picture, name, price, affordable := it.picture(1), canvas.Bright, canvas.Gold, it.isAffordable(s.progress.Coins)
	if !affordable && !it.isMaxed() {
		picture.Tint, name, price = canvas.Muted, canvas.Muted, canvas.Muted
	}
	switch {
	case i == s.form.Focus:
		widget.DrawTile(c, box, true)
		c.DrawCorners(box.Inset(-2), canvas.Bright)
	case affordable:
		c.DrawPlate(box, canvas.Mix(assets.Night[2], canvas.Amber, 0.12), canvas.Mix(canvas.Dark, canvas.Amber, 0.6))
	default:
		c.DrawPlate(box, assets.Night[1], assets.Night[2])
	}
	icon, text := tileLayout(box)
	c.DrawSpriteWith(icon, picture)
	c.DrawText(canvas.CutTop(&text, 12), canvas.Heading.WithColor(name), it.name)
	gives := canvas.CutTop(&text, 11)
	if !it.isClass {
		drawLevelPips(c, canvas.CutRight(&text, it.maxLevel*pipWidth), it)
	}
	switch {
	case !it.isMaxed():
		c.DrawText(gives, canvas.Body.WithColor(canvas.Muted), it.perLevelText)
		widget.DrawIconLabel(c, &text, "glyph/coin", canvas.Body.WithColor(price), words.WithCommas(it.price))
	case it.isClass:
		widget.DrawIconLabel(c, &text, "glyph/check", canvas.Body.WithColor(canvas.Good), "Yours")
	default:
		c.DrawText(gives, canvas.Body.WithColor(canvas.Plain), it.currentText)
		widget.DrawIconLabel(c, &text, "glyph/check", canvas.Body.WithColor(canvas.Good), "Max")
	}
}

func drawLevelPips(c *canvas.Canvas, line image.Rectangle, it *item) {
	for i := range it.maxLevel {
		pip := canvas.Centered(canvas.Column(line, i, it.maxLevel, 0), line.Dx()/it.maxLevel-1, 7)
		if i < it.level {
			c.DrawPlate(pip, canvas.Gold, assets.Ember[0])
		} else {
			c.DrawPlate(pip, canvas.Dark, canvas.Faint)
		}
	}
}
