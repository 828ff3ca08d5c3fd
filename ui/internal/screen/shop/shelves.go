package shop

import (
	"image"

	"altair/assets"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const pipWidth = 8

func (s *shop) Draw() {
	c, l := s.Canvas, s.layout()
	s.drawHeader(c, c.Panel(l.header))
	c.Panel(l.shelves)
	for i := range s.wares {
		s.drawTile(c, i)
	}
	s.drawRefundTile(c, s.tile(s.refundTile()))
	counter, verb := c.Panel(l.counter), "Buy"
	counter.Max.Y = l.leave.Min.Y - widget.Gap
	if s.shown == s.refundTile() {
		s.drawRefundCounter(c, counter)
	} else {
		s.drawCounter(c, counter, &s.wares[s.shown])
	}
	s.form.Draw(c)
	s.flourish.draw(c)
	if s.asking != nil {
		s.drawConfirmation(c)
		return
	}
	if s.form.Focus >= s.refundTile() {
		verb = "Go"
	}
	widget.Footer(c, s.Hint("Browse", input.Up, input.Left, input.Down, input.Right), s.Hint(verb, input.Accept), s.Hint("Close", input.Back))
}

func (s *shop) drawHeader(c *canvas.Canvas, line image.Rectangle) {
	c.Sprite(canvas.CutLeft(&line, 20), "icon/menu-shop")
	c.Flow(&line, canvas.Display.In(canvas.Gold), " SHOP  ")
	balance := words.Grouped(s.balance)
	c.Text(canvas.CutRight(&line, c.Measure(canvas.Display, balance)), canvas.Display.In(canvas.Gold), balance)
	c.Sprite(canvas.CutRight(&line, 24), "icon/coins")
	c.Text(line, canvas.Body.In(canvas.Muted), "Upgrades go with you into every run, as any class, and change only your hero.")
}

func tileParts(tile image.Rectangle) (icon, text image.Rectangle) {
	text = canvas.Centred(tile, tile.Dx()-2*widget.Gap, 36)
	icon = canvas.CutLeft(&text, 32)
	canvas.CutLeft(&text, widget.Gap)
	return icon, text
}

// picture is the ware at a multiple of a portrait's size, which is twice an icon's.
func (w *ware) picture(zoom int) canvas.Picture {
	if !w.isClass {
		zoom *= 2
	}
	return canvas.Picture{Name: w.icon, Zoom: zoom}
}

func (s *shop) drawTile(c *canvas.Canvas, i int) {
	w, box := &s.wares[i], s.tile(i)
	picture, name, price, affordable := w.picture(1), canvas.Bright, canvas.Gold, w.affordable(s.progress.Coins)
	if !affordable && !w.soldOut() {
		picture.Tint, name, price = canvas.Muted, canvas.Muted, canvas.Muted
	}
	switch {
	case i == s.form.Focus:
		widget.Tile(c, box, true)
		c.Corners(box.Inset(-2), canvas.Bright)
	case affordable:
		c.Plate(box, canvas.Mix(assets.Night[2], canvas.Amber, 0.12), canvas.Mix(canvas.Dark, canvas.Amber, 0.6))
	default:
		c.Plate(box, assets.Night[1], assets.Night[2])
	}
	icon, text := tileParts(box)
	c.Picture(icon, picture)
	c.Text(canvas.CutTop(&text, 12), canvas.Heading.In(name), w.name)
	gives := canvas.CutTop(&text, 11)
	if !w.isClass {
		drawPips(c, canvas.CutRight(&text, w.levels*pipWidth), w)
	}
	switch {
	case !w.soldOut():
		c.Text(gives, canvas.Body.In(canvas.Muted), w.each)
		widget.Figure(c, &text, "glyph/coin", canvas.Body.In(price), words.Grouped(w.price))
	case w.isClass:
		widget.Figure(c, &text, "glyph/check", canvas.Body.In(canvas.Good), "Yours")
	default:
		c.Text(gives, canvas.Body.In(canvas.Plain), w.now)
		widget.Figure(c, &text, "glyph/check", canvas.Body.In(canvas.Good), "Max")
	}
}

func drawPips(c *canvas.Canvas, line image.Rectangle, w *ware) {
	for i := range w.levels {
		pip := canvas.Centred(canvas.Column(line, i, w.levels, 0), line.Dx()/w.levels-1, 7)
		if i < w.level {
			c.Plate(pip, canvas.Gold, assets.Ember[0])
		} else {
			c.Plate(pip, canvas.Dark, canvas.Faint)
		}
	}
}
