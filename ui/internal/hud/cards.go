package hud

import (
	"log/slog"
	"slices"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	noChoice  = -1
	unlimited = -1

	// cardInputDelay is how long a new card offer ignores Accept and clicks, which may have been meant for the fight.
	cardInputDelay = fixed.Second / 4
	// cardReplyTimeout is how long the cards stay hidden after a pick. If the host hasn't applied the pick by then, it was lost.
	cardReplyTimeout = 2 * fixed.Second
)

// cardPicker offers the cards of a level-up, a talent, a relic or a shrine. It reads the confirmed world, so an offer is never rolled back.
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
	command   world.CommandKind
	label     msg.ID
	remaining int32 // or unlimited
}

// cardOptions lists those that apply to the hero's hand.
func cardOptions(hero *world.Hero) []cardOption {
	skip := msg.ID("cards.skip")
	if hero.Offer.Hand != world.LevelUpHand {
		skip = "cards.decline"
	}
	return slices.DeleteFunc([]cardOption{
		{action.Reroll, world.RerollCards, "cards.reroll", hero.RerollsLeft()},
		{action.Banish, world.BanishCard, "cards.banish", hero.BanishesLeft()},
		{action.Skip, world.SkipCards, skip, unlimited},
	}, func(o cardOption) bool { return !hero.Offer.Hand.Allows(o.command) })
}

// hint has no count in a shared view, which lacks the room.
func (o cardOption) hint(ctx context) widget.Hint {
	hint := widget.Hint{Key: cardPrompt(ctx, o.action), Label: i18n.T(o.label)}
	if o.remaining != unlimited && !ctx.sharesView() {
		hint.Label = i18n.T("cards.option_count", o.label, o.remaining)
	}
	return hint
}

func (p *cardPicker) update(ctx context, t *tick) {
	hero, now := ctx.ownHero(), ctx.Canvas.Now
	isOpen := hero.Offer.IsOpen() && !ctx.chestIsModal && !hero.SteppedAway
	if isOpen && (!p.dealt || hero.Offer.Serial != p.serial) {
		*p = cardPicker{serial: hero.Offer.Serial, dealt: true, dealtAt: now}
		playDealSound(ctx, &hero.Offer)
		slog.Debug("cards", "count", len(hero.Offer.DealtCards()), "hand", handNames[hero.Offer.Hand])
	}
	p.faces = p.faces[:0]
	if isOpen && now >= p.hiddenUntil {
		for i := range hero.Offer.DealtCards() {
			p.faces = append(p.faces, newCardFace(ctx.View.Confirmed, hero, i))
		}
		p.layout, p.onPad = layOutCards(ctx, p.faces), t.in.OnPad
		p.handleInput(ctx, t)
	}
	if len(p.faces) == 0 {
		p.layout = cardLayout{}
	}
	t.shared.cards = p.layout
}

// handNames are for the log.
var handNames = [...]string{world.LevelUpHand: "level-up", world.TalentHand: "talent", world.RelicHand: "relic", world.ShrineHand: "shrine"}

// playDealSound announces a hand that is better than usual.
func playDealSound(ctx context, offer *world.Offer) {
	switch best := slices.Max(offer.Rarities[:]); {
	case offer.Hand == world.RelicHand || offer.Hand == world.ShrineHand:
		ctx.Sounds.Play(cue.RelicOffer)
	case best == world.Epic:
		ctx.Sounds.Play(cue.EpicCard)
	case best == world.Rare || offer.Hand == world.TalentHand:
		ctx.Sounds.Play(cue.RareCard)
	}
}

func (p *cardPicker) handleInput(ctx context, t *tick) {
	in, acceptsInput := t.in, ctx.Canvas.Now >= p.dealtAt+cardInputDelay
	_, numbered := in.Pressed.LowestNumber(action.NumberCount)
	if p.layout.isModal() || numbered || in.Clicked(p.layout.area) || in.Pressed&action.CardOptionActions != 0 {
		t.pressesTaken = true
	}
	p.moveFocus(ctx, in, acceptsInput)
	if !acceptsInput && ctx.ownHero().Offer.Hand != world.LevelUpHand {
		return // a press that was meant for the level-up before it must not decide a talent or a relic
	}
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
