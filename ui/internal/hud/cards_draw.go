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
	dealDuration        = fixed.Second / 7
	autoPickWarningTime = 3 * fixed.Second
)

func (p *cardPicker) layout() cardLayout {
	if p.sharesView() {
		return newStackedCardLayout(p.corner, len(p.hero().Offer.Hand()))
	}
	return newCardLayout(p.Canvas.Bounds(), len(p.hero().Offer.Hand()), p.isWorldPaused())
}

// occupiedArea is the strip of the window that the cards take beside a fight. At other times it is empty.
func (p *cardPicker) occupiedArea() image.Rectangle {
	if !p.isVisible() || p.isWorldPaused() {
		return image.Rectangle{}
	}
	window := p.Canvas.Bounds()
	return canvas.CutBottom(&window, window.Max.Y-p.layout().options.Min.Y)
}

// keyPrompt is what takes a card. While the world waits, a pad's Accept follows the focus, and is shown
// on no other card.
func (p *cardPicker) keyPrompt(i int) string {
	key, accept := p.Keys.Prompt(input.NumberAction(i)), p.Keys.Prompt(input.Accept)
	switch {
	case !p.onPad || !p.isWorldPaused():
	case i == p.focus:
		return accept
	case key == accept:
		return ""
	}
	return key
}

func (p *cardPicker) draw() {
	if !p.isVisible() {
		return
	}
	c, layout := p.Canvas, p.layout()
	if p.isWorldPaused() {
		p.drawTitle(layout)
	} else {
		p.drawTimer(layout.status)
	}
	for i, option := range p.options() {
		p.drawOption(layout.optionBox(i), option)
	}
	for i, card := range p.hero().Offer.Hand() {
		c.Opacity = min(max(tickFraction(c.Now-p.dealtAt-fixed.Ticks(2*i), dealDuration), 0), 1)
		box := layout.cardBox(i).Add(image.Pt(0, int(12*(1-c.Opacity))))
		if i == p.focus && p.isWorldPaused() {
			box = box.Sub(image.Pt(0, 3))
		}
		inside := c.DrawPanel(box)
		if p.banishing {
			c.DrawOutline(box.Inset(1), canvas.Bad)
		}
		if i == p.focus {
			c.DrawOutline(box.Inset(1), canvas.Gold)
			c.DrawOutline(box, canvas.Mix(assets.Ember[0], canvas.Gold, c.Pulse(fixed.Second)))
		}
		if face, key := newCardFace(p.View.Confirmed, p.hero(), card), p.keyPrompt(i); p.isWorldPaused() {
			face.drawFull(c, inside, key)
		} else {
			face.drawCompact(c, box.Inset(5), key)
		}
	}
	c.Opacity = 1
}

func (p *cardPicker) title() (string, canvas.Style) {
	hero := p.hero()
	if p.banishing {
		return "BANISH WHICH?", canvas.Heading.WithColor(canvas.Bad)
	}
	return fmt.Sprintf("LEVEL %d!", hero.Level-hero.Offer.Pending+1), canvas.Heading.WithColor(canvas.Gold)
}

func (p *cardPicker) drawTitle(s cardLayout) {
	title, style := p.title()
	style.Font = canvas.Display
	p.Canvas.DrawText(s.title.Sub(image.Pt(0, 2)), style.Centered(), title)
	widget.DrawShadedHints(p.Canvas, s.status,
		widget.Hint{Key: p.Keys.Prompt(input.Left, input.Right), Label: "Choose"},
		widget.Hint{Key: p.Keys.Prompt(input.Accept), Label: "Take"})
}

// drawTimer shows how long there is until a card is picked for the player.
func (p *cardPicker) drawTimer(box image.Rectangle) {
	c, w, offer := p.Canvas, p.View.Confirmed, &p.hero().Offer
	c.DrawShade(box)
	box = box.Inset(4)
	title, style := p.title()
	c.DrawInline(&box, style, title)
	if offer.Pending > 1 {
		c.DrawInline(&box, canvas.Body.WithColor(canvas.Plain), fmt.Sprintf(" +%d more", offer.Pending-1))
	}
	canvas.CutLeft(&box, margin)
	clr := canvas.Amber
	if offer.AutoPickTimer < autoPickWarningTime*w.TicksPerFrame() {
		clr = canvas.Bad
	}
	c.DrawText(canvas.CutRight(&box, 16), canvas.Body.WithColor(clr).RightAligned(), fmt.Sprintf("%ds", w.RealSeconds(offer.AutoPickTimer)))
	c.DrawBar(box, tickFraction(offer.AutoPickTimer, w.Rules.Hero.Levels.AutoPick), clr)
}

func (p *cardPicker) drawOption(box image.Rectangle, o cardOption) {
	c := p.Canvas
	hint := widget.Hint{Key: p.Keys.Prompt(o.action), Label: o.label}
	if o.remaining != unlimited {
		hint.Label += fmt.Sprintf(" x%d", o.remaining)
	}
	if o.remaining == 0 {
		c.Opacity = 0.45
	}
	widget.DrawTile(c, box, p.banishing && o.action == input.Banish)
	widget.DrawHints(c, box, hint)
	c.Opacity = 1
}
