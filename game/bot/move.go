package bot

import (
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

const (
	directionCount = 16
	sampleInterval = 8 // ticks between the positions sampled along a direction
	sampleCount    = 3
	horizon        = sampleCount * sampleInterval
	// enemyMargin is the distance that a bot tries to keep from an enemy, beyond contact.
	enemyMargin = 34 * fixed.One
)

func (p *planner) bestMove(last world.Input) world.Input {
	const sameDirectionBonus = 30 // prevents jitter
	best, lowest := world.Input{}, p.moveCost(fixed.Vec{})
	if p.hero.IdleTicks > p.w.Rules.Presence.AFKWarning/2 {
		lowest = 1 << 62 // move, to avoid being flagged AFK
	}
	for i := int32(0); i < directionCount; i += directionCount / p.directions {
		direction := world.Direction(i * 256 / directionCount)
		cost := p.moveCost(direction.Angle().Vec(p.speed)) + p.crowd.directionCost(i)
		if last.Buttons&world.Moving != 0 && direction == last.Move {
			cost -= sameDirectionBonus
		}
		if cost < lowest {
			best, lowest = world.Input{Buttons: world.Moving, Move: direction}, cost
		}
	}
	return best
}

// turnToTarget is for a bot that does not aim and has stopped. It steps toward its target, unless it already faces that way.
func (p *planner) turnToTarget() world.Input {
	at := p.target.pos
	if !p.target.found || p.isAhead(p.facing, at) {
		return world.Input{}
	}
	width := 256 / p.directions
	nearest := (int32(world.DirectionOf(at.Sub(p.from))) + width/2) / width * width
	return world.Input{Buttons: world.Moving, Move: world.Direction(nearest)}
}

// isAhead reports whether a heading is the nearest of the bot's directions to a position.
func (p *planner) isAhead(heading fixed.Angle, pos fixed.Vec) bool {
	return heading.WithinArc(pos.Sub(p.from).Angle(), fixed.One.MulDiv(360, p.directions))
}

// moveCost is the remaining distance to the goal plus the dangers along a direction. Earlier dangers weigh more.
func (p *planner) moveCost(step fixed.Vec) (cost int64) {
	step = step.Add(p.pull)
	for i, dangers := range p.dangers {
		ticks := fixed.Ticks(i+1) * sampleInterval
		pos := p.posAfterStep(step.MulDiv(int32(ticks), 1))
		cost += (p.threatCostAt(pos, ticks) + dangerCostAt(dangers, pos, p.w.Rules.Hero.Radius)) * int64(horizon+2*sampleInterval-ticks) / horizon
	}
	end := p.posAfterStep(step.MulDiv(p.lookAheadTicks(), 1))
	return cost + p.teammateOverlapCost(end) + p.goal.weight*int64(max(end.Sub(p.goal.pos).ApproxLen()-p.goal.radius, 0).Floor())
}

// threatCostAt is the cost of the enemies that could reach a position within that many ticks.
func (p *planner) threatCostAt(pos fixed.Vec, ticks fixed.Ticks) (cost int64) {
	for i := range p.threats {
		t := &p.threats[i]
		// A chaser closes in on the hero wherever it goes.
		reach := t.contactRange + t.speed*fixed.Num(ticks)
		if t.pos.IsWithin(pos, reach+enemyMargin) {
			inside := int64(min(reach+enemyMargin-t.pos.Sub(pos).ApproxLen(), 2*enemyMargin).Floor())
			cost += t.damage * inside * inside / 40
		}
	}
	return cost
}

// teammateOverlapCost keeps heroes apart, so that players can find their own. Only one of a pair gives way, or both would step
// aside together: a bot to a human, or else the later seat. Bonded heroes keep farther apart, so that their line sweeps more.
func (p *planner) teammateOverlapCost(pos fixed.Vec) (cost int64) {
	w, own, people := p.w, p.hero.Seat, playedByPeople(p.w)
	for id := range p.livingTeammates().All() {
		givesWay := id < own
		if people.Has(id) != people.Has(own) {
			givesWay = people.Has(id)
		}
		friend, minSpacing, costPerPixel := &w.Heroes[id], 56*fixed.One, int64(8)
		if p.plansBuild && w.Run.Pair(own, id).IsBonded {
			minSpacing, costPerPixel = w.Rules.Hero.Bond.Range*3/5, 4
		}
		if ahead := friend.Pos.Add(friend.Vel.MulDiv(int32((p.reactionDelay+2*sampleInterval)*w.TicksPerFrame()), 1)); givesWay &&
			ahead.IsWithin(pos, minSpacing) {
			cost += costPerPixel * int64((minSpacing - ahead.Sub(pos).ApproxLen()).Floor())
		}
	}
	return cost
}

// crowdDensity measures the horde in each direction, well past the horizon. Without it a bot backs into the middle of a closing
// ring, where a player would head for a gap.
type crowdDensity struct {
	byDirection [directionCount]int64
	total       int64
}

func (c *crowdDensity) addEnemy(offset fixed.Vec, damage fixed.Num) {
	const depth, directionWidth = 400 * fixed.One, 256 / directionCount
	if nearness := depth - offset.ApproxLen(); nearness > 0 {
		weight := int64(damage.Ceil()) * int64(nearness.Floor())
		c.byDirection[(int32(world.DirectionOf(offset))+directionWidth/2)/directionWidth%directionCount] += weight
		c.total += weight
	}
}

// directionCost is how much denser than average a direction and its neighbours are. Standing still costs 0.
func (c *crowdDensity) directionCost(direction int32) (cost int64) {
	const weightPerCost = 40
	for i, share := range [...]int64{1, 2, 3, 2, 1} {
		cost += share * (c.byDirection[(direction+int32(i)+directionCount-2)%directionCount] - c.total/directionCount)
	}
	return cost / weightPerCost
}

func (p *planner) posAfterStep(step fixed.Vec) fixed.Vec {
	return p.w.NearestReachablePos(p.w.MoveBody(p.from, step))
}

// lookAheadTicks is how far ahead the bot measures its distance to the goal. Among walls it is shorter for a fast hero,
// which would otherwise miss its turns.
func (p *planner) lookAheadTicks() int32 {
	if p.w.TileMap() == nil {
		return 2 * sampleInterval
	}
	return int32(min(max(tilemap.TileSize/max(p.speed, 1), fixed.Num(decisionInterval)), 2*sampleInterval))
}

// routeAroundWalls replaces a goal behind a wall or terrain with a point along the path to it.
func (p *planner) routeAroundWalls(g goal) goal {
	const nearEnough = tilemap.TileSize / 5
	w := p.w
	if g.pos.IsWithin(p.from, g.radius) && w.HasLineOfSight(p.from, g.pos) || p.canHeadStraightFor(&g) {
		return g
	}
	pos := p.from
	for range p.lookAheadTicks() {
		pos = w.MoveBody(pos, p.nextWaypoint(pos, g.pos).Sub(pos).WithLen(p.speed))
	}
	g.pos, g.radius = pos, nearEnough
	return g
}

func (p *planner) walkingDistance(pos fixed.Vec) fixed.Num {
	if p.w.HasLineOfSight(p.from, pos) {
		return pos.Sub(p.from).ApproxLen()
	}
	return p.w.TileMap().PathDistance(p.from, pos)
}
