package shop

import (
	"fmt"
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// drawItemDetail shows one ware at length.
func (s *screen) drawItemDetail(c *canvas.Canvas, box image.Rectangle, it *item) {
	drawDetailHeader(c, &box, it.picture(2), it.name, it.description)
	if !it.isClass {
		drawDetailRow(c, &box, "Level", fmt.Sprintf("%d of %d", it.level, it.maxLevel), canvas.Bright)
		drawDetailRow(c, &box, "Now", it.currentText, canvas.Bright)
		if !it.isMaxed() {
			drawDetailRow(c, &box, "Next level", it.nextText, canvas.Good)
		}
	}
	s.drawPrice(c, canvas.CutBottom(&box, 42), it)
}

// drawDetailHeader cuts its room off the top of a box.
func drawDetailHeader(c *canvas.Canvas, box *image.Rectangle, picture canvas.SpriteOptions, name, description string) {
	frame := canvas.CutTop(box, 82)
	c.DrawPlate(frame, canvas.Mix(canvas.Dark, canvas.Amber, 0.08), assets.Night[3])
	c.DrawSpriteWith(frame.Add(image.Pt(0, int(3*c.Pulse(2*fixed.Second))-1)), picture)
	c.DrawText(canvas.CutTop(box, 20), canvas.Heading.WithColor(canvas.Gold).Centered(), name)
	text := canvas.CutTop(box, 3*canvas.LineHeight)
	c.DrawParagraph(&text, canvas.Body.WithColor(canvas.Plain).Centered(), description)
	c.DrawDivider(canvas.CutTop(box, 7))
}

func drawDetailRow(c *canvas.Canvas, box *image.Rectangle, label, value string, ink color.RGBA) {
	line := canvas.CutTop(box, 13)
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), label)
	c.DrawText(line, canvas.Body.WithColor(ink).RightAligned(), value)
}

func (s *screen) drawPrice(c *canvas.Canvas, box image.Rectangle, it *item) {
	coins := s.progress.Coins
	if it.isMaxed() {
		widget.DrawCenteredIconLabel(c, box, "glyph/check", canvas.Heading.WithColor(canvas.Good), "All yours")
		return
	}
	widget.DrawCenteredIconLabel(c, canvas.CutTop(&box, 18), "glyph/coin", canvas.Heading.WithColor(canvas.Gold), words.WithCommas(it.price))
	if it.isAffordable(coins) {
		c.DrawText(canvas.CutTop(&box, 12), canvas.Body.WithColor(canvas.Good).Centered(), "Leaves you "+words.WithCommas(coins-it.price))
		return
	}
	c.DrawBar(canvas.CutTop(&box, 7), float64(coins)/float64(it.price), canvas.Amber)
	c.DrawText(box, canvas.Body.WithColor(canvas.Amber).Centered(), words.WithCommas(it.price-coins)+" more to earn")
}
