package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// encircleStep runs to the enemy's own place on a ring that turns round its target, so that a pack spreads out to surround them.
func encircleStep(w *world.World, e *world.Enemy, target *world.Hero, speed fixed.Num) fixed.Vec {
	const lap, closeEnough = 9 * fixed.Second, fixed.QuarterTurn / 6
	const goldenAngle = 40503 // spreads consecutive IDs evenly
	radius := w.KindOf(e).KeepAway
	if !e.Pos.IsWithin(target.Pos, radius.MulDiv(3, 2)) || !w.KindOf(e).CrossesTerrain() && w.WaypointToHero(e.Pos, target) != target.Pos {
		return stepTowardTarget(w, e, target, speed)
	}
	speed = min(speed, data.MaxValue)
	place := fixed.Angle(e.ID*goldenAngle) + fixed.TurnFraction(int32(w.Run.Clock), int32(lap))
	lag := min(max(int32(int16(place-e.Pos.Sub(target.Pos).Angle())), -int32(closeEnough)), int32(closeEnough))
	step := orbitStep(e.Pos, target.Pos, radius, speed.MulDiv(lag, int32(closeEnough)), speed)
	return step.WithLen(min(step.Len(), speed))
}

// waitsForPack reports whether an enemy holds back its attacks. Those that circle all begin theirs on the same beat of the clock.
func waitsForPack(w *world.World, kind *data.Enemy) bool {
	return kind.Movement == data.Encircle && kind.Period > 0 && !w.Run.Clock.IsMultipleOf(kind.Period)
}
