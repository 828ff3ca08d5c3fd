package combat

import (
	"altair/data/fixed"
	"altair/game/world"
)

// damageAfterGuard goes by where the hero stands, not by where the hit comes from, so that flanking works with every weapon.
func damageAfterGuard(w *world.World, e *world.Enemy, hit *AutoHit, damage fixed.Num) fixed.Num {
	if hit.IsStatusTick || !w.IsGuardedFrom(e, &w.Heroes[hit.Owner]) {
		return damage
	}
	key := world.EventKey{Kind: world.HitGuarded, Seat: hit.Owner, Subject: e.ID}
	w.Emit(key, e.Pos.Add(e.GuardHeading.Vec(w.RadiusOf(e)))).Heading = e.GuardHeading
	return damage.Mul(w.GuardOf(e).Share)
}
