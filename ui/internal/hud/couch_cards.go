package hud

import (
	"image"
	"strings"

	"altair/assets"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const stackedCardHeight = 22

// newStackedCardLayout is a hand as a column over a player's corner, which leaves the middle of the view clear.
func newStackedCardLayout(corner image.Rectangle, count int) cardLayout {
	s, area := cardLayout{count: count, stacked: true}, image.Rect(corner.Min.X, 0, corner.Max.X, corner.Min.Y-1)
	s.row = canvas.CutBottom(&area, count*stackedCardHeight)
	s.options = canvas.CutBottom(&area, 13)
	s.status = canvas.CutBottom(&area, optionHeight)
	return s
}

func (p *cardPicker) drawStacked(opacity float64) {
	if !p.isVisible() {
		return
	}
	c, layout := p.Canvas, p.layout()
	c.Opacity = opacity
	p.drawTimer(layout.status)
	c.DrawShade(layout.options)
	for i, option := range p.options() {
		if c.Opacity = opacity; option.remaining == 0 {
			c.Opacity *= 0.45
		}
		widget.DrawHints(c, layout.optionBox(i), widget.Hint{Key: p.Keys.Prompt(option.action), Label: option.label})
	}
	for i, card := range p.hero().Offer.Hand() {
		c.Opacity = opacity * min(max(tickFraction(c.Now-p.dealtAt, dealDuration), 0), 1)
		border := canvas.Mix(canvas.Dark, widget.SeatColor(c, p.Seat), 0.6)
		if p.banishing {
			border = canvas.Bad
		} else if i == p.focus {
			border = canvas.Gold
		}
		c.DrawPlate(layout.cardBox(i), canvas.Fade(assets.Night[1], 0.94), border)
		face := newCardFace(p.View.Confirmed, p.hero(), card)
		face.drawStacked(c, layout.cardBox(i).Inset(1), p.keyPrompt(i))
	}
	c.Opacity = 1
}

// drawStacked is a card in two lines.
func (f *cardFace) drawStacked(c *canvas.Canvas, box image.Rectangle, key string) {
	f.drawIcon(c, canvas.CutLeft(&box, box.Dy()), 1)
	canvas.CutLeft(&box, 3)
	canvas.CutRight(&box, 2)
	drawCardKey(c, &box, key, canvas.CutRight)
	canvas.CutRight(&box, 2)
	title := canvas.CutTop(&box, box.Dy()/2)
	label, labelColor := f.levelLabel()
	c.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), f.Name+" ")
	c.DrawText(title, canvas.Body.WithColor(labelColor), label)
	c.DrawText(box, canvas.Body.WithColor(canvas.Good), strings.Join(f.changes, ", "))
}
