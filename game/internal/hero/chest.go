package hero

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// OpenChest gives a hero coins and levels at once. The reveal only shows them.
func OpenChest(w *world.World, h *world.Hero, chest *world.Pickup) {
	rng := w.TickIndependentRNG(world.ForChest, chest.ID)
	reveal, levels := rollChest(w, h, chest, &rng)
	reveal.Serial, reveal.Timer = h.Chest.Serial+1, reveal.Timer*w.TicksPerFrame()
	for i := int32(0); i < levels && w.Mode().Loadout.Cards; i++ {
		card := drawChestCard(w, h, &rng)
		if card.Kind == world.NoCard {
			break
		}
		evolved := GiveCard(w, h, card, 1)
		if i < world.MaxChestGains {
			reveal.Gains[i] = world.ChestGain{Card: card, Level: h.CardLevel(card), Evolved: evolved}
		}
	}
	if h.SteppedAway {
		reveal.Coins = 0
	}
	world.AddClamped(&h.Earnings.Chests, reveal.Coins)
	if h.Chest = reveal; reveal.HasRelic {
		h.Offer.PendingRelics++
	}
	refreshOpenHand(w, h)
	w.Emit(world.EventKey{Kind: world.ChestOpened, Seat: h.Seat}, h.Pos)
}

// rollChest decides a chest's coins, and how many levels it holds.
func rollChest(w *world.World, h *world.Hero, chest *world.Pickup, rng *fixed.RNG) (reveal world.ChestReveal, levels int32) {
	rules := &w.Rules.Pickups
	if small := &rules.SmallChest; chest.IsSmall {
		return world.ChestReveal{Timer: small.RevealDuration, Coins: small.Coins.Random(rng), IsSmall: true}, small.Levels.Random(rng)
	}
	reveal = world.ChestReveal{
		Timer: rules.RevealDuration, HasRelic: chest.HasRelic && w.Mode().Loadout.Cards,
		Coins: rules.ChestCoins.Random(rng), IsJackpot: rng.Chance(rules.JackpotChance.Mul(h.Stats.Luck)),
	}
	if levels = rules.ChestLevels.Random(rng); reveal.IsJackpot {
		levels, reveal.Coins = max(levels, world.MaxChestGains), fixed.FromInt(reveal.Coins).Mul(rules.JackpotCoins).Floor()
	}
	return reveal, levels
}

// drawChestCard levels a weapon that the hero holds, or else a passive, or else a mastery.
func drawChestCard(w *world.World, h *world.Hero, rng *fixed.RNG) (chosen world.Card) {
	var seen int32
	for i := range h.Weapons() {
		if weapon := &h.AutoWeapons[i]; weapon.Level > 0 && weapon.Level < w.Rules.Hero.Levels.WeaponMax && rng.PickWeighted(1, &seen) {
			chosen = weapon.Card()
		}
	}
	if seen > 0 {
		return chosen
	}
	d := newDealer(w, h)
	chosen = d.draw(rng, func(card world.Card) int32 {
		if card.Kind != world.PassiveCard || h.CardLevel(card) == 0 {
			return 0
		}
		return d.levelUpWeight(card)
	})
	if chosen.Kind != world.NoCard {
		return chosen
	}
	return d.draw(rng, func(card world.Card) int32 { return d.perkWeight(card, data.Mastery, 1) })
}

// refreshOpenHand deals again if a chest has made a card of the open hand useless.
func refreshOpenHand(w *world.World, h *world.Hero) {
	if !h.Offer.IsOpen() {
		return
	}
	d := newDealer(w, h)
	isUseless := func(card world.Card) bool {
		return card.Kind != world.CoinCard && d.levelUpWeight(card) == 0 && d.perkWeight(card, data.Mastery, 1) == 0
	}
	if h.Offer.Hand == world.LevelUpHand && slices.ContainsFunc(h.Offer.DealtCards(), isUseless) {
		dealLevelUp(w, h)
	}
	lowerRarities(w, h)
}

// CloseChest ends a reveal early. It ignores a command for any chest but the latest.
func CloseChest(w *world.World, h *world.Hero, serial uint32) {
	if serial == h.Chest.Serial && h.Chest.IsOpen() {
		if h.Chest.Timer = 0; !h.Offer.IsOpen() {
			dealNextHand(w, h)
		}
	}
}
