package hero

import (
	"altair/data/fixed"
	"altair/game/world"
)

// Grow turns XP into levels and levels into cards, and picks for a player who takes too long.
func Grow(w *world.World) {
	if w.Run.Clock.Every(fixed.Second) {
		trickle(w)
	}
	for id := range w.Playing().All() {
		h := &w.Heroes[id]
		for h.Level < w.Rules.Hero.Levels.Max && h.XP >= w.XPToLevel(h) {
			levelUp(w, h)
		}
		if h.Offer.Open() && h.Offer.Left.CountDown() {
			dice, hand := w.Dice(world.ForAutoPick, world.ID(id)), h.Offer.Hand()
			pick(w, h, hand[dice.Below(int32(len(hand)))])
		}
	}
}

// trickle helps only those below the average. Given to all, it alone would outpace the gems.
func trickle(w *world.World) {
	average := averageLevel(w, w.Living())
	for id := range w.Active().All() {
		if h := &w.Heroes[id]; fixed.Whole(h.Level) < average {
			h.XP = h.XP.Plus(average.Mul(w.Rules.Hero.Levels.Trickle))
		}
	}
}

func averageLevel(w *world.World, party world.SeatSet) fixed.Num {
	var total int32
	for id := range party.All() {
		total += w.Heroes[id].Level
	}
	return fixed.One.Ratio(total, party.Count())
}

func levelUp(w *world.World, h *world.Hero) {
	h.XP -= w.XPToLevel(h)
	h.Level++
	w.Emit(world.EventKey{Kind: world.LeveledUp, Seat: h.Seat}, h.Pos).Amount = fixed.Whole(h.Level)
	learnAbilities(w, h)
	if h.Offer.Pending++; !h.Offer.Open() {
		deal(w, h)
	}
}

func learnAbilities(w *world.World, h *world.Hero) {
	for i, ability := range w.Rules.Classes[h.Class].Abilities {
		slot, level := &h.Abilities()[i], w.Rules.Powers[ability.ID].Level
		if slot.Level > 0 || h.Level < level {
			continue
		}
		*slot = world.Power{ID: ability.ID, Level: 1}
		if h.State != world.NoHero { // what a hero enters with is no news
			w.Emit(world.EventKey{Kind: world.AbilityGained, Seat: h.Seat, Power: ability.ID}, h.Pos)
		}
	}
}
