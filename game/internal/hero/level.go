package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// UpdateLevels levels heroes up, and picks a card for a player who takes too long.
func UpdateLevels(w *world.World) {
	if w.Run.Clock.IsMultipleOf(fixed.Second) {
		grantCatchUpXP(w)
	}
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		for h.Level < w.Rules.Hero.Levels.Max && h.XP >= w.XPToNextLevel(h) {
			levelUp(w, h)
		}
		if h.HasJustEvolved {
			h.HasJustEvolved = false
			w.Raise(world.HeroEvent(data.OnEvolve, h))
		}
		h.Chest.Timer.CountDown()
		if !h.Offer.IsOpen() {
			dealNextHand(w, h)
		} else if h.Offer.AutoPickTimer.CountDown() {
			pickAtRandom(w, h)
		}
	}
}

// grantCatchUpXP is only for heroes below the average level. If everyone got it, it would outweigh the gems.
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
	w.RecordMissed(world.Missed{Levels: fixed.One.MulDiv(1, max(w.SeatsOnMap().Count(), 1))})
	w.Emit(world.EventKey{Kind: world.LeveledUp, Seat: h.Seat}, h.Pos).Amount = fixed.FromInt(h.Level)
	learnAbilities(w, h)
	w.Raise(world.HeroEvent(data.OnLevelUp, h))
	h.Offer.Pending++
}

func learnAbilities(w *world.World, h *world.Hero) {
	for i, ability := range w.Rules.Classes[h.Class].Abilities {
		slot, level := &h.Abilities()[i], w.Rules.AutoWeapons[ability.ID].UnlockLevel
		if slot.Level > 0 || h.Level < level {
			continue
		}
		*slot = world.WeaponState{ID: ability.ID, Level: 1}
		if h.State != world.NoHero { // no event for a hero that is still spawning
			w.Emit(world.EventKey{Kind: world.AbilityGained, Seat: h.Seat, AutoWeapon: ability.ID}, h.Pos)
		}
	}
}
