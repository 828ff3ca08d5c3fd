package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
)

// chooseMatchGoal is the goal of a bot with aimed arms: a pickup on its way, the target, a pickup farther
// off, or somewhere to look.
func (p *planner) chooseMatchGoal() goal {
	const onItsWay, worthAWalk = 3 * tilemap.TileSize, 11 * tilemap.TileSize
	spot, walk := p.bestPickupSpot()
	switch pressed := p.target.hero != nil || len(p.threats) > 0; {
	case spot != nil && (walk < onItsWay || !pressed && walk < worthAWalk):
		p.search = searchTask{pos: spot.Pos, remaining: searchTimeout} // in case the way there takes it out of view
		return goal{pos: spot.Pos, weight: prizeWeight}
	case p.target.found:
		p.search = searchTask{pos: p.target.pos, remaining: searchTimeout}
		return p.strafeGoal()
	default:
		return p.searchGoal()
	}
}

// bestPickupSpot is the nearest weapon or orb in view that the hero has a use for, and no friend is nearer to.
func (p *planner) bestPickupSpot() (best *tilemap.PickupSpot, walk fixed.Num) {
	w := p.w
	for i := range w.TileMap().PickupSpots {
		spot := &w.TileMap().PickupSpots[i]
		if !w.IsSpotReady(i) || !spot.IsOrb && p.hero.Ammo > 0 || !p.isOnScreen(spot.Pos) || w.NearestHero(w.LivingSeats()&w.TeamSeats(p.hero.Seat), spot.Pos) != p.hero {
			continue
		}
		if distance := p.walkingDistance(spot.Pos); best == nil || distance < walk {
			best, walk = spot, distance
		}
	}
	return best, walk
}

// strafeGoal strafes round the target, at the range that the weapon wants, or backs off from a lost fight.
func (p *planner) strafeGoal() goal {
	const slack, stride = tilemap.TileSize, 3 * tilemap.TileSize
	at := p.predictTargetPos(reactionDelay)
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

// preferredRange is how far from its target a weapon does best.
func preferredRange(weapon *data.AimedWeapon) fixed.Num {
	const usual = 5 * tilemap.TileSize
	switch {
	case weapon == nil:
		return usual
	case weapon.Behaviour == data.AimedGrenade:
		return weapon.Reach
	case weapon.Behaviour == data.AimedSwing:
		return weapon.Reach * 3 / 4
	case weapon.Count > 1:
		return weapon.Reach / 3
	default:
		return min(usual, weapon.Reach/2)
	}
}

func (p *planner) hasMeleeWeapon() bool {
	weapon := p.weaponInSlot(data.ShootSlot)
	return weapon != nil && weapon.Behaviour == data.AimedSwing
}

// isOutmatched reports whether the hero is nearly dead, and its foe is far from it.
func (p *planner) isOutmatched() bool {
	foe, left := p.target.hero, p.hero.HP+p.hero.Shield
	return foe != nil && left < p.hero.Stats.MaxHP/3 && foe.HP+foe.Shield > 2*left
}
