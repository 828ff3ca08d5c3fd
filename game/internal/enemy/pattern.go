package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// addRings puts the first gap to one side of the target, so that standing still is no answer, and each later gap a step further on.
func (u *windup) addRings() {
	ring := u.hazard
	ring.Shape, ring.Reach, ring.Speed, ring.Life = world.Hoop, 0, u.Speed.PerTick(), u.TravelTime()
	step := fixed.Degrees(u.Arc.MulDiv(3, 4))
	if u.rng.Chance(fixed.Half) {
		step = -step
	}
	if u.Closes {
		ring.Pos, ring.Reach, ring.Speed, ring.Heading = u.aimPos, u.Reach, -ring.Speed, u.rng.Angle()
		if fence := &u.w.Run.Fence; fence.IsUp() { // a gap that faced the fence would be no way out
			ring.Heading = fence.Area.Center().Sub(ring.Pos).Angle() - step
		}
	}
	for range max(u.count, 1) {
		ring.Heading += step
		u.w.AddHazard(ring)
		ring.Delay += u.Interval
	}
}

// addCross adds rays that start from the target.
func (u *windup) addCross() {
	arm := u.hazard
	arm.Shape, arm.Pos = world.Lane, u.aimPos
	arm.Heading = fixed.TurnFraction(u.rng.IntN(2), 2*max(u.count, 1))
	u.addHazardFan(arm, (360*fixed.One).MulDiv(1, u.count))
}

// addBars adds parallel lines that run across or down the view. The middle one is on the target.
func (u *windup) addBars() {
	bar, count := u.hazard, max(u.count, 1)
	bar.Shape, bar.Heading = world.Lane, fixed.TurnFraction(u.rng.IntN(4), 4)
	for i := range count {
		aside := (bar.Heading + fixed.QuarterTurn).Vec(u.Spacing.MulDiv(i-(count-1)/2, 1))
		bar.Pos = u.w.MoveFlier(u.aimPos, aside.Sub(bar.Heading.Vec(u.Reach/2)))
		u.w.AddHazard(bar)
		bar.Delay += u.Interval
	}
}

// isCrowdedOut reports whether an attack already has all the hazards that it may have near the enemy's target.
func isCrowdedOut(w *world.World, e *world.Enemy, id data.AttackID) bool {
	attack, target := &w.Rules.Attacks[id], w.Heroes[e.Target].Pos
	isNear := func(h *world.Hazard) bool { return h.Attack == id && h.Pos.IsWithin(target, attack.Range+attack.Reach) }
	return !w.TrySpendWork(len(w.Hazards)) || world.Count(w.Hazards, isNear) >= attack.MaxAtOnce
}
