package shop

import (
	"image"
	"image/color"
	"math"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const pipWidth = 8

func (s *screen) Draw() {
	c, l := s.Canvas, s.layout()
	s.drawHeader(c, c.DrawPanel(l.header))
	c.DrawPanel(l.grid)
	for i := range s.items {
		if !s.tileRect(i).Empty() {
			s.drawTile(c, i)
		}
	}
	if box := s.tileRect(s.refundTileIndex()); !box.Empty() {
		s.drawRefundTile(c, box)
	}
	pager := s.pager()
	pager.Draw(c)
	detail, verb := c.DrawPanel(l.detail), msg.ID("shop.buy")
	detail.Max.Y = l.closeButton.Min.Y - widget.Gap
	if s.detailIndex == s.refundTileIndex() {
		s.drawRefundDetail(c, detail)
	} else {
		s.drawItemDetail(c, detail, &s.items[s.detailIndex])
	}
	s.form.Draw(c)
	s.effect.draw(c)
	if s.refundDialog != nil {
		c.DimWindow(menu.BackdropDim)
		s.refundDialog.Draw()
		return
	}
	if s.form.Focus >= s.refundTileIndex() {
		verb = "hint.go"
	}
	browse := s.Hint("shop.browse", action.Up, action.Left, action.Down, action.Right)
	widget.DrawFooter(c, browse, s.Hint(verb, action.Accept), s.Hint("shop.close", action.Back))
}

func (s *screen) drawHeader(c *canvas.Canvas, line image.Rectangle) {
	c.DrawSprite(canvas.CutLeft(&line, 20), "icon/menu-shop")
	c.DrawInline(&line, canvas.Display.WithColor(canvas.Gold), " "+i18n.T("shop.title")+"  ")
	c.DrawInlineRight(&line, canvas.Display.WithColor(canvas.Gold), i18n.Number(s.displayedCoins))
	c.DrawSprite(canvas.CutRight(&line, 24), "icon/coins")
	if s.isInRun {
		c.DrawText(line, canvas.Body.WithColor(canvas.Info), i18n.T("shop.intro_in_run"))
	} else {
		c.DrawText(line, canvas.Body.WithColor(canvas.Muted), i18n.T("shop.intro"))
	}
}

func tileLayout(tile image.Rectangle) (icon, text image.Rectangle) {
	text = canvas.Centered(tile, tile.Dx()-2*widget.Gap, 36)
	icon = canvas.CutLeft(&text, 32)
	canvas.CutLeft(&text, widget.Gap)
	return icon, text
}

func (s *screen) drawTile(c *canvas.Canvas, i int) {
	it, box := &s.items[i], s.tileRect(i)
	picture, name, price, affordable := it.picture, canvas.Bright, canvas.Gold, it.isAffordable(s.progress.Coins)
	if !affordable && !it.isMaxed() {
		picture.Tint, name, price = canvas.Muted, canvas.Muted, canvas.Muted
	}
	switch {
	case i == s.form.Focus:
		widget.DrawTile(c, box, true)
		c.DrawCorners(box.Inset(-2), canvas.Bright)
	case affordable:
		c.DrawRaisedTile(box, canvas.Mix(assets.Night[2], canvas.Amber, 0.12), canvas.Mix(canvas.Dark, canvas.Amber, 0.6))
	default:
		c.DrawRaisedTile(box, assets.Night[1], assets.Night[2])
	}
	icon, text := tileLayout(box)
	c.DrawSpriteWith(icon, picture)
	c.DrawText(canvas.CutTop(&text, 12), canvas.Heading.WithColor(name), i18n.Content(it.Name))
	bonusLine := canvas.CutTop(&text, 11)
	if !it.isClass() {
		drawLevelPips(c, canvas.CutRight(&text, it.maxLevel*pipWidth), it)
	}
	switch {
	case !it.isMaxed():
		c.DrawText(bonusLine, canvas.Body.WithColor(canvas.Muted), it.bonusText(1))
		widget.DrawIconLabel(c, &text, "glyph/coin", canvas.Body.WithColor(price), i18n.Number(it.price))
	case it.isClass():
		widget.DrawIconLabel(c, &text, "glyph/check", canvas.Body.WithColor(canvas.Good), i18n.T("shop.owned"))
	default:
		c.DrawText(bonusLine, canvas.Body.WithColor(canvas.Plain), it.bonusText(it.level))
		widget.DrawIconLabel(c, &text, "glyph/check", canvas.Body.WithColor(canvas.Good), i18n.T("shop.maxed"))
	}
}

func drawLevelPips(c *canvas.Canvas, line image.Rectangle, it *item) {
	for i := range it.maxLevel {
		pip := canvas.Centered(canvas.Column(line, i, it.maxLevel, 0), line.Dx()/it.maxLevel-1, 7)
		if i < it.level {
			c.DrawRaisedTile(pip, canvas.Gold, assets.Ember[0])
		} else {
			c.DrawRaisedTile(pip, canvas.Dark, canvas.Faint)
		}
	}
}

func (s *screen) drawItemDetail(c *canvas.Canvas, box image.Rectangle, it *item) {
	drawDetailHeader(c, &box, it.picture, i18n.Content(it.Name), i18n.Content(it.Description))
	if it.isClass() {
		s.drawClassDetail(c, &box, it.class)
	} else {
		drawDetailRow(c, &box, "shop.level", i18n.T("shop.level_of", it.level, it.maxLevel), canvas.Bright)
		drawDetailRow(c, &box, "shop.now", it.bonusText(it.level), canvas.Bright)
		if !it.isMaxed() {
			drawDetailRow(c, &box, "shop.next_level", it.bonusText(it.level+1), canvas.Good)
		}
	}
	s.drawPrice(c, canvas.CutBottom(&box, 42), it)
}

// drawClassDetail names a class's weapon and its drawbacks.
func (s *screen) drawClassDetail(c *canvas.Canvas, box *image.Rectangle, class *data.Class) {
	drawDetailRow(c, box, "widget.weapon", i18n.Content(s.rules.AutoWeapons[class.Weapon.ID].Name), canvas.Gold)
	var drawbacks []string
	for _, trait := range ruletext.StatTraits(&class.Traits) {
		if trait.IsDrawback {
			drawbacks = append(drawbacks, trait.Text)
		}
	}
	c.DrawParagraph(box, canvas.Body.WithColor(canvas.Bad), i18n.List(drawbacks...))
}

// drawDetailHeader cuts the header off the top of a box. The picture is drawn at twice its size on a tile.
func drawDetailHeader(c *canvas.Canvas, box *image.Rectangle, picture canvas.SpriteOptions, name, description string) {
	frame := canvas.CutTop(box, 82)
	picture.Zoom *= 2
	c.DrawRaisedTile(frame, canvas.Mix(canvas.Dark, canvas.Amber, 0.08), assets.Night[3])
	c.DrawSpriteWith(frame.Add(image.Pt(0, int(3*c.Pulse(2*fixed.Second))-1)), picture)
	c.DrawText(canvas.CutTop(box, 20), canvas.Heading.WithColor(canvas.Gold).Centered(), name)
	text := canvas.CutTop(box, max(3*canvas.LineHeight, c.ParagraphHeight(canvas.Body, box.Dx(), description)))
	c.DrawParagraph(&text, canvas.Body.WithColor(canvas.Plain).Centered(), description)
	c.DrawDivider(canvas.CutTop(box, 7))
}

func drawDetailRow(c *canvas.Canvas, box *image.Rectangle, label msg.ID, value string, clr color.RGBA) {
	line := canvas.CutTop(box, 13)
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), i18n.T(label))
	if c.TextWidth(canvas.Body, " "+value) > line.Dx() {
		line = canvas.CutTop(box, canvas.LineHeight)
	}
	c.DrawText(line, canvas.Body.WithColor(clr).RightAligned(), value)
}

func (s *screen) drawPrice(c *canvas.Canvas, box image.Rectangle, it *item) {
	coins := s.progress.Coins
	if it.isMaxed() {
		widget.DrawCenteredIconLabel(c, box, "glyph/check", canvas.Heading.WithColor(canvas.Good), i18n.T("shop.all_owned"))
		return
	}
	widget.DrawCenteredIconLabel(c, canvas.CutTop(&box, 18), "glyph/coin", canvas.Heading.WithColor(canvas.Gold), i18n.Number(it.price))
	if it.isAffordable(coins) {
		c.DrawText(canvas.CutTop(&box, 12), canvas.Body.WithColor(canvas.Good).Centered(), i18n.T("shop.leaves", coins-it.price))
		return
	}
	c.DrawBar(canvas.CutTop(&box, 7), float64(coins)/float64(it.price), canvas.Amber)
	c.DrawText(box, canvas.Body.WithColor(canvas.Amber).Centered(), i18n.T("shop.short_by", it.price-coins))
}

const purchaseEffectDuration = fixed.Second * 4 / 5

// purchaseEffect is the sparks and the amount shown over a tile after a purchase or a refund.
type purchaseEffect struct {
	tile   image.Rectangle
	gained int64
	until  fixed.Ticks
}

func (s *screen) startPurchaseEffect(tile int, gained int64) {
	s.effect = purchaseEffect{s.tileRect(tile), gained, s.Canvas.Now + purchaseEffectDuration}
}

func (e *purchaseEffect) draw(c *canvas.Canvas) {
	const sparks, reach = 16, 44
	remaining := float64(e.until-c.Now) / float64(purchaseEffectDuration)
	if remaining <= 0 {
		return
	}
	progress, opacity := 1-remaining*remaining*remaining, min(2*remaining, 1)
	icon, text := tileLayout(e.tile)
	c.Fill(e.tile, canvas.Fade(canvas.Gold, 0.35*remaining*remaining))
	c.DrawOutline(e.tile.Inset(-int(6*progress)), canvas.Fade(canvas.Gold, remaining))
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		far, size := reach*progress/float64(1+i%2), 3-i%2
		at := canvas.Center(icon).Add(image.Pt(int(far*cos), int(far*sin)))
		c.Fill(canvas.BoxAround(at, size, size), canvas.Fade(canvas.Mix(canvas.Amber, canvas.Bright, remaining), opacity))
	}
	style := canvas.Heading.WithColor(canvas.Fade(canvas.Gold, opacity)).RightAligned()
	rising := text.Sub(image.Pt(0, int(22*progress)))
	c.AllowTextOverlap(func() { c.DrawText(rising, style, i18n.T("shop.coin_change", e.gained)) })
}

var refundPicture = canvas.SpriteOptions{Name: "icon/coins", Zoom: 2}

func (s *screen) drawRefundTile(c *canvas.Canvas, box image.Rectangle) {
	widget.DrawTile(c, box, s.form.Focus == s.refundTileIndex())
	icon, text := tileLayout(box)
	c.DrawSpriteWith(icon, refundPicture)
	c.DrawText(canvas.CutTop(&text, 12), canvas.Heading.WithColor(canvas.Plain), i18n.T("shop.refund"))
	c.DrawText(canvas.CutTop(&text, 11), canvas.Body.WithColor(canvas.Muted), i18n.T("shop.refund_terms"))
	if s.progress.Spent > 0 {
		widget.DrawIconLabel(c, &text, "glyph/coin", canvas.Body.WithColor(canvas.Plain), i18n.T("shop.coin_change", s.progress.Spent))
	}
}

func (s *screen) drawRefundDetail(c *canvas.Canvas, box image.Rectangle) {
	drawDetailHeader(c, &box, refundPicture, i18n.T("shop.refund"), i18n.T("shop.refund_description"))
	if s.progress.Spent == 0 {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("shop.nothing_to_refund"))
		return
	}
	drawDetailRow(c, &box, "shop.refund_amount", i18n.T("common.coins", s.progress.Spent), canvas.Gold)
}
