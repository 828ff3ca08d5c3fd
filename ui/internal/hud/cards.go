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
	// settle is how long a new hand ignores Accept and clicks, which may have been meant for the fight.
	settle = fixed.Second / 4
	// answerWithin is how long a choice hides its hand. If the host has not taken it by then, it is lost.
	answerWithin = 2 * fixed.Second
)

// cards is the choice at a level-up. It reads the confirmed world, so a hand is never taken back.
type cards struct {
	*Player
	serial      uint32      // of the hand that was last dealt
	dealt       bool        // there has been one
	since       fixed.Ticks // when it was dealt
	hiddenUntil fixed.Ticks // while a choice is on its way to the host
	focus       int         // noChoice, beside a fight, unless the pointer is on a card
	banishing   bool
	onPad       bool
}

// option is something to do with a hand other than take a card.
type option struct {
	action input.Action
	label  string
	left   int32 // or unlimited
}

const unlimited = -1

func (k *cards) holder() *world.Hero { return &k.View.Confirmed.Heroes[k.Seat] }

func (k *cards) showing() bool {
	return k.dealt && k.Canvas.Now >= k.hiddenUntil && k.holder().Offer.Open()
}

// atLeisure reports whether the world waits for the choice.
func (k *cards) atLeisure() bool {
	return k.View.Confirmed.Humans().Count() == 1 && k.View.Confirmed.Stopped()
}

func (k *cards) options() [optionCount]option {
	return [...]option{
		{input.Reroll, "Reroll", k.holder().RerollsLeft()},
		{input.Banish, "Banish", k.holder().BanishesLeft()},
		{input.Skip, "Skip", unlimited},
	}
}

// takes reports whether this tick's presses are for the cards, whose keys the arms may share.
func (k *cards) takes(in *input.State) bool {
	if !k.showing() {
		return false
	}
	_, numbered := in.Pressed.Number(input.Numbers)
	return k.atLeisure() || numbered || in.Clicked(k.shelf()) || in.Pressed&input.Of(input.Reroll, input.Banish, input.Skip) != 0
}

func (k *cards) update(in *input.State) {
	offer := &k.holder().Offer
	if offer.Open() && (!k.dealt || offer.Serial != k.serial) {
		*k = cards{Player: k.Player, serial: offer.Serial, dealt: true, since: k.Canvas.Now}
		slog.Debug("cards", "count", len(offer.Hand()))
	}
	if !k.showing() {
		return
	}
	k.onPad = in.OnPad
	settled := k.Canvas.Now >= k.since+settle
	k.moveFocus(in, settled)
	if place, chosen := k.chosenCard(in, settled); chosen {
		k.choose(place)
		return
	}
	for i, option := range k.options() {
		if in.Pressed.Has(option.action) || settled && in.Clicked(k.spread().option(i)) {
			k.use(option)
			return
		}
	}
}

func (k *cards) moveFocus(in *input.State, settled bool) {
	count, before := len(k.holder().Offer.Hand()), k.focus
	switch {
	case !k.atLeisure():
		k.focus = noChoice
	case settled:
		k.focus = widget.Cycle(max(k.focus, 0), in.Pressed.Axis(input.Left, input.Right), count)
	}
	for i := range count {
		if in.Over(k.spread().card(i)) && (in.PointerMoved || !k.atLeisure()) {
			k.focus = i
		}
	}
	if k.focus != before && k.focus != noChoice {
		k.Sounds.Cue(cue.Move)
	}
}

// chosenCard goes by presses alone, so a key that was already held picks nothing. While the world
// waits Accept comes first, since on a pad it shares a button with a card.
func (k *cards) chosenCard(in *input.State, settled bool) (place int, chosen bool) {
	count := len(k.holder().Offer.Hand())
	if k.atLeisure() && in.Pressed.Has(input.Accept) {
		return k.focus, settled
	}
	if place, chosen = in.Pressed.Number(count); chosen || !settled {
		return place, chosen
	}
	for i := range count {
		if in.Clicked(k.spread().card(i)) {
			return i, true
		}
	}
	return 0, false
}

func (k *cards) choose(place int) {
	switch {
	case !k.banishing:
		k.answer(world.PickCard, place, cue.Pick)
	case k.holder().Offer.Cards[place].Kind == world.CoinCard:
		k.Sounds.Cue(cue.Error)
	default:
		k.answer(world.BanishCard, place, cue.Back)
	}
}

func (k *cards) use(o option) {
	switch {
	case o.left == 0:
		k.Sounds.Cue(cue.Error)
	case o.action == input.Reroll:
		k.answer(world.RerollCards, 0, cue.Accept)
	case o.action == input.Skip:
		k.answer(world.SkipCards, 0, cue.Back)
	default:
		k.banishing = !k.banishing
		k.Sounds.Cue(cue.Move)
	}
}

func (k *cards) answer(kind world.CommandKind, place int, sound cue.Name) {
	k.Send(world.Command{Kind: kind, Serial: k.serial, Value: uint8(place)})
	k.Sounds.Cue(sound)
	k.hiddenUntil = k.Canvas.Now + answerWithin
}
