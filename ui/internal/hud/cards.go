package hud

import (
	"image"
	"image/color"
	"log/slog"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const (
	noChoice  = -1
	unlimited = -1

	// cardInputDelay is how long a new card offer ignores Accept and clicks, which may have been meant for the fight.
	cardInputDelay = fixed.Second / 4
	// cardReplyTimeout is how long the cards stay hidden after a pick. If the host hasn't applied the pick by then, it was lost.
	cardReplyTimeout    = 2 * fixed.Second
	dealDuration        = fixed.Second / 7
	autoPickWarningTime = 3 * fixed.Second
)

// cardPicker offers the level-up cards. It reads the confirmed world, so an offer is never rolled back.
type cardPicker struct {
	serial      uint32 // of the latest offer
	dealt       bool
	dealtAt     fixed.Ticks
	hiddenUntil fixed.Ticks // while a choice is on its way to the host
	faces       []cardFace  // empty while hidden
	layout      cardLayout
	focus       int // while the fight goes on, noChoice unless the pointer is on a card
	banishing   bool
	onPad       bool
}

// cardOption is an alternative to taking a card, such as a reroll.
type cardOption struct {
	action    action.Action
	label     msg.ID
	remaining int32 // or unlimited
}

func cardOptions(hero *world.Hero) []cardOption {
	return []cardOption{
		{action.Reroll, "cards.reroll", hero.RerollsLeft()},
		{action.Banish, "cards.banish", hero.BanishesLeft()},
		{action.Skip, "cards.skip", unlimited},
	}
}

func (p *cardPicker) update(ctx context, t *tick) {
	hero, now := ctx.ownHero(), ctx.Canvas.Now
	if hero.Offer.IsOpen() && (!p.dealt || hero.Offer.Serial != p.serial) {
		*p = cardPicker{serial: hero.Offer.Serial, dealt: true, dealtAt: now}
		slog.Debug("cards", "count", len(hero.Offer.DealtCards()))
	}
	p.faces = p.faces[:0]
	if hero.Offer.IsOpen() && now >= p.hiddenUntil {
		for _, card := range hero.Offer.DealtCards() {
			p.faces = append(p.faces, newCardFace(ctx.View.Confirmed, hero, card))
		}
		p.layout, p.onPad = layOutCards(ctx, p.faces), t.in.OnPad
		p.handleInput(ctx, t)
	}
	if len(p.faces) == 0 {
		p.layout = cardLayout{}
	}
	t.shared.cards = p.layout
}

func (p *cardPicker) handleInput(ctx context, t *tick) {
	in, acceptsInput := t.in, ctx.Canvas.Now >= p.dealtAt+cardInputDelay
	_, numbered := in.Pressed.LowestNumber(action.NumberCount)
	if p.layout.isModal() || numbered || in.Clicked(p.layout.area) || in.Pressed&action.SetOf(action.Reroll, action.Banish, action.Skip) != 0 {
		t.pressesTaken = true
	}
	p.moveFocus(ctx, in, acceptsInput)
	if index, chosen := p.chosenCard(in, acceptsInput); chosen {
		p.chooseCard(ctx, index)
		return
	}
	for i, option := range cardOptions(ctx.ownHero()) {
		if in.Pressed.Has(option.action) || acceptsInput && in.Clicked(p.layout.options[i]) {
			p.useOption(ctx, option)
			return
		}
	}
}

func (p *cardPicker) moveFocus(ctx context, in *input.State, acceptsInput bool) {
	before := p.focus
	switch {
	case !p.layout.isModal():
		p.focus = noChoice
	case acceptsInput:
		p.focus = widget.Cycle(max(p.focus, 0), in.Pressed.Axis(action.Left, action.Right), len(p.faces))
	}
	if i := slices.IndexFunc(p.layout.cards, in.Hovered); i >= 0 && (in.PointerMoved || !p.layout.isModal()) {
		p.focus = i
	}
	if p.focus != before && p.focus != noChoice {
		ctx.Sounds.Play(cue.Move)
	}
}

// chosenCard uses only new presses, so a key that was already held picks nothing. While the world is paused Accept takes
// priority, since on a pad it shares a button with a card.
func (p *cardPicker) chosenCard(in *input.State, acceptsInput bool) (index int, chosen bool) {
	if p.layout.isModal() && in.Pressed.Has(action.Accept) {
		return p.focus, acceptsInput
	}
	if index, chosen = in.Pressed.LowestNumber(len(p.faces)); chosen || !acceptsInput {
		return index, chosen
	}
	index = slices.IndexFunc(p.layout.cards, in.Clicked)
	return index, index >= 0
}

func (p *cardPicker) chooseCard(ctx context, index int) {
	switch {
	case !p.banishing:
		p.sendChoice(ctx, world.PickCard, index, cue.Pick)
	case ctx.ownHero().Offer.Cards[index].Kind == world.CoinCard:
		ctx.Sounds.Play(cue.Error)
	default:
		p.sendChoice(ctx, world.BanishCard, index, cue.Back)
	}
}

func (p *cardPicker) useOption(ctx context, o cardOption) {
	switch {
	case o.remaining == 0:
		ctx.Sounds.Play(cue.Error)
	case o.action == action.Reroll:
		p.sendChoice(ctx, world.RerollCards, 0, cue.Accept)
	case o.action == action.Skip:
		p.sendChoice(ctx, world.SkipCards, 0, cue.Back)
	default:
		p.banishing = !p.banishing
		ctx.Sounds.Play(cue.Move)
	}
}

func (p *cardPicker) sendChoice(ctx context, kind world.CommandKind, index int, sound cue.Name) {
	ctx.Send(world.Command{Kind: kind, Serial: p.serial, Value: uint8(index)})
	ctx.Sounds.Play(sound)
	p.hiddenUntil, p.faces = ctx.Canvas.Now+cardReplyTimeout, nil
}

func (p *cardPicker) draw(ctx context, f *drawSpace) {
	if len(p.faces) == 0 {
		return
	}
	c, hero, opacity := ctx.Canvas, ctx.ownHero(), 1.0
	title, clr := i18n.T("cards.title", hero.Level-hero.Offer.Pending+1), canvas.Gold
	if p.banishing {
		title, clr = i18n.T("cards.banish_title"), canvas.Bad
	}
	if ctx.sharesView() {
		opacity = ctx.panelOpacity(p.layout.cards[0].Union(p.layout.cards[len(p.faces)-1]))
	}
	c.Opacity = opacity
	if p.layout.isModal() {
		c.DimWindow(0.55)
		c.DrawText(p.layout.title.Sub(image.Pt(0, 2)), canvas.Display.WithColor(clr).Centered(), title)
		widget.DrawShadedHints(c, p.layout.status, ctx.Hint("hint.choose", action.Left, action.Right), ctx.Hint("cards.take", action.Accept))
		f.notices = p.layout.below
	} else {
		drawAutoPickTimer(ctx, p.layout.status, title, clr)
	}
	p.drawOptions(ctx, opacity)
	for i := range p.faces {
		p.drawCard(ctx, i, opacity)
	}
}

func (p *cardPicker) drawOptions(ctx context, opacity float64) {
	c, boxes := ctx.Canvas, p.layout.options
	if ctx.sharesView() {
		c.Darken(boxes[0].Union(boxes[len(boxes)-1]))
	}
	for i, o := range cardOptions(ctx.ownHero()) {
		if c.Opacity = opacity; o.remaining == 0 {
			c.Opacity *= 0.45
		}
		hint := ctx.Hint(o.label, o.action)
		if !ctx.sharesView() {
			widget.DrawTile(c, boxes[i], p.banishing && o.action == action.Banish)
			if o.remaining != unlimited {
				hint.Label = i18n.T("cards.option_count", o.label, o.remaining)
			}
		}
		widget.DrawHints(c, boxes[i], hint)
	}
}

func (p *cardPicker) drawCard(ctx context, i int, opacity float64) {
	c, face, box, key := ctx.Canvas, p.faces[i], p.layout.cards[i], p.keyPrompt(ctx, i)
	if ctx.sharesView() {
		border := canvas.Mix(canvas.Dark, widget.SeatColor(c, ctx.Seat), 0.6)
		if p.banishing {
			border = canvas.Bad
		} else if i == p.focus {
			border = canvas.Gold
		}
		c.Opacity = opacity * tickFraction(c.Now-p.dealtAt, dealDuration)
		c.DrawRaisedTile(box, canvas.Fade(assets.Night[1], 0.94), border)
		face.drawStacked(c, box, key)
		return
	}
	c.Opacity = tickFraction(c.Now-p.dealtAt-fixed.Ticks(2*i), dealDuration)
	if box = box.Add(image.Pt(0, int(12*(1-c.Opacity)))); i == p.focus && p.layout.isModal() {
		box = box.Sub(image.Pt(0, 3))
	}
	inside := c.DrawPanel(box)
	if i == p.focus {
		c.DrawOutline(box.Inset(1), canvas.Gold)
		c.DrawOutline(box, canvas.Mix(assets.Ember[0], canvas.Gold, c.Pulse(fixed.Second)))
	} else if p.banishing {
		c.DrawOutline(box.Inset(1), canvas.Bad)
	}
	if p.layout.isModal() {
		face.drawFull(c, inside, key)
	} else {
		face.drawCompact(c, box.Inset(compactCardPadding), key)
	}
}

// keyPrompt is the key that takes a card. While the world is paused, a pad's Accept is shown only on the
// focused card.
func (p *cardPicker) keyPrompt(ctx context, i int) string {
	key, accept := ctx.Keys.Prompt(action.ForNumberKey(i)), ctx.Keys.Prompt(action.Accept)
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
func drawAutoPickTimer(ctx context, box image.Rectangle, title string, titleColor color.RGBA) {
	c, w, offer := ctx.Canvas, ctx.View.Confirmed, &ctx.ownHero().Offer
	c.Darken(box)
	box = box.Inset(4)
	clr := canvas.Amber
	if offer.AutoPickTimer < autoPickWarningTime*w.TicksPerFrame() {
		clr = canvas.Bad
	}
	c.DrawText(canvas.CutRight(&box, 16), canvas.Body.WithColor(clr).RightAligned(), i18n.T("hud.seconds", w.RealSeconds(offer.AutoPickTimer)))
	c.DrawInline(&box, canvas.Heading.WithColor(titleColor), title)
	if offer.Pending > 1 {
		more := c.FirstTextThatFits(box, " "+i18n.T("cards.more", offer.Pending-1), " "+ruletext.WithPlusSign(i18n.Number(offer.Pending-1)), "")
		c.DrawInline(&box, canvas.Body.WithColor(canvas.Plain), more)
	}
	canvas.CutLeft(&box, margin)
	if !box.Empty() {
		c.DrawBar(box, tickFraction(offer.AutoPickTimer, w.Rules.Hero.Levels.AutoPick), clr)
	}
}
