package hero

import (
	"slices"

	"altair/data"
	"altair/game/world"
)

// dealCards draws a new hand. When too little is left to gain, it ends with coins.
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
