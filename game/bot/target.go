package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// target is the foe or enemy that a bot trains its arms on.
type target struct {
	found  bool
	hero   *world.Hero // nil for an enemy
	enemy  world.ID
	pos    fixed.Vec
	vel    fixed.Vec // a frame
	radius fixed.Num
}

// chooseTarget takes the nearest in sight, but does not drop one for another that is barely nearer.
func (s *sight) chooseTarget(last target) (best target) {
	w := s.w
	var least fixed.Num
	consider := func(t target) {
		distance := t.pos.Sub(s.from).RoughLen()
		if t.hero == last.hero && t.enemy == last.enemy {
			distance = distance.Ratio(2, 3)
		}
		if (!best.found || distance < least) && s.inSight(t.pos) {
			best, least = t, distance
		}
	}
	for id := range (w.Living() &^ w.TeamOf(s.hero.Seat)).All() {
		if foe := &w.Heroes[id]; foe.ImmuneFor <= 2*reaction {
			consider(target{found: true, hero: foe, pos: foe.Pos, vel: s.gait(foe), radius: w.Rules.Duel.TargetRadius})
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Tangible() && !e.Unseen {
			consider(target{found: true, enemy: e.ID, pos: e.Pos, radius: w.KindOf(e).Radius})
		}
	}
	if best.enemy != 0 && best.enemy == last.enemy {
		best.vel = best.pos.Sub(last.pos).Ratio(1, int32(thinkEvery))
	}
	return best
}

// targetAfter is where the target will be if it keeps going.
func (s *sight) targetAfter(ticks fixed.Ticks) fixed.Vec {
	return s.w.Move(s.target.pos, s.target.vel.Ratio(int32(ticks), 1))
}
