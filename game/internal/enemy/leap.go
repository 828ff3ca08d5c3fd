package enemy

import (
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// hopStep rests, and once a period starts a hop toward the target. A hop is a march, so it cannot turn in the air.
func hopStep(w *world.World, e *world.Enemy, target *world.Hero) fixed.Vec {
	const maxTilesCleared = 4
	kind := w.KindOf(e)
	if !staggeredClock(w, e).IsMultipleOf(kind.Period) {
		return fixed.Vec{}
	}
	offset := target.Pos.Sub(e.Pos)
	heading, distance := offset.Angle(), min(e.Speed.MulDiv(int32(kind.Period), 1), offset.Len())
	for i := 0; i < maxTilesCleared && w.Terrain().IsSolid(terrain.CellOf(e.Pos.Add(heading.Vec(distance)))); i++ {
		distance += terrain.TileSize
	}
	hop := w.PlaceNear(e.Pos, heading.Vec(distance)).Sub(e.Pos)
	BeginMarch(e, hop.Angle(), max(hop.Len().MulDiv(int32(fixed.Second), int32(kind.HopTime())), fixed.One), hop.Len())
	return fixed.Vec{}
}

// addLandingCircle marks where a leap will land: on the target, or as near to it as the leap's reach allows.
func (u *windup) addLandingCircle() {
	circle, offset := u.hazard, u.aimPos.Sub(u.enemy.Pos)
	circle.Shape, circle.Pos = world.Circle, u.w.PlaceNear(u.enemy.Pos, offset.WithLen(min(offset.Len(), u.Reach)))
	circle.Delay += u.TravelTime()
	u.w.AddHazard(circle)
}

// carryLeaper moves an enemy so that it reaches its landing circle as the telegraph ends. It reports false if the leap was
// interrupted.
func carryLeaper(w *world.World, circle *world.Hazard) bool {
	if circle.Delay <= 0 {
		return true
	}
	owner := w.Enemy(circle.Owner)
	if owner == nil || !owner.Alive() || owner.Action == world.Walking {
		return false
	}
	if w.IsLeaping(owner) {
		owner.Pos = w.MoveFlier(owner.Pos, circle.Pos.Sub(owner.Pos).MulDiv(1, int32(circle.Delay)))
	}
	return true
}
