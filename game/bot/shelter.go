package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// shelterGoal heads for the lit shelter in time for a blizzard. It reports false while the bot is free to do something else: early in
// the warning, or well inside the circle.
func (p *planner) shelterGoal() (g goal, isNeeded bool) {
	const slack = 3 * fixed.Second
	shelter, isLit := p.w.NearestShelter(p.from)
	inner := shelter.Radius * 3 / 4
	walk := fixed.TravelTime(shelter.Pos.Sub(p.from).ApproxLen(), p.hero.Stats.Speed)
	return goal{pos: shelter.Pos, radius: inner / 2, weight: prizeWeight},
		isLit && !p.from.IsWithin(shelter.Pos, inner) && shelter.NeededIn < 2*walk+slack
}

// avoidBlock treats a block of a wall as a weak enemy that stands still, so that the bot walks round it.
func (p *planner) avoidBlock(block *world.Enemy) {
	const nuisance, noticed = 4, 150 * fixed.One
	if block.Pos.IsWithin(p.from, noticed) {
		p.threats = append(p.threats, threat{pos: block.Pos, contactRange: p.w.RadiusOf(block), damage: nuisance})
	}
}
