package bot

import (
	"altair/data/fixed"
	"altair/data/tilemap"
)

// posAfterStep is where a step from the bot's place would end.
func (p *planner) posAfterStep(step fixed.Vec) fixed.Vec {
	if p.w.TileMap() == nil {
		return p.from.Add(step)
	}
	return p.w.MoveBody(p.from, step)
}

// lookAheadTicks is the ticks over which a way is judged by the goal. Among walls a fast hero must look
// less far, or it would miss its turnings.
func (p *planner) lookAheadTicks() int32 {
	if p.w.TileMap() == nil {
		return 2 * sampleInterval
	}
	return int32(min(max(tilemap.TileSize/max(p.speed, 1), fixed.Num(decisionInterval)), 2*sampleInterval))
}

// routeAroundWalls turns a goal behind a wall into the place that the way to it will have led to.
func (p *planner) routeAroundWalls(g goal) goal {
	const nearEnough = tilemap.TileSize / 5
	w := p.w
	if w.NextWaypoint(p.from, g.pos) == g.pos || g.pos.IsWithin(p.from, g.radius) && w.HasLineOfSight(p.from, g.pos) {
		return g
	}
	pos := p.from
	for range p.lookAheadTicks() {
		pos = w.MoveBody(pos, w.NextWaypoint(pos, g.pos).Sub(pos).WithLen(p.speed))
	}
	g.pos, g.radius = pos, nearEnough
	return g
}

// walkingDistance is about how far it is to a place on foot.
func (p *planner) walkingDistance(pos fixed.Vec) fixed.Num {
	if p.w.HasLineOfSight(p.from, pos) {
		return pos.Sub(p.from).ApproxLen()
	}
	return p.w.TileMap().PathDistance(p.from, pos)
}
