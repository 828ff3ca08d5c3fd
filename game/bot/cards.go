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
	var highest int32
	for i, card := range h.Offer.DealtCards() {
		if score := cardScore(w, h, card); score > highest {
			choice.Value, highest = uint8(i), score
		}
	}
	if highest < rerollThreshold && h.RerollsLeft() > 0 && h.Offer.Hand.Allows(world.RerollCards) {
		choice.Kind = world.RerollCards
	}
	return choice
}

func randomCard(w *world.World, h *world.Hero) world.Command {
	rng := fixed.NewRNG(w.Run.Seed, cardPurpose, 0, h.Offer.Serial*data.MaxSeats+uint32(h.Seat))
	index := rng.IntN(int32(len(h.Offer.DealtCards())))
	return world.Command{Kind: world.PickCard, Seat: h.Seat, Serial: h.Offer.Serial, Value: uint8(index)}
}

func cardScore(w *world.World, h *world.Hero, card world.Card) int32 {
	level := h.CardLevel(card)
	switch {
	case card.Kind == world.CoinCard:
		return 1
	case card.Kind == world.PerkCard:
		return 25
	case card.Kind == world.WeaponCard:
		return weaponScore(w, h, level)
	case level == 0 && w.CompletesEvolution(h, card):
		return 16 + 4*int32(w.LevelOfWeaponEvolvedBy(h, card.Passive))
	case level == 0 && !hasSparePassiveSlot(w, h):
		return 2
	default:
		return passiveScore(&w.Rules.Passives[card.Passive].Levels[level])
	}
}

// weaponScore favours getting a few weapons first, then levelling the best one toward its evolution. The other slots are
// filled later in the run.
func weaponScore(w *world.World, h *world.Hero, level uint8) int32 {
	const fewWeapons, levelsPerWeapon = 2, 7
	due := min(fewWeapons+h.Level/levelsPerWeapon, data.WeaponSlots-1)
	switch {
	case level == 0 && h.Weapons()[due].Level == 0:
		return 40
	case level == 0:
		return 17
	case slices.Contains(w.Rules.Hero.Levels.WeaponSteps, level+1):
		return 30 + 2*int32(level)
	default:
		return 22 + 2*int32(level)
	}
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
