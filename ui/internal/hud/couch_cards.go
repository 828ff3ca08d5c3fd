package hud

import (
	"image"
	"strings"

	"altair/assets"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const stackedCard = 22

// stackOver is a hand as a column over a player's corner, which leaves the middle of the view clear.
func stackOver(corner image.Rectangle, count int) spread {
	s, room := spread{count: count, stacked: true}, image.Rect(corner.Min.X, 0, corner.Max.X, corner.Min.Y-1)
	s.row = canvas.CutBottom(&room, count*stackedCard)
	s.options = canvas.CutBottom(&room, 13)
	s.status = canvas.CutBottom(&room, optionHeight)
	return s
}

func (k *cards) drawStack(opacity float64) {
	if !k.showing() {
		return
	}
	c, spread := k.Canvas, k.spread()
	c.Opacity = opacity
	k.drawTimer(spread.status)
	c.Shade(spread.options)
	for i, option := range k.options() {
		if c.Opacity = opacity; option.left == 0 {
			c.Opacity *= 0.45
		}
		widget.Hints(c, spread.option(i), widget.Hint{Key: k.Keys.Prompt(option.action), Does: option.label})
	}
	for i, card := range k.holder().Offer.Hand() {
		c.Opacity = opacity * min(max(shareOf(c.Now-k.since, dealTime), 0), 1)
		rim := canvas.Mix(canvas.Dark, widget.SeatInk(c, k.Seat), 0.6)
		if k.banishing {
			rim = canvas.Bad
		} else if i == k.focus {
			rim = canvas.Gold
		}
		c.Plate(spread.card(i), canvas.Fade(assets.Night[1], 0.94), rim)
		face := faceOf(k.View.Confirmed, k.holder(), card)
		face.drawSlim(c, spread.card(i).Inset(1), k.keyOf(i))
	}
	c.Opacity = 1
}

// drawSlim is a card in two lines.
func (f *cardFace) drawSlim(c *canvas.Canvas, box image.Rectangle, key string) {
	f.drawIcon(c, canvas.CutLeft(&box, box.Dy()), 1)
	canvas.CutLeft(&box, 3)
	canvas.CutRight(&box, 2)
	drawKey(c, &box, key, canvas.CutRight)
	canvas.CutRight(&box, 2)
	title := canvas.CutTop(&box, box.Dy()/2)
	rank, rankInk := f.rank()
	c.Flow(&title, canvas.Body.In(canvas.Bright), f.Name+" ")
	c.Text(title, canvas.Body.In(rankInk), rank)
	c.Text(box, canvas.Body.In(canvas.Good), strings.Join(f.changes, ", "))
}
