package hud

import (
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/elementcolor"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const (
	// Cards turn over one after another. They can be picked before they have.
	flipDuration = fixed.Second / 8
	flipStagger  = fixed.Second / 30
	// flareDuration is how long a ring spreads from a card that is better than usual.
	flareDuration       = fixed.Second / 2
	autoPickWarningTime = 3 * fixed.Second
)

// handTitle says what a hand is for.
type handTitle struct {
	text  string
	notes []string // alternatives, from the longest
	color color.RGBA
}

func (p *cardPicker) title(ctx context) handTitle {
	w, hero := ctx.View.Confirmed, ctx.ownHero()
	switch offer := &hero.Offer; {
	case p.banishing:
		return handTitle{text: i18n.T("cards.banish_title"), color: canvas.Bad}
	case offer.Hand == world.TalentHand:
		weapon := w.Rules.AutoWeapons[w.Rules.Perks[offer.Cards[0].Perk].Weapon.ID].Name
		return handTitle{i18n.Upper(i18n.Content(weapon)), []string{i18n.T("cards.talent_note")}, perkStyles[data.Talent].color}
	case offer.Hand == world.RelicHand:
		held := w.PerkCount(hero, data.Relic)
		notes := []string{i18n.T("cards.relics_held", held, data.RelicSlots), i18n.T("hud.fraction", held, data.RelicSlots)}
		return handTitle{i18n.T("cards.relic_title"), notes, perkStyles[data.Relic].color}
	case offer.Hand == world.ShrineHand:
		return shrineHandTitle(w, hero)
	case offer.IsEpic:
		return handTitle{text: i18n.T("cards.epic_title"), color: rarityStyles[world.Epic].color}
	}
	return levelUpTitle(hero)
}

// levelUpTitle names the level that earned the hand, if one did.
func levelUpTitle(hero *world.Hero) handTitle {
	waiting := max(hero.Offer.Pending-1, 0)
	title := handTitle{text: i18n.T("cards.title", max(hero.Level-waiting, 1)), color: canvas.Gold}
	if hero.Offer.PendingFree > 0 {
		title.text = i18n.T("cards.free_title")
	}
	if waiting > 0 {
		title.notes = []string{i18n.T("cards.more", waiting), ruletext.WithPlusSign(i18n.Number(waiting))}
	}
	return title
}

// draw puts the title at the start of a line, and cuts off the space that it used.
func (t handTitle) draw(c *canvas.Canvas, line *image.Rectangle, font canvas.Font) {
	c.DrawInline(line, font.WithColor(t.color), c.Shorten(canvas.Box(0, 0, line.Dx(), canvas.LineHeight), t.text))
	if canvas.CutLeft(line, min(margin, line.Dx())); len(t.notes) > 0 {
		note := c.FirstTextThatFits(canvas.Box(0, 0, line.Dx(), canvas.LineHeight), append(t.notes, "")...)
		c.DrawInline(line, canvas.Body.WithColor(canvas.Plain), note)
	}
}

func (p *cardPicker) draw(ctx context, f *drawSpace) {
	if len(p.faces) == 0 {
		return
	}
	c, title, opacity := ctx.Canvas, p.title(ctx), 1.0
	if ctx.sharesView() {
		opacity = ctx.panelOpacity(p.layout.cards[0].Union(p.layout.cards[len(p.faces)-1]))
		if ctx.ownHero().Offer.Hand != world.LevelUpHand || ctx.usesSideColumns() {
			c.MarkOverlay(p.layout.status.Union(p.layout.cards[len(p.faces)-1]))
		}
	}
	c.Opacity = opacity
	if p.layout.isModal() {
		c.DimWindow(0.55)
		width := c.TextWidth(canvas.Display, title.text)
		if len(title.notes) > 0 {
			if withNote := width + margin + c.TextWidth(canvas.Body, title.notes[0]); withNote <= p.layout.title.Dx() {
				width = withNote
			}
		}
		title.draw(c, new(canvas.Centered(p.layout.title, min(width, p.layout.title.Dx()), cardsTitleHeight).Sub(image.Pt(0, 3))), canvas.Display)
		widget.DrawShadedHints(c, p.layout.status, ctx.Hint("hint.choose", action.Left, action.Right), ctx.Hint("cards.take", action.Accept))
		f.notices = p.layout.below
		p.explainReactions(ctx, f)
	} else {
		line := p.layout.status
		if p.layout.showsOwner {
			c.Fill(line.Union(p.layout.cards[0]), canvas.Fade(canvas.Dark, 0.9)) // hides the minimap
			drawCardsOwner(ctx, &line)
		}
		drawAutoPickTimer(ctx, line, title)
	}
	p.drawOptions(ctx, opacity)
	for i := range p.faces {
		c.Opacity = opacity
		p.drawCard(ctx, i)
	}
}

// explainReactions says what the focused card's reactions do, since the card has room only for their names.
func (p *cardPicker) explainReactions(ctx context, f *drawSpace) {
	if p.focus < 0 || p.focus >= len(p.faces) {
		return
	}
	for _, r := range p.faces[p.focus].reactions {
		note := newBanner(ruletext.ElementIcon(r.with), elementcolor.Color(r.with), "cards.reaction_note", msg.Content(r.row.Name), msg.Content(r.row.Description))
		ctx.stackBanner(note, &f.notices, canvas.AlignCenter)
	}
}

func (p *cardPicker) drawOptions(ctx context, opacity float64) {
	c, boxes := ctx.Canvas, p.layout.options
	if ctx.sharesView() && len(boxes) > 0 {
		c.Darken(boxes[0].Union(boxes[len(boxes)-1]))
	}
	for i, o := range cardOptions(ctx.ownHero()) {
		if c.Opacity = opacity; o.remaining == 0 {
			c.Opacity *= 0.45
		}
		if i >= len(boxes) { // the hand has changed since it was laid out
			return
		}
		if !ctx.sharesView() {
			widget.DrawTile(c, boxes[i], p.banishing && o.action == action.Banish)
		}
		widget.DrawHints(c, boxes[i], o.hint(ctx))
	}
}

func (p *cardPicker) drawCard(ctx context, i int) {
	c, face, box, key := ctx.Canvas, &p.faces[i], p.layout.cards[i], p.keyPrompt(ctx, i)
	age := c.Now - p.dealtAt - fixed.Ticks(i)*flipStagger
	if i == p.focus && p.layout.isModal() {
		box = box.Sub(image.Pt(0, 3))
	}
	if turned := tickFraction(age, flipDuration); turned < 1 {
		c.Opacity *= turned
		box = canvas.Centered(box, 2+int(turned*float64(box.Dx()-2)), box.Dy()).Add(image.Pt(0, int(10*(1-turned))))
		c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, face.frameColor, 0.5), face.frameColor)
		return
	}
	switch {
	case ctx.sharesView():
		face.drawStacked(c, box, key, widget.SeatColor(c, ctx.Seat))
	case p.layout.isModal():
		face.drawFull(c, box, key)
	default:
		face.drawCompact(c, box, key)
	}
	if p.banishing {
		c.DrawOutline(box, canvas.Bad)
	}
	if i == p.focus {
		c.DrawOutline(box, canvas.Bright)
		c.DrawOutline(box.Inset(-1), canvas.Bright)
		c.DrawCorners(box.Inset(-3), canvas.Mix(canvas.Amber, canvas.Bright, c.Pulse(fixed.Second)))
	} else if p.layout.isModal() {
		c.Fill(box, canvas.Fade(canvas.Dark, 0.15))
	}
	if spread := tickFraction(age-flipDuration, flareDuration); spread < 1 && face.isSpecial() {
		c.DrawOutline(box.Inset(-int(8*spread)), canvas.Fade(face.frameColor, 0.49*(1-spread)))
	}
}

// keyPrompt is the key that takes a card. While the world is paused, a pad's Accept is shown only on the
// focused card.
func (p *cardPicker) keyPrompt(ctx context, i int) string {
	key, accept := cardPrompt(ctx, action.ForNumberKey(i)), ctx.Keys.Prompt(action.Accept)
	switch {
	case !p.onPad || !p.layout.isModal():
	case i == p.focus:
		return accept
	case key == accept:
		return ""
	}
	return key
}

// drawAutoPickTimer shows how long there is until a card is picked for the player.
func drawAutoPickTimer(ctx context, box image.Rectangle, title handTitle) {
	c, w, offer := ctx.Canvas, ctx.View.Confirmed, &ctx.ownHero().Offer
	c.Darken(box)
	box = canvas.Centered(box, box.Dx()-2*margin, canvas.LineHeight)
	clr, total := canvas.Amber, w.Rules.Hero.Levels.AutoPick
	if offer.AutoPickTimer < autoPickWarningTime*w.TicksPerFrame() {
		clr = canvas.Bad
	}
	if offer.Hand != world.LevelUpHand {
		total = w.Rules.Hero.Levels.PerkAutoPick
	}
	c.DrawText(canvas.CutRight(&box, 16), canvas.Body.WithColor(clr).RightAligned(), i18n.T("hud.seconds", w.RealSeconds(offer.AutoPickTimer)))
	title.draw(c, &box, canvas.Heading)
	if box.Dx() > 3*margin {
		canvas.CutLeft(&box, margin)
		c.DrawBar(box.Inset(1), tickFraction(offer.AutoPickTimer, total), clr)
	}
}
