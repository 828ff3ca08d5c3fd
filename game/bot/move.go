package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	directionCount = 16
	sampleInterval = 8 // ticks between the places that it examines along a way
	sampleCount    = 3
	horizon        = sampleCount * sampleInterval
	// enemyMargin is the room that it likes to keep from an enemy, beyond touching.
	enemyMargin = 34 * fixed.One
)

// bestMove tries standing and each of the ways, and takes the cheapest.
func (p *planner) bestMove(last world.Input) world.Input {
	const sameDirectionBonus = 30 // what keeping to the last way is worth, so that it does not dither
	best, lowest := world.Input{}, p.moveCost(fixed.Vec{})
	if p.hero.IdleTicks > p.w.Rules.Presence.AFKWarning/2 {
		lowest = 1 << 62 // any way is better than to be taken for idle
	}
	for i := range int32(directionCount) {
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

// moveCost is the danger along a way, the sooner the dearer, and how far it ends from the goal.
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

// threatCostAt is the cost of the threats that could reach a place within so many ticks.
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

// teammateOverlapCost keeps a party from walking as one body, in which nobody could find their own hero. Only
// one of two gives way, or both would step aside together: a bot to a person, else the later seat.
func (p *planner) teammateOverlapCost(pos fixed.Vec) (cost int64) {
	const minSpacing, costPerPixel = 56 * fixed.One, 8
	w, own := p.w, p.hero.Seat
	for id := range p.livingTeammates().All() {
		givesWay := id < own
		if w.Seats[id].Bot != w.Seats[own].Bot {
			givesWay = w.Seats[own].Bot
		}
		friend := &w.Heroes[id]
		if ahead := friend.Pos.Add(friend.Vel.MulDiv(int32((reactionDelay+2*sampleInterval)*w.TicksPerFrame()), 1)); givesWay && ahead.IsWithin(pos, minSpacing) {
			cost += costPerPixel * int64((minSpacing - ahead.Sub(pos).ApproxLen()).Floor())
		}
	}
	return cost
}
