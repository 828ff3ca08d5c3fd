package hud

import (
	"fmt"
	"image"

	"altair/assets"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	cardWidth    = 148
	cardGap      = 6
	tallCard     = 200
	lowCard      = 64
	optionWidth  = 66
	optionHeight = 15
	dealTime     = fixed.Second / 7
	hurry        = 3 * fixed.Second
)

// rowBox is where the cards lie: in the middle while the world waits, and otherwise below the hero.
func (k *cards) rowBox() image.Rectangle {
	window := k.Canvas.Bounds()
	width := len(k.holder().Offer.Hand())*(cardWidth+cardGap) - cardGap
	if k.atLeisure() {
		return canvas.Centred(window, width, tallCard).Sub(image.Pt(0, 6))
	}
	return canvas.Box(canvas.Centre(window).X-width/2, footBox(window).Min.Y-lowCard, width, lowCard)
}

// shelf is the strip of the window that the cards take beside a fight. At other times it is empty.
func (k *cards) shelf() image.Rectangle {
	if !k.showing() || k.atLeisure() {
		return image.Rectangle{}
	}
	window := k.Canvas.Bounds()
	return canvas.CutBottom(&window, window.Max.Y-k.optionBox(0).Min.Y)
}

func (k *cards) cardBox(i int) image.Rectangle {
	return canvas.Column(k.rowBox(), i, len(k.holder().Offer.Hand()), cardGap)
}

func (k *cards) optionBox(i int) image.Rectangle {
	const count, width = 3, 3 * optionWidth
	row := k.rowBox()
	line := canvas.Box(max(row.Max.X, canvas.Centre(row).X+width)-width, row.Min.Y-optionHeight-2, width, optionHeight)
	if k.atLeisure() {
		line = canvas.Box(canvas.Centre(row).X-width/2, row.Max.Y+8, width, optionHeight)
	}
	return canvas.Column(line, i, count, 2)
}

func (k *cards) draw() {
	if !k.showing() {
		return
	}
	c := k.Canvas
	if k.atLeisure() {
		k.drawBackdrop()
	} else {
		k.drawTimer()
	}
	for i, option := range k.options() {
		k.drawOption(k.optionBox(i), option)
	}
	for i, card := range k.holder().Offer.Hand() {
		c.Opacity = min(max(shareOf(c.Now-k.since-fixed.Ticks(2*i), dealTime), 0), 1)
		box := k.cardBox(i).Add(image.Pt(0, int(12*(1-c.Opacity))))
		if i == k.focus && k.atLeisure() {
			box = box.Sub(image.Pt(0, 3))
		}
		inside := c.Panel(box)
		if k.banishing {
			c.Outline(box.Inset(1), canvas.Bad)
		}
		if i == k.focus {
			c.Outline(box.Inset(1), canvas.Gold)
			c.Outline(box, canvas.Mix(assets.Ember[0], canvas.Gold, c.Pulse(fixed.Second)))
		}
		if face, key := faceOf(k.View.Confirmed, k.holder(), card), k.Keys.Prompt(input.Number(i)); k.atLeisure() {
			face.drawTall(c, inside, key)
		} else {
			face.drawLow(c, box.Inset(5), key)
		}
	}
	c.Opacity = 1
}

func (k *cards) title() (string, canvas.Style) {
	hero := k.holder()
	if k.banishing {
		return "BANISH WHICH?", canvas.Heading.In(canvas.Bad)
	}
	return fmt.Sprintf("LEVEL %d!", hero.Level-hero.Offer.Pending+1), canvas.Heading.In(canvas.Gold)
}

func (k *cards) drawBackdrop() {
	c, row := k.Canvas, k.rowBox()
	room := c.Bounds()
	c.Fill(room, canvas.Fade(canvas.Dark, 0.55))
	title, style := k.title()
	style.Font = canvas.Display
	c.Text(canvas.Box(0, row.Min.Y-30, room.Dx(), 20), style.Centred(), title)
	widget.Hints(c, canvas.Box(0, k.optionBox(0).Max.Y+3, room.Dx(), 13),
		widget.Hint{Key: k.Keys.Prompt(input.Left, input.Right), Does: "Choose"},
		widget.Hint{Key: k.Keys.Prompt(input.Accept), Does: "Take"})
}

// drawTimer shows how long there is until a card is picked for the player.
func (k *cards) drawTimer() {
	c, w, offer := k.Canvas, k.View.Confirmed, &k.holder().Offer
	options := k.optionBox(0)
	box := image.Rect(min(k.rowBox().Min.X, options.Min.X-3*optionWidth), options.Min.Y, options.Min.X-cardGap, options.Max.Y)
	c.Shade(box)
	box = box.Inset(4)
	title, style := k.title()
	c.Flow(&box, style, title)
	if offer.Pending > 1 {
		c.Flow(&box, canvas.Body.In(canvas.Plain), fmt.Sprintf(" +%d more", offer.Pending-1))
	}
	canvas.CutLeft(&box, margin)
	ink := canvas.Amber
	if offer.Left < hurry*w.Pace() {
		ink = canvas.Bad
	}
	c.Text(canvas.CutRight(&box, 16), canvas.Body.In(ink).Right(), fmt.Sprintf("%ds", secondsLeft(w, offer.Left)))
	c.Bar(box, shareOf(offer.Left, w.Rules.Hero.Levels.AutoPick), ink)
}

func (k *cards) drawOption(box image.Rectangle, o option) {
	c := k.Canvas
	hint := widget.Hint{Key: k.Keys.Prompt(o.action), Does: o.label}
	if o.left != unlimited {
		hint.Does += fmt.Sprintf(" x%d", o.left)
	}
	if o.left == 0 {
		c.Opacity = 0.45
	}
	widget.Tile(c, box, k.banishing && o.action == input.Banish)
	widget.Hints(c, box, hint)
	c.Opacity = 1
}
