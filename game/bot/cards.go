package bot

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// worthReroll is the worth under which a whole hand is worth a reroll.
const worthReroll = 15

// choose is what a practised player would do with the hand on offer.
func choose(w *world.World, h *world.Hero) world.Command {
	choice := world.Command{Kind: world.PickCard, Seat: h.Seat, Serial: h.Offer.Serial}
	var most int32
	for i, card := range h.Offer.Hand() {
		if worth := worthOf(w, h, card); worth > most {
			choice.Value, most = uint8(i), worth
		}
	}
	if most < worthReroll && h.RerollsLeft() > 0 {
		choice.Kind = world.RerollCards
	}
	return choice
}

func worthOf(w *world.World, h *world.Hero, card world.Card) int32 {
	level := h.LevelOf(card)
	switch {
	case card.Kind == world.CoinCard:
		return 1
	case card.Kind == world.WeaponCard:
		return weaponWorth(w, h, level)
	case level == 0 && w.Completes(h, card):
		return 16 + 4*int32(levelEvolvedBy(w, h, card.Passive))
	case level == 0 && !canSpareSlot(w, h):
		return 2
	default:
		return passiveWorth(&w.Rules.Passives[card.Passive].Levels[level])
	}
}

// weaponWorth takes a few weapons first, then raises the best of them toward its evolution, and
// fills the other slots as the run goes on.
func weaponWorth(w *world.World, h *world.Hero, level uint8) int32 {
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

// passiveWorth puts more shots first, then what keeps a hero alive, then force.
func passiveWorth(gain *data.Stats) int32 {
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

// levelEvolvedBy is the level of the held weapon that a passive evolves.
func levelEvolvedBy(w *world.World, h *world.Hero, passive data.PassiveID) uint8 {
	for _, weapon := range h.Weapons() {
		if _, evolution := w.Rules.EvolutionOf(weapon.ID); weapon.Level > 0 && evolution != nil && evolution.With.ID == passive {
			return weapon.Level
		}
	}
	return 0
}

// canSpareSlot reports whether one more passive leaves room for those that the weapons wait for.
func canSpareSlot(w *world.World, h *world.Hero) bool {
	spare := 0
	for _, passive := range h.Passives {
		if passive.Level == 0 {
			spare++
		}
	}
	for _, weapon := range h.Weapons() {
		if _, evolution := w.Rules.EvolutionOf(weapon.ID); weapon.Level > 0 && evolution != nil &&
			h.LevelOf(world.Card{Kind: world.PassiveCard, Passive: evolution.With.ID}) == 0 {
			spare--
		}
	}
	return spare > 0
}
