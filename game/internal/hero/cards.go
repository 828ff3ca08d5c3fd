package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// ApplyCardCommand ignores a command for any hand but the current one.
func ApplyCardCommand(w *world.World, h *world.Hero, c *world.Command) {
	offer, hand := &h.Offer, h.Offer.DealtCards()
	if c.Serial != offer.Serial || int(c.Value) >= len(hand) || !offer.Hand.Allows(c.Kind) {
		return
	}
	switch card := hand[c.Value]; {
	case c.Kind == world.PickCard:
		pickCard(w, h, int(c.Value))
	case c.Kind == world.SkipCards:
		finishHand(w, h)
	case c.Kind == world.RerollCards && h.RerollsLeft() > 0:
		offer.RerollsUsed++
		redeal(w, h)
	case c.Kind == world.BanishCard && h.BanishesLeft() > 0 && card.Kind != world.CoinCard:
		copy(offer.Banished[1:], offer.Banished[:])
		offer.Banished[0] = card
		offer.BanishesUsed++
		redeal(w, h)
	}
}

func pickCard(w *world.World, h *world.Hero, index int) {
	card, rarity := h.Offer.Cards[index], h.Offer.Rarities[index]
	if card.IsBoon() {
		h.Shrine.Chosen = card // package stageevent takes it from here
		h.Offer.Cards = [data.MaxCards]world.Card{}
		return
	}
	GiveCard(w, h, card, rarity.Levels())
	w.Emit(world.EventKey{Kind: world.CardTaken, Seat: h.Seat}, h.Pos).Amount = fixed.FromInt(int32(rarity))
	finishHand(w, h)
}

// pickAtRandom chooses for a player who has taken too long. It never takes a boon, or a relic that has a price.
func pickAtRandom(w *world.World, h *world.Hero) {
	rng, chosen, seen := w.RNG(world.ForAutoPick, world.ID(h.Seat)), -1, int32(0)
	for i, card := range h.Offer.DealtCards() {
		if !w.HasPrice(card) && !card.IsBoon() && rng.PickWeighted(1, &seen) {
			chosen = i
		}
	}
	if chosen < 0 {
		finishHand(w, h)
		return
	}
	pickCard(w, h, chosen)
}

func finishHand(w *world.World, h *world.Hero) {
	switch offer := &h.Offer; {
	case offer.IsEpic:
		offer.PendingEpics = max(offer.PendingEpics-1, 0)
	case offer.Hand == world.LevelUpHand:
		offer.Pending, offer.PendingFree = max(offer.Pending-1, 0), max(offer.PendingFree-1, 0)
	case offer.Hand == world.RelicHand:
		offer.PendingRelics = max(offer.PendingRelics-1, 0)
	}
	h.Offer.Cards = [data.MaxCards]world.Card{}
	dealNextHand(w, h)
}

// GiveCard adds levels to what a card shows, in the slot that holds it or else in the first empty one. It reports whether that
// evolved a weapon.
func GiveCard(w *world.World, h *world.Hero, card world.Card, levels uint8) (evolved bool) {
	held := h.CardLevel(card)
	level := uint8(min(int(held)+int(levels), int(w.TopLevel(card))))
	switch card.Kind {
	case world.CoinCard:
		h.Earn(&h.Earnings.Collected, w.Rules.Hero.Levels.CoinCard)
	case world.WeaponCard:
		if slot := world.Find(h.Weapons(), func(s *world.WeaponState) bool { return s.Level == 0 || s.Card() == card }); slot != nil {
			if slot.Level = level; held == 0 {
				slot.ID = card.Weapon
			}
		}
	case world.PassiveCard:
		if slot := world.Find(h.Passives[:], func(s *world.Passive) bool { return s.Level == 0 || s.ID == card.Passive }); slot != nil {
			slot.ID, slot.Level = card.Passive, level
		}
		recalculateStats(w, h)
	case world.PerkCard:
		if slot := world.Find(h.Perks[:], func(s *world.Perk) bool { return s.Level == 0 || s.ID == card.Perk }); slot != nil {
			slot.ID, slot.Level = card.Perk, level
		}
		recalculateStats(w, h)
		if h.State != world.NoHero { // no event for a hero that is still spawning
			w.Emit(world.EventKey{Kind: world.PerkTaken, Seat: h.Seat, Perk: card.Perk}, h.Pos)
		}
	}
	return evolveWeapons(w, h)
}

func evolveWeapons(w *world.World, h *world.Hero) (evolved bool) {
	for i := range h.Weapons() {
		weapon := &h.AutoWeapons[i]
		if weapon.Evolved || weapon.Level < w.Rules.Hero.Levels.WeaponMax {
			continue
		}
		id, evolution := w.Rules.EvolutionOf(weapon.ID)
		if evolution == nil || h.CardLevel(world.Card{Kind: world.PassiveCard, Passive: evolution.EvolvesWith.ID}) == 0 {
			continue
		}
		*weapon = world.WeaponState{ID: id, Base: weapon.ID, Evolved: true, Level: weapon.Level, DamageDealt: weapon.DamageDealt}
		if evolved = true; h.State != world.NoHero {
			w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineEvolved, Seat: h.Seat, Weapon: id})
			w.Emit(world.EventKey{Kind: world.WeaponEvolved, Seat: h.Seat, AutoWeapon: id}, h.Pos)
			h.HasJustEvolved = true
		}
	}
	return evolved
}
