package enemy

import (
	"slices"

	"altair/data"
	"altair/game/world"
)

// canShareCopy reports whether a hero of a large party needs no copy of an attack, because they stand in the way or in the
// midst of those already placed for the heroes in served.
func (u *windup) canShareCopy(h *world.Hero, served world.SeatSet, placed []world.Hazard) bool {
	w, radius := u.w, u.w.Rules.Hero.Radius
	if served == 0 || w.LivingSeats().Count() < int32(w.Rules.BossScaling.SharedAimFrom) || !w.TrySpendWork(len(placed)) {
		return false
	}
	switch nearest := w.NearestHero(served, h.Pos).Pos; {
	case u.Behaviour == data.Barricade: // a second wall would close the first one's way out
		return nearest.IsWithin(h.Pos, u.Reach)
	case u.Behaviour == data.Cross && nearest.IsWithin(h.Pos, u.Reach*2/3): // a second cross would fill the gaps between the arms
		return true
	}
	return slices.ContainsFunc(placed, func(hazard world.Hazard) bool {
		if hazard.Shape == world.Missile {
			hazard.Shape = world.Lane // its path
		}
		return hazard.Overlaps(h.Pos, radius)
	})
}
