package hero

import (
	"slices"

	"altair/data"
	"altair/game/world"
)

// deal draws a new hand. When too little is left to gain, it ends with coins.
func deal(w *world.World, h *world.Hero) {
	offer := &h.Offer
	offer.Serial++
	offer.Left = w.Rules.Hero.Levels.AutoPick
	offer.Cards = [data.MaxCards]world.Card{}
	dice := w.TimelessDice(world.ForCards, world.ID(offer.Serial*data.MaxSeats+uint32(h.Seat)))
	for i := range min(max(h.Stats.Cards.Floor(), 1), data.MaxCards) {
		chosen, seen := world.Card{Kind: world.CoinCard}, int32(0)
		for n := range len(w.Rules.Powers) + len(w.Rules.Passives) {
			card := nthCard(w.Rules, n)
			weight := weightOf(w, h, card)
			if dice.Picks(weight, &seen) {
				chosen = card
			}
		}
		if offer.Cards[i] = chosen; chosen.Kind == world.CoinCard {
			return
		}
	}
}

func nthCard(rules *data.Rules, n int) world.Card {
	if n < len(rules.Powers) {
		return world.Card{Kind: world.WeaponCard, Weapon: data.PowerID(n)}
	}
	return world.Card{Kind: world.PassiveCard, Passive: data.PassiveID(n - len(rules.Powers))}
}

// weightOf is 0 for a card that cannot be offered.
func weightOf(w *world.World, h *world.Hero, card world.Card) int32 {
	levels := &w.Rules.Hero.Levels
	top, hasRoom := levels.WeaponMax, h.Powers[data.WeaponSlots-1].Level == 0
	if card.Kind == world.PassiveCard {
		top, hasRoom = uint8(len(w.Rules.Passives[card.Passive].Levels)), h.Passives[data.PassiveSlots-1].Level == 0
	} else if weapon := &w.Rules.Powers[card.Weapon]; !weapon.IsWeapon || weapon.IsEvolution() {
		return 0
	}
	switch level := h.LevelOf(card); {
	case level >= top, level == 0 && !hasRoom,
		slices.Contains(h.Offer.Cards[:], card), slices.Contains(h.Offer.Banished[:], card):
		return 0
	case level > 0:
		return levels.OwnedWeight
	default:
		return levels.NewWeight
	}
}
