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
func (p *planner) chooseTarget(last target) (best target) {
	w := p.w
	var lowest fixed.Num
	consider := func(t target) {
		distance := t.pos.Sub(p.from).ApproxLen()
		if t.hero == last.hero && t.enemy == last.enemy {
			distance = distance.MulDiv(2, 3)
		}
		if (!best.found || distance < lowest) && p.canSee(t.pos) {
			best, lowest = t, distance
		}
	}
	for id := range (w.LivingSeats() &^ w.TeamSeats(p.hero.Seat)).All() {
		if foe := &w.Heroes[id]; foe.ImmuneTimer <= 2*reactionDelay {
			consider(target{found: true, hero: foe, pos: foe.Pos, vel: p.heroVelocity(foe), radius: w.Rules.Duel.TargetRadius})
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.IsTangible() && !e.Hidden {
			consider(target{found: true, enemy: e.ID, pos: e.Pos, radius: w.KindOf(e).Radius})
		}
	}
	if best.enemy != 0 && best.enemy == last.enemy {
		best.vel = best.pos.Sub(last.pos).MulDiv(1, int32(decisionInterval))
	}
	return best
}

// predictTargetPos is where the target will be if it keeps going.
func (p *planner) predictTargetPos(ticks fixed.Ticks) fixed.Vec {
	return p.w.MoveBody(p.target.pos, p.target.vel.MulDiv(int32(ticks), 1))
}
