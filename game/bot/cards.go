package bot

import (
	"slices"

	"altair/game/world"
)

// bestCard is the place of the card that a practised player would take.
func bestCard(w *world.World, h *world.Hero) uint8 {
	var best, most int
	for i, card := range h.Offer.Hand() {
		if worth := worthOf(w, h, card); worth > most {
			best, most = i, worth
		}
	}
	return uint8(best)
}

// worthOf ranks a few weapons first, then their levels, then passives.
func worthOf(w *world.World, h *world.Hero, card world.Card) int {
	const fewWeapons = 3
	level := h.LevelOf(card)
	switch {
	case card.Kind == world.CoinCard:
		return 1
	case level == 0 && w.Completes(h, card):
		return 33
	case card.Kind == world.PassiveCard:
		return 10 + int(level)
	case level == 0 && h.Weapons()[fewWeapons].Level == 0:
		return 40
	case level == 0:
		return 18
	case slices.Contains(w.Rules.Hero.Levels.WeaponSteps, level+1):
		return 30 + int(level)
	default:
		return 20 + int(level)
	}
}
