package hud

import (
	"log/slog"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	// cardInputDelay is how long a new hand ignores Accept and clicks, which may have been meant for the fight.
	cardInputDelay = fixed.Second / 4
	// cardReplyTimeout is how long a choice hides its hand. If the host has not taken it by then, it is lost.
	cardReplyTimeout = 2 * fixed.Second
)

// cardPicker is the choice at a level-up. It reads the confirmed world, so a hand is never taken back.
type cardPicker struct {
	*Player
	serial      uint32      // of the hand that was last dealt
	dealt       bool        // there has been one
	dealtAt     fixed.Ticks // when it was dealt
	hiddenUntil fixed.Ticks // while a choice is on its way to the host
	focus       int         // noChoice, beside a fight, unless the pointer is on a card
	banishing   bool
	onPad       bool
}

// cardOption is something to do with a hand other than take a card.
type cardOption struct {
	action    input.Action
	label     string
	remaining int32 // or unlimited
}

const unlimited = -1

func (p *cardPicker) hero() *world.Hero { return &p.View.Confirmed.Heroes[p.Seat] }

func (p *cardPicker) isVisible() bool {
	return p.dealt && p.Canvas.Now >= p.hiddenUntil && p.hero().Offer.IsOpen()
}

// isWorldPaused reports whether the world waits for the choice.
func (p *cardPicker) isWorldPaused() bool {
	return p.View.Confirmed.HumanSeats().Count() == 1 && p.View.Confirmed.IsPaused()
}

func (p *cardPicker) options() [optionCount]cardOption {
	return [...]cardOption{
		{input.Reroll, "Reroll", p.hero().RerollsLeft()},
		{input.Banish, "Banish", p.hero().BanishesLeft()},
		{input.Skip, "Skip", unlimited},
	}
}

// consumesInput reports whether this tick's presses are for the cards, whose keys the arms may share.
func (p *cardPicker) consumesInput(in *input.State) bool {
	if !p.isVisible() {
		return false
	}
	_, numbered := in.Pressed.LowestNumber(input.NumberCount)
	return p.isWorldPaused() || numbered || in.Clicked(p.occupiedArea()) || in.Pressed&input.SetOf(input.Reroll, input.Banish, input.Skip) != 0
}

func (p *cardPicker) update(in *input.State) {
	offer := &p.hero().Offer
	if offer.IsOpen() && (!p.dealt || offer.Serial != p.serial) {
		*p = cardPicker{Player: p.Player, serial: offer.Serial, dealt: true, dealtAt: p.Canvas.Now}
		slog.Debug("cards", "count", len(offer.Hand()))
	}
	if !p.isVisible() {
		return
	}
	p.onPad = in.OnPad
	acceptsInput := p.Canvas.Now >= p.dealtAt+cardInputDelay
	p.moveFocus(in, acceptsInput)
	if index, chosen := p.chosenCard(in, acceptsInput); chosen {
		p.chooseCard(index)
		return
	}
	for i, option := range p.options() {
		if in.Pressed.Has(option.action) || acceptsInput && in.Clicked(p.layout().optionBox(i)) {
			p.useOption(option)
			return
		}
	}
}

func (p *cardPicker) moveFocus(in *input.State, acceptsInput bool) {
	count, before := len(p.hero().Offer.Hand()), p.focus
	switch {
	case !p.isWorldPaused():
		p.focus = noChoice
	case acceptsInput:
		p.focus = widget.Cycle(max(p.focus, 0), in.Pressed.Axis(input.Left, input.Right), count)
	}
	for i := range count {
		if in.Hovered(p.layout().cardBox(i)) && (in.PointerMoved || !p.isWorldPaused()) {
			p.focus = i
		}
	}
	if p.focus != before && p.focus != noChoice {
		p.Sounds.Play(cue.Move)
	}
}

// chosenCard goes by presses alone, so a key that was already held picks nothing. While the world
// waits Accept comes first, since on a pad it shares a button with a card.
func (p *cardPicker) chosenCard(in *input.State, acceptsInput bool) (index int, chosen bool) {
	count := len(p.hero().Offer.Hand())
	if p.isWorldPaused() && in.Pressed.Has(input.Accept) {
		return p.focus, acceptsInput
	}
	if index, chosen = in.Pressed.LowestNumber(count); chosen || !acceptsInput {
		return index, chosen
	}
	for i := range count {
		if in.Clicked(p.layout().cardBox(i)) {
			return i, true
		}
	}
	return 0, false
}

func (p *cardPicker) chooseCard(index int) {
	switch {
	case !p.banishing:
		p.sendChoice(world.PickCard, index, cue.Pick)
	case p.hero().Offer.Cards[index].Kind == world.CoinCard:
		p.Sounds.Play(cue.Error)
	default:
		p.sendChoice(world.BanishCard, index, cue.Back)
	}
}

func (p *cardPicker) useOption(o cardOption) {
	switch {
	case o.remaining == 0:
		p.Sounds.Play(cue.Error)
	case o.action == input.Reroll:
		p.sendChoice(world.RerollCards, 0, cue.Accept)
	case o.action == input.Skip:
		p.sendChoice(world.SkipCards, 0, cue.Back)
	default:
		p.banishing = !p.banishing
		p.Sounds.Play(cue.Move)
	}
}

func (p *cardPicker) sendChoice(kind world.CommandKind, index int, sound cue.Name) {
	p.Send(world.Command{Kind: kind, Serial: p.serial, Value: uint8(index)})
	p.Sounds.Play(sound)
	p.hiddenUntil = p.Canvas.Now + cardReplyTimeout
}
