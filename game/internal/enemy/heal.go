package enemy

import (
	"altair/data"
	"altair/game/internal/combat"
	"altair/game/world"
)

// healAllies skips the healer's own kind, or two of them could not be killed. A boss gains as little of the healing as it takes of
// damage, and is outside the count.
func healAllies(w *world.World, healer *world.Enemy, attack *data.Attack) {
	left := max(attack.Count, 1)
	for other := range w.EnemiesInCircle(healer.Pos, attack.Radius) {
		switch kind := w.KindOf(other); {
		case other.Kind == healer.Kind || other.HP == other.MaxHP:
		case kind.IsBoss():
			combat.HealEnemy(other, w.DamageTakenBy(kind, other.MaxHP.Mul(attack.HPShare)))
		case kind.IsHorde() && !other.IsElite() && left > 0:
			combat.HealEnemy(other, other.MaxHP.Mul(attack.HPShare))
			left--
		}
	}
}
