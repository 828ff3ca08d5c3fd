package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// ApplyCardCommand obeys a command about the hand on offer. One about any other hand or card does nothing.
func ApplyCardCommand(w *world.World, h *world.Hero, c *world.Command) {
	offer, hand := &h.Offer, h.Offer.Hand()
	if c.Serial != offer.Serial || int(c.Value) >= len(hand) {
		return
	}
	switch card := hand[c.Value]; {
	case c.Kind == world.PickCard:
		pickCard(w, h, card)
	case c.Kind == world.SkipCards:
		advanceOffer(w, h)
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
	advanceOffer(w, h)
}

func advanceOffer(w *world.World, h *world.Hero) {
	h.Offer.Cards = [data.MaxCards]world.Card{}
	if h.Offer.Pending--; h.Offer.Pending > 0 {
		dealCards(w, h)
	}
}

// applyCard adds a level in the slot that holds the card's item, or else in the first empty one.
func applyCard(w *world.World, h *world.Hero, card world.Card) {
	if card.Kind == world.WeaponCard && h.CardLevel(card) >= w.Rules.Hero.Levels.WeaponMax {
		card.Kind = world.CoinCard // a chest has finished the weapon since the hand was dealt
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

// UpgradeRandomWeapon adds a level to one of a hero's weapons. It reports false if all are at the top.
func UpgradeRandomWeapon(w *world.World, h *world.Hero, rng *fixed.RNG) bool {
	var chosen *world.WeaponState
	var seen int32
	for i := range h.Weapons() {
		if slot := &h.AutoWeapons[i]; slot.Level > 0 && slot.Level < w.Rules.Hero.Levels.WeaponMax {
			if rng.PickWeighted(1, &seen) {
				chosen = slot
			}
		}
	}
	if chosen != nil {
		chosen.Level++
		evolveWeapons(w, h)
	}
	return chosen != nil
}
