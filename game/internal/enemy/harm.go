package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// damageOf scales an enemy's damage by the clock and the party. That of a boss, and of what serves
// one, stays as its table says.
func damageOf(w *world.World, e *world.Enemy, damage fixed.Num) fixed.Num {
	if !w.KindOf(e).OfHorde() {
		return damage
	}
	damage = damage.Mul(fixed.One + e.Strength)
	return damage.Mul(w.Rules.Director.Damage.At(w.Run.Clock.Minutes())).Mul(w.Rules.Scaling.Damage.At(w.Run.Party.Size))
}

// Touch hurts each hero by the worst of the enemies that are on it.
func Touch(w *world.World) {
	for id := range w.Living().All() {
		h := &w.Heroes[id]
		if h.GrazedFor > 0 || !combat.Vulnerable(w, h) {
			continue
		}
		var worst fixed.Num
		for e := range w.Touching(h.Pos, w.Rules.Hero.Radius) {
			kind := w.KindOf(e)
			if e.StunFor == 0 {
				worst = max(worst, damageOf(w, e, kind.Damage))
			}
			if kind.Role == data.Projectile {
				e.Action = world.Gone
			}
		}
		if worst > 0 {
			combat.Hurt(w, h, worst)
		}
	}
}
