package enemy

import (
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// rollStep gathers speed while the target is ahead, and brakes once it is behind. The faster it goes, the wider it turns.
func rollStep(w *world.World, e *world.Enemy, target *world.Hero, roll *data.Rolling, speed fixed.Num) fixed.Vec {
	const braking, slowTurnFactor = 3, 5
	full := int32(min(max(roll.Duration, 1), math.MaxUint8))
	momentum := min(int32(e.Momentum), full)
	wanted := w.WaypointToHero(e.Pos, target).Sub(e.Pos).Angle()
	if momentum == 0 {
		e.Aim = wanted
	}
	turn := roll.TurnRate.PerTick()
	e.Aim = e.Aim.TurnToward(wanted, fixed.Degrees(min(turn+turn.MulDiv((slowTurnFactor-1)*(full-momentum), full), 180*fixed.One)))
	if e.Aim.WithinArc(wanted, 180*fixed.One) {
		momentum = min(momentum+1, full)
	} else {
		momentum = max(momentum-braking, 1)
	}
	speed = min(speed.AddSat(speed.Mul(roll.Gain).MulDiv(momentum, full)), data.MaxValue)
	// A slow one slides along terrain like a walker, or it could bounce for ever in a narrow gap.
	if 2*momentum > full && !w.KindOf(e).CrossesTerrain() && bounce(w, e, speed) {
		momentum = momentum * 3 / 4
	}
	e.Momentum = uint8(momentum)
	return e.Aim.Vec(speed)
}

// bounce reflects an enemy's heading off the solid tile that it is about to hit.
func bounce(w *world.World, e *world.Enemy, speed fixed.Num) bool {
	ahead := e.Aim.Vec(terrain.BodyRadius + min(2*speed, terrain.TileSize/2))
	isSolid := func(offset fixed.Vec) bool { return w.Terrain().IsSolid(terrain.CellOf(e.Pos.Add(offset))) }
	switch {
	case isSolid(fixed.Vec{X: ahead.X}):
		e.Aim = fixed.HalfTurn - e.Aim
	case isSolid(fixed.Vec{Y: ahead.Y}):
		e.Aim = -e.Aim
	default:
		return false
	}
	return true
}
