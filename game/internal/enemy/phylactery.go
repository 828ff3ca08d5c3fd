package enemy

import "altair/game/world"

// updatePhylacteryShield makes a phylactery intangible while it is sealed, or while no hero is as near as its row asks. It reports
// whether the phylactery must stay still: one that drifted up to a hero would be broken by chance.
func updatePhylacteryShield(w *world.World, e *world.Enemy) (waits bool) {
	reach := w.KindOf(e).ExposedWithin
	if w.IsSealed(e) {
		e.Faded = true
		return false
	}
	if reach == 0 {
		e.Faded = e.Faded && w.KindOf(e).FadeDuration > 0
		return false
	}
	nearest := w.NearestHero(w.ActiveSeats(), e.Pos)
	e.Faded = nearest == nil || !nearest.Pos.IsWithin(e.Pos, reach)
	return nearest != nil && nearest.Pos.IsWithin(e.Pos, 2*reach)
}
