package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Offer is the cards that a hero is choosing from, and the choices that are still to come.
type Offer struct {
	Hand          HandKind
	Pending       int32 // level-ups still to be chosen, an open one included
	PendingFree   int32 // those of Pending that no level earned. They come first.
	PendingRelics int32 // the same as Pending, for relics
	PendingEpics  int32 // and for level-ups whose cards are all epic
	IsEpic        bool  // the open level-up is one of those
	// Serial counts the hands dealt. A card command includes it, so that a late one cannot apply to the next hand.
	Serial        uint32
	Cards         [data.MaxCards]Card
	Rarities      [data.MaxCards]Rarity
	OnlyEvolves   [data.MaxCards]bool // the passive evolves a weapon, and its stats do nothing for this build
	AutoPickTimer fixed.Ticks         // until a card is picked for the player
	ExtraRerolls  int32               // from boons
	RerollsUsed   int32
	BanishesUsed  int32
	Banished      [8]Card
}

// HandKind is what a hand of cards is for.
type HandKind uint8

const (
	LevelUpHand HandKind = iota
	TalentHand           // a weapon's fork, which costs no level-up
	RelicHand
	ShrineHand
)

// Allows reports whether a card command applies to this kind of hand.
func (k HandKind) Allows(command CommandKind) bool {
	return k == LevelUpHand || command == PickCard || k == RelicHand && command != BanishCard || k == ShrineHand && command == SkipCards
}

type Rarity uint8

const (
	Common Rarity = iota
	Rare
	Epic
)

// Levels is how many a card of this rarity gives. A card is never dealt with more than its item has left.
func (r Rarity) Levels() uint8 { return uint8(r) + 1 }

func (o *Offer) IsOpen() bool { return o.Cards[0].Kind != NoCard }

func (o *Offer) DealtCards() []Card {
	count := 0
	for count < len(o.Cards) && o.Cards[count].Kind != NoCard {
		count++
	}
	return o.Cards[:count]
}

// Card is one choice. Taking it adds levels to the weapon, passive or perk, which may be its first.
type Card struct {
	Kind    CardKind
	Boon    data.BoonID
	Weapon  data.AutoWeaponID
	Passive data.PassiveID
	Perk    data.PerkID
}

type CardKind uint8

const (
	NoCard CardKind = iota
	WeaponCard
	PassiveCard
	PerkCard
	CoinCard
	BoonCard
	BoonWeaponCard // a weapon for the boon to change
)

func (c Card) IsBoon() bool { return c.Kind >= BoonCard }

// HasPrice reports whether a card is a relic that costs the hero something.
func (w *World) HasPrice(card Card) bool {
	return card.Kind == PerkCard && w.Rules.Perks[card.Perk].Kind == data.Relic && w.Rules.Perks[card.Perk].Price != ""
}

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
	for _, perk := range h.HeldPerks() {
		if card.Kind == PerkCard && perk.ID == card.Perk {
			return perk.Level
		}
	}
	return 0
}

// TopLevel is the highest level of what a card shows.
func (w *World) TopLevel(card Card) uint8 {
	const masteryLevels = 99
	switch {
	case card.Kind == WeaponCard:
		return w.Rules.Hero.Levels.WeaponMax
	case card.Kind == PassiveCard:
		return uint8(len(w.Rules.Passives[card.Passive].Levels))
	case card.Kind == PerkCard && w.Rules.Perks[card.Perk].Kind == data.Mastery:
		return masteryLevels
	}
	return 1
}

// MaxChestGains is how many levels a jackpot holds.
const MaxChestGains = 5

// ChestReveal is what a hero's latest chest held. The hero already has it all.
type ChestReveal struct {
	Serial    uint32      // counts the hero's chests
	Timer     fixed.Ticks // until it closes by itself; 0 once it has. It stands still while the world does.
	Gains     [MaxChestGains]ChestGain
	Coins     int32
	IsJackpot bool
	IsSmall   bool
	HasRelic  bool // a hand of relics follows
}

// ChestGain is one level from a chest. Unused entries have NoCard.
type ChestGain struct {
	Card    Card
	Level   uint8 // the level reached
	Evolved bool  // this level evolved a weapon
}

func (c *ChestReveal) IsOpen() bool { return c.Timer > 0 }

// HoldsUpPlay reports whether the world waits for it, if its hero is the only human's.
func (c *ChestReveal) HoldsUpPlay() bool { return c.IsOpen() && !c.IsSmall }

func (h *Hero) RerollsLeft() int32 {
	return h.Stats.Rerolls.Floor() + h.Offer.ExtraRerolls - h.Offer.RerollsUsed
}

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
