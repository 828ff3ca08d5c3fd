package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

// Goal weights, on the same scale as the danger costs in move.go.
const (
	fightWeight  = 2
	gatherWeight = 6
	bossWeight   = 12
	prizeWeight  = 14
	rescueWeight = 40
)

// eliteRange is near enough for an affix that must be approached.
const eliteRange = 150 * fixed.One

type goal struct {
	pos    fixed.Vec
	radius fixed.Num    // the bot has arrived once it is this close
	weight int64        // the cost of each pixel of distance
	enemy  *world.Enemy // nil unless the goal is to attack

	urgent bool // it is worth a dash
}

// chooseGoal prefers, in order: a downed teammate, shelter, a distant couch partner, a valuable pickup, an event, the game type's
// objective, a boss's weak point, a distant party, and fighting.
func (p *planner) chooseGoal() goal {
	const maxPartyDistance = 220 * fixed.One
	w, others := p.w, ^p.hero.Seat.AsSet()
	friend := w.NearestHero(w.LivingSeats()&others, p.from)
	loot := p.bestLoot()
	ring, hasRing := p.bossGoal()
	event, hasEvent := p.eventGoal()
	shelter, needsShelter := p.shelterGoal()
	partner := p.couchPartner()
	switch downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed)&w.TeamSeats(p.hero.Seat), p.from); {
	case downed != nil && p.canRescueInTime(downed) && p.shouldRescue(downed):
		// The further along a rescue is, the more progress is lost by leaving it.
		return goal{pos: downed.Pos, radius: w.Rules.Revival.Range / 2, weight: rescueWeight + int64(downed.RescueProgress/w.TicksPerFrame())}
	case needsShelter:
		return shelter
	case partner != nil && !partner.Pos.IsWithin(p.from, maxPartyDistance):
		return goal{pos: partner.Pos, weight: prizeWeight}
	case loot != nil && loot.Kind.NeedsTouch():
		return goal{pos: loot.Pos, weight: prizeWeight}
	case hasEvent:
		return event
	case w.Mode().HasCrystal():
		return p.chooseGuardGoal(loot)
	case w.Mode().KeepsScore():
		return p.chooseMatchGoal()
	case hasRing:
		return ring
	case friend != nil && !friend.Pos.IsWithin(p.from, maxPartyDistance):
		return goal{pos: friend.Pos, weight: gatherWeight}
	default:
		return p.chooseFightGoal(loot)
	}
}

// chooseFightGoal prefers, in order: a priority target, loot, and any enemy.
func (p *planner) chooseFightGoal(loot *world.Pickup) goal {
	const wanderDistance = 90 * fixed.One
	switch priority, weight := p.priorityTarget(); {
	case priority != nil:
		return p.attackGoal(priority, weight)
	case loot != nil:
		return goal{pos: loot.Pos, weight: gatherWeight + p.healthWeightBonus()}
	case p.nearest.Enemy != nil:
		return p.attackGoal(p.nearest.Enemy, fightWeight)
	default: // walk in a circle, to avoid being flagged AFK
		return goal{pos: p.from.Add(fixed.TurnFraction(int32(p.w.Run.Clock), int32(4*fixed.Second)).Vec(wanderDistance)), weight: fightWeight}
	}
}

// priorityTarget prefers, in order: a boss's phylacteries, the boss, an elite, a nearby caster, and a prop. It is nil if there is none.
func (p *planner) priorityTarget() (e *world.Enemy, weight int64) {
	const casterRange, detour = 220 * fixed.One, 300 * fixed.One
	switch healthy := p.hero.HP > p.hero.Stats.MaxHP/3; {
	case !p.picksTargets:
		return nil, 0
	case healthy && p.phylactery.Enemy != nil:
		return p.phylactery.Enemy, bossWeight
	case healthy && p.boss.Enemy != nil:
		return p.boss.Enemy, bossWeight
	case healthy && p.elite.Enemy != nil:
		return p.elite.Enemy, gatherWeight
	case healthy && p.caster.Enemy != nil && p.caster.Pos.IsWithin(p.from, casterRange):
		return p.caster.Enemy, gatherWeight
	case p.prop.Enemy != nil && (!healthy || p.prop.Pos.IsWithin(p.from, detour)) && hasFacingWeapon(p.w, p.hero):
		return p.prop.Enemy, gatherWeight
	default:
		return nil, 0
	}
}

// attackGoal goes round the shield of a boss or an elite.
func (p *planner) attackGoal(e *world.Enemy, weight int64) goal {
	g := goal{pos: e.Pos, radius: p.w.RadiusOf(e) + fightingDistance(p.w, p.hero), weight: weight, enemy: e}
	if e.IsElite() {
		g.radius = min(g.radius, eliteRange)
	}
	if (e == p.boss.Enemy || e.IsElite()) && p.picksTargets && p.w.IsGuardedFrom(e, p.hero) {
		side := p.from.Sub(e.Pos).Angle().TurnToward(e.GuardHeading+fixed.HalfTurn, fixed.QuarterTurn*2/3)
		g.pos, g.radius = e.Pos.Add(side.Vec(g.radius)), 0
	}
	return g
}

func (p *planner) healthWeightBonus() int64 {
	const maxBonus = 8
	return maxBonus * int64(p.hero.HP) / int64(max(p.hero.Stats.MaxHP, 1))
}

// shouldRescue sends only the nearest healthy hero to a rescue in a crowd. If everyone went in, the whole party could go down.
func (p *planner) shouldRescue(downed *world.Hero) bool {
	const fewThreats = 6
	healthy := p.w.HeroesWhere(func(h *world.Hero) bool { return h.Alive() && h.HP > h.Stats.MaxHP/2 })
	return len(p.threats) <= fewThreats || p.w.NearestHero(healthy, downed.Pos) == p.hero
}

func (p *planner) canRescueInTime(downed *world.Hero) bool {
	walk := fixed.TravelTime(downed.Pos.Sub(p.from).Len()-p.w.Rules.Revival.Range, p.hero.Stats.Speed)
	return walk+p.w.RescueDuration()-downed.RescueProgress <= downed.DownedTimer+1
}

// bestLoot is the pickup in view with the best value for its distance.
func (p *planner) bestLoot() (best *world.Pickup) {
	const detour = 40 * fixed.One // added to every pickup's distance
	var maxScore int64
	for i := range p.w.Pickups {
		pickup := &p.w.Pickups[i]
		if !pickup.VisibleTo.Has(p.hero.Seat) || pickup.FlightTimer > 0 || pickup.Delay > 0 || !p.isOnScreen(pickup.Pos) {
			continue
		}
		if score := p.pickupScore(pickup) << 20 / int64(pickup.Pos.Sub(p.from).ApproxLen()+detour); score > maxScore {
			best, maxScore = pickup, score
		}
	}
	return best
}

func (p *planner) pickupScore(pickup *world.Pickup) int64 {
	switch pickup.Kind {
	case data.Gem:
		return 2 + 2*int64(min(pickup.Value.Div(p.w.Rules.Pickups.Gems[1]), 15*fixed.One))/int64(fixed.One) // by its size, in medium gems
	case data.Coin:
		if p.hero.SteppedAway {
			return 0
		}
		return 4
	case data.Food:
		missing := int64(fixed.One - p.hero.HP.Div(p.hero.Stats.MaxHP))
		return max(missing-150, 0) / 2
	default:
		return 300
	}
}

// chooseMatchGoal prefers, in order: a nearby pickup, the target, a distant pickup, and searching.
func (p *planner) chooseMatchGoal() goal {
	const shortWalk, longWalk = 3 * tilemap.TileSize, 11 * tilemap.TileSize
	spot, walk := p.bestPickupSpot()
	switch inCombat := p.target.hero != nil || len(p.threats) > 0; {
	case spot != nil && (walk < shortWalk || !inCombat && walk < longWalk):
		p.search = searchTask{pos: spot.Pos, remaining: searchTimeout} // remember it, in case it goes out of view on the way
		return goal{pos: spot.Pos, weight: prizeWeight}
	case p.target.found:
		p.search = searchTask{pos: p.target.pos, remaining: searchTimeout}
		return p.strafeGoal()
	default:
		return p.searchGoal()
	}
}

// bestPickupSpot is the nearest useful weapon or orb in view that no teammate is nearer to.
func (p *planner) bestPickupSpot() (best *tilemap.PickupSpot, walk fixed.Num) {
	w := p.w
	for i := range w.TileMap().PickupSpots {
		spot := &w.TileMap().PickupSpots[i]
		if !w.IsPickupSpotReady(i) || !spot.IsOrb && p.hero.Ammo > 0 || !p.isOnScreen(spot.Pos) ||
			w.NearestHero(w.LivingSeats()&w.TeamSeats(p.hero.Seat), spot.Pos) != p.hero {
			continue
		}
		if distance := p.walkingDistance(spot.Pos); best == nil || distance < walk {
			best, walk = spot, distance
		}
	}
	return best, walk
}

// strafeGoal circles the target at the weapon's preferred range, or retreats from a losing fight.
func (p *planner) strafeGoal() goal {
	const slack, stride = tilemap.TileSize, 3 * tilemap.TileSize
	at := p.predictTargetPos(p.reactionDelay)
	toward := at.Sub(p.from).WithLen(stride)
	beyond := at.Sub(p.from).Len() - preferredRange(p.weaponInSlot(data.ShootSlot))
	aside := toward.RotateLeft().MulDiv(p.random.strafeSide, 1)
	if !p.w.HasLineOfSight(p.from, p.from.Add(aside.MulDiv(1, 3))) {
		p.random.strafeSide, aside = -p.random.strafeSide, aside.MulDiv(-1, 1)
	}
	blocked := !p.w.HasLineOfSight(p.from.Add(aside.MulDiv(1, 3)), at)
	g := goal{weight: gatherWeight}
	switch {
	case p.isOutmatched():
		g.pos, g.urgent = p.from.Sub(toward).Add(aside.MulDiv(1, 2)), true
	case beyond > 0 && p.hasMeleeWeapon():
		return goal{pos: at, weight: prizeWeight, urgent: beyond > 2*slack && beyond < 5*slack}
	case !p.aims: // it cannot shoot sideways, so it walks at the target
		return goal{pos: at, radius: preferredRange(p.weaponInSlot(data.ShootSlot)) / 2, weight: gatherWeight}
	case beyond > -slack && blocked:
		return goal{pos: at, weight: gatherWeight}
	case beyond > slack:
		g.pos, g.urgent = at.Add(aside.WithLen(beyond/2)), p.target.hero != nil && p.hero.Ammo > 0 && beyond > 3*slack
	case beyond < -slack:
		g.pos = p.from.Add(aside).Sub(toward)
	default:
		g.pos = p.from.Add(aside)
	}
	g.pos = p.w.Raycast(p.from, g.pos).Pos
	return g
}

func preferredRange(weapon *data.AimedWeapon) fixed.Num {
	const defaultRange = 5 * tilemap.TileSize
	switch {
	case weapon == nil:
		return defaultRange
	case weapon.Behaviour == data.AimedGrenade:
		return weapon.Reach
	case weapon.Behaviour == data.AimedSwing:
		return weapon.Reach * 3 / 4
	case weapon.Count > 1:
		return weapon.Reach / 3
	default:
		return min(defaultRange, weapon.Reach/2)
	}
}

func (p *planner) hasMeleeWeapon() bool {
	weapon := p.weaponInSlot(data.ShootSlot)
	return weapon != nil && weapon.Behaviour == data.AimedSwing
}

// isOutmatched reports whether the hero is nearly dead and its opponent has far more HP.
func (p *planner) isOutmatched() bool {
	opponent, left := p.target.hero, p.hero.HP+p.hero.Shield
	return opponent != nil && left < p.hero.Stats.MaxHP/3 && opponent.HP+opponent.Shield > 2*left
}

// chooseGuardGoal defends the crystal. It prefers, in order: an enemy about to reach it, loot near it, approaching enemies, and
// circling it.
func (p *planner) chooseGuardGoal(loot *world.Pickup) goal {
	const alarmRange, guardRange, patrolRadius = 3 * tilemap.TileSize, 8 * tilemap.TileSize, 2 * tilemap.TileSize
	crystal, attacker := p.w.TileMap().Crystals[0], p.nearestToCrystal.Enemy
	switch {
	case attacker != nil && attacker.Pos.IsWithin(crystal, alarmRange):
		g := p.attackGoal(attacker, prizeWeight)
		g.radius = min(g.radius, p.w.Mode().Waves.SightRange*3/4) // close enough for the enemy to notice the hero and leave the crystal
		return g
	case loot != nil && (loot.Pos.IsWithin(crystal, guardRange) || p.w.Run.Wave.BreakTimer > 0):
		return goal{pos: loot.Pos, weight: gatherWeight + p.healthWeightBonus()}
	case p.nearest.Enemy != nil && p.nearest.Pos.IsWithin(crystal, guardRange):
		return p.attackGoal(p.nearest.Enemy, gatherWeight)
	case attacker != nil && p.w.Run.Wave.RemainingSpawns == 0:
		return p.attackGoal(attacker, gatherWeight)
	default:
		post := fixed.TurnFraction(int32(p.w.Run.Clock), int32(4*fixed.Second)) +
			fixed.TurnFraction(int32(p.hero.Seat), int32(p.w.Run.MaxPlayers))
		return goal{pos: crystal.Add(post.Vec(patrolRadius)), weight: gatherWeight}
	}
}

const searchTimeout = 6 * fixed.Second

type searchTask struct {
	pos       fixed.Vec
	remaining fixed.Ticks // until it gives up
	isRandom  bool        // if so, any enemy in view interrupts the search
}

// searchGoal goes to where the target was last seen, then to an enemy behind a wall, or between landmarks. It finishes each task,
// or it would oscillate where the path to one passes nearer to another.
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

// chooseSearchPos is a distant teammate's position, or a random landmark.
func (p *planner) chooseSearchPos() fixed.Vec {
	const apart = 6 * tilemap.TileSize
	if friend := p.teammateToFollow(); friend != nil && !friend.Pos.IsWithin(p.from, apart) {
		return friend.Pos
	}
	rng := p.rng()
	return p.w.TileMap().RandomLandmark(&rng)
}

// teammateToFollow is the nearest human teammate, or else a bot in an earlier seat, or nil.
func (p *planner) teammateToFollow() *world.Hero {
	w, own, friends := p.w, p.hero.Seat, p.livingTeammates()
	if humans := friends & playedByPeople(w); humans != 0 {
		return w.NearestHero(humans, p.from)
	}
	return w.NearestHero(friends&(own.AsSet()-1), p.from)
}
