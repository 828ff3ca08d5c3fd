package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// lineOfFire is the ground that an attack would cover.
type lineOfFire struct {
	*data.AimedWeapon
	from    fixed.Vec
	heading fixed.Angle
	end     fixed.Vec // at a wall, the end of its reach, or where it should burst
}

func (p *planner) traceLineOfFire(from fixed.Vec, weapon *data.AimedWeapon, heading fixed.Angle, at fixed.Vec) lineOfFire {
	length := weapon.Reach
	if weapon.BlastRadius > 0 && weapon.Behaviour != data.AimedGrenade {
		length = min(length, at.Sub(from).Len())
	}
	return lineOfFire{weapon, from, heading, p.w.Raycast(from, from.Add(heading.Vec(length))).Pos}
}

func (l *lineOfFire) length() fixed.Num { return l.end.Sub(l.from).Len() }

func (l *lineOfFire) passesNear(pos fixed.Vec, margin fixed.Num) bool {
	inArc := l.Arc > 0 && pos.IsWithin(l.from, l.Reach+margin) && l.heading.WithinArc(pos.Sub(l.from).Angle(), l.Arc)
	return inArc || pos.IsNearSegment(l.from, l.heading, l.length(), margin)
}

func (l *lineOfFire) blastReaches(pos fixed.Vec, margin fixed.Num) bool {
	return l.BlastRadius > 0 && pos.IsWithin(l.end, l.BlastRadius+margin)
}

// isClearToFire holds fire at a wall, and where it would harm the hero or a friend. The button stays
// down until the next decision, so the line must be clear from both ends of the hero's step.
func (p *planner) isClearToFire(weapon *data.AimedWeapon, input world.Input, at fixed.Vec) bool {
	var step fixed.Vec
	if input.Buttons&world.Moving != 0 {
		step = input.Move.Angle().Vec(p.speed)
	}
	line := p.traceLineOfFire(p.from, weapon, input.Aim.Angle(), at)
	later := p.traceLineOfFire(p.posAfterStep(step.MulDiv(int32(decisionInterval), 1)), weapon, input.Aim.Angle(), at)
	reaches := line.length()+weapon.BlastRadius/2+p.target.radius >= at.Sub(p.from).Len()
	return reaches && !p.wouldHitSelf(&line, step) && !p.wouldHitSelf(&later, step) && !p.wouldHitTeammate(&line)
}

func (p *planner) wouldHitSelf(line *lineOfFire, step fixed.Vec) bool {
	w, margin := p.w, 2*p.w.Rules.Duel.TargetRadius
	if line.BlastRadius == 0 || !combat.CanAffect(w, p.hero.Seat, p.hero.Seat) {
		return false
	}
	flight := fixed.TravelTime(line.length(), line.Speed) / w.TicksPerFrame()
	if line.blastReaches(line.from, margin) || line.blastReaches(w.MoveBody(line.from, step.MulDiv(int32(min(flight, horizon)), 1)), margin) {
		return true
	}
	for id := range (w.LivingSeats() &^ p.hero.Seat.AsSet()).All() { // one who steps in the way sets it off early
		if pos := p.predictHeroPos(&w.Heroes[id], reactionDelay); pos.IsWithin(line.from, line.BlastRadius+margin) && line.passesNear(pos, 2*margin) {
			return true
		}
	}
	return false
}

func (p *planner) wouldHitTeammate(line *lineOfFire) bool {
	w, margin := p.w, 2*p.w.Rules.Duel.TargetRadius
	if w.Run.FriendlyFire != data.FriendlyFireOn {
		return false
	}
	for id := range p.livingTeammates().All() {
		for _, ticks := range [...]fixed.Ticks{reactionDelay, 2 * reactionDelay} {
			if pos := p.predictHeroPos(&w.Heroes[id], ticks); line.passesNear(pos, margin) || line.blastReaches(pos, margin) {
				return true
			}
		}
	}
	return false
}

// predictHeroPos is where another hero will be if it keeps going.
func (p *planner) predictHeroPos(h *world.Hero, ticks fixed.Ticks) fixed.Vec {
	return p.w.MoveBody(h.Pos, p.heroVelocity(h).MulDiv(int32(ticks), 1))
}

// heroVelocity is a hero's step in a frame. A dash is soon over, so it counts as a walk.
func (p *planner) heroVelocity(h *world.Hero) fixed.Vec {
	return h.Vel.WithLen(min(h.Vel.Len(), p.w.MoveSpeedPerTick(h)) * fixed.Num(p.w.TicksPerFrame()))
}
