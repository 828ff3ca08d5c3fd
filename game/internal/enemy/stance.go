package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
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

// healAllies skips the healer's own kind, or two of them could not be killed. A boss gains as little of the healing as it takes of
// damage.
func healAllies(w *world.World, healer *world.Enemy, attack *data.Attack) {
	for other := range w.EnemiesInCircle(healer.Pos, attack.Radius) {
		kind := w.KindOf(other)
		if other.Kind == healer.Kind || kind.Role != data.Horde {
			continue
		}
		amount := other.MaxHP.Mul(attack.HPShare)
		if kind.DamageShare > 0 {
			amount = amount.Mul(kind.DamageShare)
		}
		combat.HealEnemy(other, amount)
	}
}
