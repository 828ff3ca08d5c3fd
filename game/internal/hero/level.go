package hero

import (
	"altair/data/fixed"
	"altair/game/world"
)

// UpdateLevels turns XP into levels and levels into cards, and picks for a player who takes too long.
func UpdateLevels(w *world.World) {
	if w.Run.Clock.IsMultipleOf(fixed.Second) {
		grantCatchUpXP(w)
	}
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		for h.Level < w.Rules.Hero.Levels.Max && h.XP >= w.XPToNextLevel(h) {
			levelUp(w, h)
		}
		if h.Offer.IsOpen() && h.Offer.AutoPickTimer.CountDown() {
			rng, hand := w.RNG(world.ForAutoPick, world.ID(id)), h.Offer.Hand()
			pickCard(w, h, hand[rng.IntN(int32(len(hand)))])
		}
	}
}

// grantCatchUpXP helps only those below the average. Given to all, it alone would outpace the gems.
func grantCatchUpXP(w *world.World) {
	average := averageLevel(w, w.LivingSeats())
	for id := range w.ActiveSeats().All() {
		if h := &w.Heroes[id]; fixed.FromInt(h.Level) < average {
			h.XP = h.XP.AddSat(average.Mul(w.Rules.Hero.Levels.CatchUpXP))
		}
	}
}

func averageLevel(w *world.World, party world.SeatSet) fixed.Num {
	var total int32
	for id := range party.All() {
		total += w.Heroes[id].Level
	}
	return fixed.One.MulDiv(total, party.Count())
}

func levelUp(w *world.World, h *world.Hero) {
	h.XP -= w.XPToNextLevel(h)
	h.Level++
	w.Emit(world.EventKey{Kind: world.LeveledUp, Seat: h.Seat}, h.Pos).Amount = fixed.FromInt(h.Level)
	learnAbilities(w, h)
	if h.Offer.Pending++; !h.Offer.IsOpen() {
		dealCards(w, h)
	}
}

func learnAbilities(w *world.World, h *world.Hero) {
	for i, ability := range w.Rules.Classes[h.Class].Abilities {
		slot, level := &h.Abilities()[i], w.Rules.AutoWeapons[ability.ID].UnlockLevel
		if slot.Level > 0 || h.Level < level {
			continue
		}
		*slot = world.WeaponState{ID: ability.ID, Level: 1}
		if h.State != world.NoHero { // what a hero enters with is no news
			w.Emit(world.EventKey{Kind: world.AbilityGained, Seat: h.Seat, AutoWeapon: ability.ID}, h.Pos)
		}
	}
}
