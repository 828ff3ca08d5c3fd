package bot

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// A bot rerolls if its best card scores below rerollThreshold.
const rerollThreshold = 15

func chooseCard(w *world.World, h *world.Hero) world.Command {
	choice := world.Command{Kind: world.PickCard, Seat: h.Seat, Serial: h.Offer.Serial}
	rng := cardRNG(w, h)
	var highest int32
	for i, card := range h.Offer.DealtCards() {
		if score := cardScore(w, h, card, h.Offer.Rarities[i], &rng); score > highest {
			choice.Value, highest = uint8(i), score
		}
	}
	if highest < rerollThreshold && h.RerollsLeft() > 0 && h.Offer.Hand.Allows(world.RerollCards) {
		choice.Kind = world.RerollCards
	}
	return choice
}

func cardRNG(w *world.World, h *world.Hero) fixed.RNG {
	return fixed.NewRNG(w.Run.Seed, cardPurpose, 0, h.Offer.Serial*data.MaxSeats+uint32(h.Seat))
}

func randomCard(w *world.World, h *world.Hero) world.Command {
	rng := cardRNG(w, h)
	index := rng.IntN(int32(len(h.Offer.DealtCards())))
	return world.Command{Kind: world.PickCard, Seat: h.Seat, Serial: h.Offer.Serial, Value: uint8(index)}
}

func cardScore(w *world.World, h *world.Hero, card world.Card, rarity world.Rarity, rng *fixed.RNG) int32 {
	const perExtraLevel = 7
	level, rarityBonus := h.CardLevel(card), perExtraLevel*int32(rarity)
	switch {
	case card.Kind == world.CoinCard:
		return 1
	case card.Kind == world.PerkCard:
		return perkScore(w, h, &w.Rules.Perks[card.Perk], rng) + rarityBonus
	case card.Kind == world.WeaponCard:
		return weaponScore(w, h, card, level) + rarityBonus
	case level == 0 && w.CompletesEvolution(h, card):
		return 16 + 5*int32(w.LevelOfWeaponEvolvedBy(h, card.Passive))
	case level == 0 && !hasSparePassiveSlot(w, h):
		return 2
	default:
		return passiveScore(&w.Rules.Passives[card.Passive].Levels[level]) + rarityBonus
	}
}

// weaponScore favours getting a few weapons first, then levelling the class's own and the best one toward their evolutions. The
// other slots are filled later in the run.
func weaponScore(w *world.World, h *world.Hero, card world.Card, level uint8) int32 {
	const fewWeapons, levelsPerWeapon, classWeaponBonus = 2, 9, 10
	due := min(fewWeapons+h.Level/levelsPerWeapon, data.WeaponSlots-1)
	score := 22 + 2*int32(level)
	switch {
	case level == 0 && h.Weapons()[due].Level == 0:
		return 34 + elementScore(w, h, w.Rules.AutoWeapons[card.Weapon].Element)
	case level == 0:
		return 17
	case slices.Contains(w.Rules.Hero.Levels.WeaponSteps, level+1):
		score += 8
	}
	if card == h.AutoWeapons[0].Card() {
		score += classWeaponBonus
	}
	return score
}

// elementScore favours an element that the hero lacks, and that reacts with one in the party.
func elementScore(w *world.World, h *world.Hero, element data.Element) int32 {
	const reactionBonus = 6
	if element == data.NoElement || w.ElementsOf(h.Seat.AsSet()).Has(element) || w.ElementsOf(w.PartyOf(h.Seat))&^data.ElementSet(0).With(element) == 0 {
		return 0
	}
	return reactionBonus
}

// perkScore cannot read what a trigger is worth, so chance decides among perks that suit the build equally. That also makes a
// batch of runs try them all.
func perkScore(w *world.World, h *world.Hero, perk *data.Perk, rng *fixed.RNG) int32 {
	const chance, suitsBuild, wary = 10, 4, 4
	score := 22 + rng.IntN(chance)
	switch {
	case perk.Kind == data.Mastery:
		return passiveScore(&perk.Bonus)
	case perk.Price != "":
		score -= wary
	}
	if needs := &perk.Needs; !needs.IsEmpty() || needs.Teammate || needs.Reaction || len(needs.PartyElement) > 0 {
		score += suitsBuild // it would not have been offered otherwise
	}
	for i := range perk.Changes {
		score += elementScore(w, h, perk.Changes[i].Element)
	}
	return score
}

// passiveScore prefers extra projectiles, then defence, then damage.
func passiveScore(gain *data.Stats) int32 {
	switch {
	case gain.Projectiles > 0:
		return 34
	case gain.Armor > 0 || gain.Regen > 0 || gain.MaxHPFactor > 0:
		return 21
	case gain.Might > 0 || gain.Cooldown < 0 || gain.Pierce >= fixed.One:
		return 19
	default:
		return 12
	}
}

// hasSparePassiveSlot reports whether one more passive leaves room for those that the held weapons need to evolve.
func hasSparePassiveSlot(w *world.World, h *world.Hero) bool {
	free := world.Count(h.Passives[:], func(passive *world.Passive) bool { return passive.Level == 0 })
	needed := world.Count(h.Weapons(), func(weapon *world.WeaponState) bool {
		_, evolution := w.Rules.EvolutionOf(weapon.ID)
		return weapon.Level > 0 && evolution != nil &&
			h.CardLevel(world.Card{Kind: world.PassiveCard, Passive: evolution.EvolvesWith.ID}) == 0
	})
	return free > needed
}
