package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// isHeldByStance turns a walking enemy's shield toward its target. It reports whether the enemy must stand still: until the shield
// is round, or while a hero faces it.
func isHeldByStance(w *world.World, e *world.Enemy, target *world.Hero) bool {
	if guard := w.GuardOf(e); guard.Arc > 0 {
		turn := min(guard.TurnRate.PerTick(), 90*fixed.One)
		e.GuardHeading = e.GuardHeading.TurnToward(target.Pos.Sub(e.Pos).Angle(), fixed.Degrees(turn))
		if !w.IsGuardedFrom(e, target) {
			return true
		}
	}
	return w.IsFaced(e)
}
