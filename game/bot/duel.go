package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
)

// chooseDuel is the goal of a bot with aimed arms: a pickup on its way, the target, a pickup farther
// off, or somewhere to look.
func (s *sight) chooseDuel() goal {
	const onItsWay, worthAWalk = 3 * tilemap.Tile, 11 * tilemap.Tile
	spot, walk := s.bestSpot()
	switch pressed := s.target.hero != nil || len(s.threats) > 0; {
	case spot != nil && (walk < onItsWay || !pressed && walk < worthAWalk):
		s.errand = errand{pos: spot.Pos, left: patience} // in case the way there takes it out of view
		return goal{pos: spot.Pos, urge: prizeUrge}
	case s.target.found:
		s.errand = errand{pos: s.target.pos, left: patience}
		return s.engage()
	default:
		return s.search()
	}
}

// bestSpot is the nearest weapon or orb in view that the hero has a use for, and no friend is nearer to.
func (s *sight) bestSpot() (best *tilemap.Spot, walk fixed.Num) {
	w := s.w
	for i := range w.Floor().Spots {
		spot := &w.Floor().Spots[i]
		if !w.SpotReady(i) || !spot.IsOrb && s.hero.Ammo > 0 || !s.inView(spot.Pos) || w.NearestHero(w.Living()&w.TeamOf(s.hero.Seat), spot.Pos) != s.hero {
			continue
		}
		if distance := s.walkTo(spot.Pos); best == nil || distance < walk {
			best, walk = spot, distance
		}
	}
	return best, walk
}

// engage strafes round the target, at the range that the weapon wants, or backs off from a lost fight.
func (s *sight) engage() goal {
	const slack, stride = tilemap.Tile, 3 * tilemap.Tile
	at := s.targetAfter(reaction)
	toward := at.Sub(s.from).Resize(stride)
	beyond := at.Sub(s.from).Len() - rangeFor(s.armIn(data.ShootSlot))
	aside := toward.Left().Ratio(s.whim.side, 1)
	if !s.w.InSight(s.from, s.from.Add(aside.Ratio(1, 3))) {
		s.whim.side, aside = -s.whim.side, aside.Ratio(-1, 1)
	}
	hemmedIn := !s.w.InSight(s.from.Add(aside.Ratio(1, 3)), at)
	g := goal{urge: gatherUrge}
	switch {
	case s.outmatched():
		g.pos, g.hurried = s.from.Sub(toward).Add(aside.Ratio(1, 2)), true
	case beyond > 0 && s.wieldsBlade():
		return goal{pos: at, urge: prizeUrge, hurried: beyond > 2*slack && beyond < 5*slack}
	case beyond > -slack && hemmedIn:
		return goal{pos: at, urge: gatherUrge}
	case beyond > slack:
		g.pos, g.hurried = at.Add(aside.Resize(beyond/2)), s.target.hero != nil && s.hero.Ammo > 0 && beyond > 3*slack
	case beyond < -slack:
		g.pos = s.from.Add(aside).Sub(toward)
	default:
		g.pos = s.from.Add(aside)
	}
	g.pos = s.w.Trace(s.from, g.pos).Pos
	return g
}

// rangeFor is how far from its target a weapon does best.
func rangeFor(arm *data.Arm) fixed.Num {
	const usual = 5 * tilemap.Tile
	switch {
	case arm == nil:
		return usual
	case arm.Behaviour == data.Throw:
		return arm.Reach
	case arm.Behaviour == data.Cut:
		return arm.Reach * 3 / 4
	case arm.Count > 1:
		return arm.Reach / 3
	default:
		return min(usual, arm.Reach/2)
	}
}

func (s *sight) wieldsBlade() bool {
	arm := s.armIn(data.ShootSlot)
	return arm != nil && arm.Behaviour == data.Cut
}

// outmatched reports whether the hero is nearly dead, and its foe is far from it.
func (s *sight) outmatched() bool {
	foe, left := s.target.hero, s.hero.HP+s.hero.Shield
	return foe != nil && left < s.hero.Stats.MaxHP/3 && foe.HP+foe.Shield > 2*left
}
