package bot

import (
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// nextWaypoint leads round walls or terrain. The bot keeps its own flow field, since it may only read the world.
func (p *planner) nextWaypoint(from, goal fixed.Vec) fixed.Vec {
	if p.w.TileMap() != nil {
		return p.w.NextWaypoint(from, goal)
	}
	return p.field.NextWaypoint(p.w.Terrain(), from, p.w.NearestReachablePos(goal))
}

// canHeadStraightFor reports whether the bot needs no path, for as far as it looks ahead.
func (p *planner) canHeadStraightFor(g *goal) bool {
	if p.w.TileMap() != nil {
		return p.w.NextWaypoint(p.from, g.pos) == g.pos
	}
	toward := g.pos.Sub(p.from)
	ahead := p.from.Add(toward.WithLen(min(toward.ApproxLen(), terrain.TileSize)))
	free := p.w.NearestReachablePos(g.pos)
	return p.nextWaypoint(p.from, free) == free && p.nextWaypoint(ahead, free) == free && p.posAfterStep(ahead.Sub(p.from)).IsWithin(ahead, fixed.One)
}

// addObstacles counts a blocked direction as a crowded one, or a bot would flee into a corner.
func (c *crowdDensity) addObstacles(w *world.World, from fixed.Vec) {
	const probes = 5
	ground, fence, typical := w.Terrain(), &w.Run.Fence, c.total/directionCount
	for i := range int32(directionCount) {
		for probe := range int32(probes) {
			cell := terrain.CellOf(from.Add(fixed.TurnFraction(i, directionCount).Vec(terrain.TileSize.MulDiv(probe+1, 1))))
			if ground.IsSolid(cell) || fence.IsUp() && !fence.Area.Contains(cell) {
				weight := 2 * typical * int64(probes-probe) / probes
				c.byDirection[i], c.total = c.byDirection[i]+weight, c.total+weight
				break
			}
		}
	}
}

// marchAsHazard is the path of an enemy that keeps to its formation.
func marchAsHazard(w *world.World, e *world.Enemy) world.Hazard {
	kind := w.KindOf(e)
	return world.Hazard{
		Entity: e.Entity, Shape: world.Missile, Heading: e.Aim, Speed: fixed.FromInt(int32(e.March.Speed)).PerTick(),
		Radius: w.RadiusOf(e), Damage: kind.Damage, Life: fixed.Ticks(e.March.Ticks),
	}
}
