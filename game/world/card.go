package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Offer is a hero's level-up cards.
type Offer struct {
	Pending int32 // level-ups still to be chosen, this one included
	// Serial counts the hands dealt. A card command includes it, so that a late one cannot apply to the next hand.
	Serial        uint32
	Cards         [data.MaxCards]Card
	AutoPickTimer fixed.Ticks // until a card is picked for the player
	RerollsUsed   int32
	BanishesUsed  int32
	Banished      [8]Card
}

func (o *Offer) IsOpen() bool { return o.Cards[0].Kind != NoCard }

func (o *Offer) DealtCards() []Card {
	count := 0
	for count < len(o.Cards) && o.Cards[count].Kind != NoCard {
		count++
	}
	return o.Cards[:count]
}

// Card is one choice. Taking it adds a level to the weapon or passive, which may be its first.
type Card struct {
	Kind    CardKind
	Weapon  data.AutoWeaponID
	Passive data.PassiveID
}

type CardKind uint8

const (
	NoCard CardKind = iota
	WeaponCard
	PassiveCard
	CoinCard
)

// CardLevel is the level at which the hero holds what a card shows, or 0.
func (h *Hero) CardLevel(card Card) uint8 {
	for _, weapon := range h.Weapons() {
		if weapon.Level > 0 && weapon.Card() == card {
			return weapon.Level
		}
	}
	for _, passive := range h.Passives {
		if card.Kind == PassiveCard && passive.Level > 0 && passive.ID == card.Passive {
			return passive.Level
		}
	}
	return 0
}

func (h *Hero) RerollsLeft() int32 { return h.Stats.Rerolls.Floor() - h.Offer.RerollsUsed }

func (h *Hero) BanishesLeft() int32 {
	return min(h.Stats.Banishes.Floor(), int32(len(h.Offer.Banished))) - h.Offer.BanishesUsed
}

// CompletesEvolution reports whether a card is a passive that evolves a weapon which the hero holds.
func (w *World) CompletesEvolution(h *Hero, card Card) bool {
	return card.Kind == PassiveCard && w.LevelOfWeaponEvolvedBy(h, card.Passive) > 0
}

// LevelOfWeaponEvolvedBy is 0 if the hero holds no weapon that the passive evolves.
func (w *World) LevelOfWeaponEvolvedBy(h *Hero, passive data.PassiveID) uint8 {
	for _, weapon := range h.Weapons() {
		if _, evolution := w.Rules.EvolutionOf(weapon.ID); weapon.Level > 0 && evolution != nil && evolution.EvolvesWith.ID == passive {
			return weapon.Level
		}
	}
	return 0
}
