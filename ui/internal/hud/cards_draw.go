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
	dealTime = fixed.Second / 7
	hurry    = 3 * fixed.Second
)

func (k *cards) spread() spread {
	if k.sharesView() {
		return stackOver(k.corner, len(k.holder().Offer.Hand()))
	}
	return spreadOf(k.Canvas.Bounds(), len(k.holder().Offer.Hand()), k.atLeisure())
}

// shelf is the strip of the window that the cards take beside a fight. At other times it is empty.
func (k *cards) shelf() image.Rectangle {
	if !k.showing() || k.atLeisure() {
		return image.Rectangle{}
	}
	window := k.Canvas.Bounds()
	return canvas.CutBottom(&window, window.Max.Y-k.spread().options.Min.Y)
}

// keyOf is what takes a card. While the world waits, a pad's Accept follows the focus, and is shown
// on no other card.
func (k *cards) keyOf(i int) string {
	key, accept := k.Keys.Prompt(input.Number(i)), k.Keys.Prompt(input.Accept)
	switch {
	case !k.onPad || !k.atLeisure():
	case i == k.focus:
		return accept
	case key == accept:
		return ""
	}
	return key
}

func (k *cards) draw() {
	if !k.showing() {
		return
	}
	c, spread := k.Canvas, k.spread()
	if k.atLeisure() {
		k.drawTitle(spread)
	} else {
		k.drawTimer(spread.status)
	}
	for i, option := range k.options() {
		k.drawOption(spread.option(i), option)
	}
	for i, card := range k.holder().Offer.Hand() {
		c.Opacity = min(max(shareOf(c.Now-k.since-fixed.Ticks(2*i), dealTime), 0), 1)
		box := spread.card(i).Add(image.Pt(0, int(12*(1-c.Opacity))))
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
		if face, key := faceOf(k.View.Confirmed, k.holder(), card), k.keyOf(i); k.atLeisure() {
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

func (k *cards) drawTitle(s spread) {
	title, style := k.title()
	style.Font = canvas.Display
	k.Canvas.Text(s.title.Sub(image.Pt(0, 2)), style.Centred(), title)
	widget.ShadedHints(k.Canvas, s.status,
		widget.Hint{Key: k.Keys.Prompt(input.Left, input.Right), Does: "Choose"},
		widget.Hint{Key: k.Keys.Prompt(input.Accept), Does: "Take"})
}

// drawTimer shows how long there is until a card is picked for the player.
func (k *cards) drawTimer(box image.Rectangle) {
	c, w, offer := k.Canvas, k.View.Confirmed, &k.holder().Offer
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
	c.Text(canvas.CutRight(&box, 16), canvas.Body.In(ink).Right(), fmt.Sprintf("%ds", w.SecondsLeft(offer.Left)))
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
