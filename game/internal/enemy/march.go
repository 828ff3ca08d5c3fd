package enemy

import (
	"math"

	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// BeginMarch sends an enemy straight ahead for a distance. Meanwhile it ignores the heroes and its neighbours, and only its touch hurts.
func BeginMarch(e *world.Enemy, heading fixed.Angle, speed, distance fixed.Num) {
	e.Aim, e.Hidden = heading, false
	e.March = world.March{Ticks: uint16(min(fixed.TravelTime(distance, speed), math.MaxUint16)), Speed: uint16(min(speed.Floor(), math.MaxUint16))}
}

// marchStep ends the march of an enemy that has walked into terrain, so that it finds its way round.
func marchStep(w *world.World, e *world.Enemy) fixed.Vec {
	ahead := terrain.CellOf(e.Pos.Add(e.Aim.Vec(terrain.TileSize / 2)))
	if e.March.Ticks--; e.March.Ticks == 0 || !w.KindOf(e).CrossesTerrain() && !w.IsAirborne(e) && w.Terrain().IsSolid(ahead) {
		e.March = world.March{}
	}
	return e.Aim.Vec(fixed.FromInt(int32(e.March.Speed)).Mul(fixed.One - e.Slow).PerTick())
}
