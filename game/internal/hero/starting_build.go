package hero

import (
	"slices"

	"altair/data"
	"altair/game/world"
)

// grantStartingBuild gives a new hero its class's weapon, the cards and talents of each level up to this one, a card for each
// elite's chest that it has missed, and a relic for each boss's.
func grantStartingBuild(w *world.World, h *world.Hero, level int32) {
	h.AutoWeapons[0] = world.WeaponState{ID: w.Rules.Classes[h.Class].Weapon.ID, Level: 1}
	giveKit(w, h, &w.Rules.Classes[h.Class].Kit)
	learnAbilities(w, h)
	growTo(w, h, level, missedEliteChests(w))
	for range missedBossChests(w) - w.PerkCount(h, data.Relic) { // a kit may have brought some
		dealRelics(w, h)
		takeSensibleCard(w, h)
	}
	h.Offer = world.Offer{Serial: h.Offer.Serial}
	evolveWeapons(w, h)
}

// growTo takes the cards of each level up to this one, and some more.
func growTo(w *world.World, h *world.Hero, level, moreCards int32) {
	for h.Level < min(level, w.Rules.Hero.Levels.Max) {
		h.Level++
		learnAbilities(w, h)
		takeSensibleLevelUp(w, h)
	}
	for range min(moreCards, w.Rules.Hero.Levels.Max) {
		takeSensibleLevelUp(w, h)
	}
}

func takeSensibleLevelUp(w *world.World, h *world.Hero) {
	dealLevelUp(w, h)
	takeSensibleCard(w, h)
	for dealTalents(w, h) {
		rng := w.TickIndependentRNG(world.ForAutoPick, world.ID(h.Offer.Serial*data.MaxSeats+uint32(h.Seat)))
		hand := h.Offer.DealtCards()
		GiveCard(w, h, hand[rng.IntN(int32(len(hand)))], 1)
	}
}

// missedEliteChests counts the elites that the party has killed, and those that were due before a run that began late.
func missedEliteChests(w *world.World) int32 {
	rules := &w.Rules.Elites
	skipped := min(w.Run.StartAt, rules.Until) - rules.From
	if w.Mode().Spawning != data.DirectorSpawns || skipped <= 0 || rules.Interval == 0 {
		return w.Run.Elites.Killed
	}
	return w.Run.Elites.Killed + int32((skipped-1)/rules.Interval+1)*rules.Count
}

func giveKit(w *world.World, h *world.Hero, kit *data.Kit) {
	for _, weapon := range kit.Weapons {
		GiveCard(w, h, world.Card{Kind: world.WeaponCard, Weapon: weapon.ID}, 1)
	}
	for _, passive := range kit.Passives {
		GiveCard(w, h, world.Card{Kind: world.PassiveCard, Passive: passive.ID}, 1)
	}
	for _, perk := range kit.Perks {
		if kind := w.Rules.Perks[perk.ID].Kind; w.PerkCount(h, kind) < kind.Slots() {
			GiveCard(w, h, world.Card{Kind: world.PerkCard, Perk: perk.ID}, 1)
		}
	}
}

// missedBossChests counts the bosses that the party has beaten, and those that were due before a run that began late.
func missedBossChests(w *world.World) int32 {
	beaten := world.Count(w.Run.BossFights[:], func(f *world.BossFight) bool { return f.Won })
	return beaten + world.Count(w.Stage().BossSchedule(), func(boss *data.ScheduledBoss) bool { return boss.At < w.Run.StartAt })
}

// takeSensibleCard takes what a player would have: the class's own weapon, a passive that evolves a weapon held, a weapon held,
// and then any weapon. It takes neither coins nor a relic with a price.
func takeSensibleCard(w *world.World, h *world.Hero) {
	for _, isWanted := range [...]func(*world.World, *world.Hero, world.Card) bool{
		func(_ *world.World, h *world.Hero, card world.Card) bool { return card == h.AutoWeapons[0].Card() },
		func(w *world.World, h *world.Hero, card world.Card) bool {
			return h.CardLevel(card) == 0 && w.CompletesEvolution(h, card)
		},
		func(_ *world.World, h *world.Hero, card world.Card) bool {
			return card.Kind == world.WeaponCard && h.CardLevel(card) > 0
		},
		func(_ *world.World, _ *world.Hero, card world.Card) bool { return card.Kind == world.WeaponCard },
		func(w *world.World, _ *world.Hero, card world.Card) bool {
			return card.Kind != world.CoinCard && !w.HasPrice(card)
		},
	} {
		if i := slices.IndexFunc(h.Offer.DealtCards(), func(card world.Card) bool { return isWanted(w, h, card) }); i >= 0 {
			GiveCard(w, h, h.Offer.Cards[i], h.Offer.Rarities[i].Levels())
			return
		}
	}
}
