package bot

import (
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

const searchTimeout = 6 * fixed.Second

// searchTask is a place where a bot means to look for someone.
type searchTask struct {
	pos       fixed.Vec
	remaining fixed.Ticks // until it gives up
	isRandom  bool        // any enemy in view is a better one
}

// searchGoal goes to where the target was last seen, then to an enemy behind a wall, or from place to place.
// It sees each errand through, or it would dither where the way to one leads nearer to another.
func (p *planner) searchGoal() goal {
	p.search.remaining -= decisionInterval
	switch over := p.search.remaining <= 0 || p.search.pos.IsWithin(p.from, tilemap.TileSize); {
	case p.nearest.Enemy != nil && (over || p.search.isRandom):
		p.search = searchTask{pos: p.nearest.Pos, remaining: searchTimeout / 2}
	case over:
		p.search = searchTask{pos: p.chooseSearchPos(), remaining: searchTimeout, isRandom: true}
	}
	return goal{pos: p.search.pos, weight: gatherWeight}
}

// chooseSearchPos is a friend who is far off, or a place that others come to: a start or a pickup.
func (p *planner) chooseSearchPos() fixed.Vec {
	const apart = 6 * tilemap.TileSize
	if friend := p.teammateToFollow(); friend != nil && !friend.Pos.IsWithin(p.from, apart) {
		return friend.Pos
	}
	rng := p.rng()
	return p.w.TileMap().RandomLandmark(&rng)
}

// teammateToFollow is the friend to keep up with, or nil: a person, else a bot of an earlier seat.
func (p *planner) teammateToFollow() *world.Hero {
	w, own, friends := p.w, p.hero.Seat, p.livingTeammates()
	if people := friends & w.HumanSeats(); people != 0 {
		return w.NearestHero(people, p.from)
	}
	return w.NearestHero(friends&(own.AsSet()-1), p.from)
}
