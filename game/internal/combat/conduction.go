package combat

import "altair/game/world"

// conductThroughWater passes a share of a hit on an enemy in water to others in the water nearby. The arcs spread no further.
func conductThroughWater(w *world.World, struck *world.Enemy, hit *AutoHit) {
	rule, h := &w.Stage().Terrain.Conduction, &w.Heroes[hit.Owner]
	if rule.Count == 0 || hit.Element != rule.Element || hit.Damage <= 0 || w.Run.Clock < h.ConductsAt || !w.IsInWater(struck) {
		return
	}
	h.ConductsAt = w.Run.Clock + max(rule.Cooldown, 1)
	arc := AutoHit{Source: hit.Source, Shot: hit.Shot, From: struck.Pos, Damage: hit.Damage.Mul(rule.Share), isArc: true}
	left := rule.Count
	for other := range w.EnemiesInCircle(struck.Pos, rule.Reach) {
		if other == struck || !w.IsInWater(other) {
			continue
		}
		w.Emit(world.EventKey{Kind: world.WaterConducted, Seat: h.Seat, Subject: other.ID, Cause: struck.ID}, other.Pos).From = struck.Pos
		ApplyAutoHit(w, other, &arc)
		if left--; left == 0 {
			return
		}
	}
}
