package hero

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// ApplyCardCommand ignores a command for any hand but the current one.
func ApplyCardCommand(w *world.World, h *world.Hero, c *world.Command) {
	offer, hand := &h.Offer, h.Offer.DealtCards()
	if c.Serial != offer.Serial || int(c.Value) >= len(hand) {
		return
	}
	switch card := hand[c.Value]; {
	case c.Kind == world.PickCard:
		pickCard(w, h, card)
	case c.Kind == world.SkipCards:
		advanceCardOffer(w, h)
	case c.Kind == world.RerollCards && h.RerollsLeft() > 0:
		offer.RerollsUsed++
		dealCards(w, h)
	case c.Kind == world.BanishCard && h.BanishesLeft() > 0 && card.Kind != world.CoinCard:
		copy(offer.Banished[1:], offer.Banished[:])
		offer.Banished[0] = card
		offer.BanishesUsed++
		dealCards(w, h)
	}
}

func pickCard(w *world.World, h *world.Hero, card world.Card) {
	applyCard(w, h, card)
	evolveWeapons(w, h)
	w.Emit(world.EventKey{Kind: world.CardTaken, Seat: h.Seat}, h.Pos)
	advanceCardOffer(w, h)
}

func advanceCardOffer(w *world.World, h *world.Hero) {
	h.Offer.Cards = [data.MaxCards]world.Card{}
	if h.Offer.Pending--; h.Offer.Pending > 0 {
		dealCards(w, h)
	}
}

// applyCard adds a level in the slot that holds the card's item, or else in the first empty one.
func applyCard(w *world.World, h *world.Hero, card world.Card) {
	if card.Kind == world.WeaponCard && h.CardLevel(card) >= w.Rules.Hero.Levels.WeaponMax {
		card.Kind = world.CoinCard // a chest has maxed the weapon since the hand was dealt
	}
	switch card.Kind {
	case world.CoinCard:
		world.AddClamped(&h.Earnings.Collected, w.Rules.Hero.Levels.CoinCard)
	case world.WeaponCard:
		for i := range h.Weapons() {
			if slot := &h.AutoWeapons[i]; slot.Level == 0 || slot.ID == card.Weapon {
				slot.ID, slot.Level = card.Weapon, slot.Level+1
				return
			}
		}
	case world.PassiveCard:
		for i := range h.Passives {
			if slot := &h.Passives[i]; slot.Level == 0 || slot.ID == card.Passive {
				slot.ID, slot.Level = card.Passive, slot.Level+1
				recalculateStats(w, h)
				return
			}
		}
	}
}

// UpgradeRandomWeapon adds a level to one weapon. It reports false if all are at the maximum.
func UpgradeRandomWeapon(w *world.World, h *world.Hero, rng *fixed.RNG) bool {
	var chosen *world.WeaponState
	var seen int32
	for i := range h.Weapons() {
		if slot := &h.AutoWeapons[i]; slot.Level > 0 && slot.Level < w.Rules.Hero.Levels.WeaponMax && rng.PickWeighted(1, &seen) {
			chosen = slot
		}
	}
	if chosen != nil {
		chosen.Level++
		evolveWeapons(w, h)
	}
	return chosen != nil
}

// dealCards draws a new hand. If too few cards are left to offer, the last is coins.
func dealCards(w *world.World, h *world.Hero) {
	offer := &h.Offer
	offer.Serial++
	offer.AutoPickTimer = w.Rules.Hero.Levels.AutoPick
	offer.Cards = [data.MaxCards]world.Card{}
	rng := w.TickIndependentRNG(world.ForCards, world.ID(offer.Serial*data.MaxSeats+uint32(h.Seat)))
	for i := range min(max(h.Stats.Cards.Floor(), 1), data.MaxCards) {
		chosen, seen := world.Card{Kind: world.CoinCard}, int32(0)
		for n := range len(w.Rules.AutoWeapons) + len(w.Rules.Passives) {
			card := nthCard(w.Rules, n)
			weight := cardWeight(w, h, card)
			if rng.PickWeighted(weight, &seen) {
				chosen = card
			}
		}
		if offer.Cards[i] = chosen; chosen.Kind == world.CoinCard {
			return
		}
	}
}

func nthCard(rules *data.Rules, n int) world.Card {
	if n < len(rules.AutoWeapons) {
		return world.Card{Kind: world.WeaponCard, Weapon: data.AutoWeaponID(n)}
	}
	return world.Card{Kind: world.PassiveCard, Passive: data.PassiveID(n - len(rules.AutoWeapons))}
}

// cardWeight is 0 for a card that cannot be offered.
func cardWeight(w *world.World, h *world.Hero, card world.Card) int32 {
	levels := &w.Rules.Hero.Levels
	top, hasRoom := levels.WeaponMax, h.AutoWeapons[data.WeaponSlots-1].Level == 0
	if card.Kind == world.PassiveCard {
		top, hasRoom = uint8(len(w.Rules.Passives[card.Passive].Levels)), h.Passives[data.PassiveSlots-1].Level == 0
	} else if weapon := &w.Rules.AutoWeapons[card.Weapon]; !weapon.IsWeapon || weapon.IsEvolution() {
		return 0
	}
	switch level := h.CardLevel(card); {
	case level >= top, level == 0 && !hasRoom,
		slices.Contains(h.Offer.Cards[:], card), slices.Contains(h.Offer.Banished[:], card):
		return 0
	case level > 0:
		return levels.OwnedWeight
	default:
		return levels.NewWeight
	}
}

func evolveWeapons(w *world.World, h *world.Hero) {
	for i := range h.Weapons() {
		weapon := &h.AutoWeapons[i]
		id, evolution := w.Rules.EvolutionOf(weapon.ID)
		if evolution == nil || weapon.Evolved || weapon.Level < w.Rules.Hero.Levels.WeaponMax ||
			h.CardLevel(world.Card{Kind: world.PassiveCard, Passive: evolution.EvolvesWith.ID}) == 0 {
			continue
		}
		*weapon = world.WeaponState{ID: id, Base: weapon.ID, Evolved: true, Level: weapon.Level, DamageDealt: weapon.DamageDealt}
		if h.State != world.NoHero { // no event for a hero that is still spawning
			w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineEvolved, Seat: h.Seat, Weapon: id})
			w.Emit(world.EventKey{Kind: world.WeaponEvolved, Seat: h.Seat, AutoWeapon: id}, h.Pos)
		}
	}
}
