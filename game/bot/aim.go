package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

type target struct {
	found  bool
	hero   *world.Hero // nil for an enemy
	enemy  world.ID
	pos    fixed.Vec
	vel    fixed.Vec // per tick
	radius fixed.Num
}

// chooseTarget picks the nearest visible target, but keeps the last one unless another is much nearer.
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
		if opponent := &w.Heroes[id]; opponent.ImmuneTimer <= 2*p.reactionDelay {
			consider(target{found: true, hero: opponent, pos: opponent.Pos, vel: p.heroVelocity(opponent), radius: w.Rules.Duel.TargetRadius})
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.IsTangible() && !e.Hidden {
			consider(target{found: true, enemy: e.ID, pos: e.Pos, radius: w.RadiusOf(e)})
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

// weaponInSlot is the aimed weapon in one of the hero's slots, or nil.
func (p *planner) weaponInSlot(slot int) *data.AimedWeapon {
	if id, held := p.w.AimedWeaponInSlot(p.hero, slot); held {
		return &p.w.Rules.AimedWeapons[id]
	}
	return nil
}

// isSlotReady reports whether a slot's weapon will be ready after the bot's reaction delay.
func (p *planner) isSlotReady(slot int) bool {
	return p.weaponInSlot(slot) != nil && p.hero.Cooldowns[slot] <= p.reactionDelay+decisionInterval
}

func (p *planner) addAimAndButtons(input, last world.Input) world.Input {
	if p.isSlotReady(data.HealSlot) && p.hero.HP <= max(p.hero.Stats.MaxHP-p.weaponInSlot(data.HealSlot).Damage, p.hero.Stats.MaxHP/2) {
		input.Buttons |= world.Healing
	}
	if input.Buttons&world.Moving != 0 && p.isSlotReady(data.DashSlot) && p.wantsDash(input.Move.Angle()) {
		input.Buttons |= world.Dashing
	}
	weapon := p.weaponInSlot(data.ShootSlot)
	if weapon == nil || !p.target.found {
		return input
	}
	at := p.leadTarget(weapon)
	if p.aims {
		input.Buttons |= world.Aiming
		input.Aim = p.aimAt(at, last)
	} else if !p.isAhead(p.shotHeading(input), at) {
		return input
	}
	if dashing := (input.Buttons|last.Buttons)&world.Dashing != 0; (!dashing || weapon.BlastRadius == 0) && p.isClearToFire(weapon, input, at) {
		input.Buttons |= world.Shooting
	}
	return input
}

func (p *planner) aimAt(pos fixed.Vec, last world.Input) world.Direction {
	aim := world.DirectionOf(pos.Sub(p.from)) + p.random.aimError
	if nudge := int8(aim - last.Aim); last.Buttons&world.Aiming != 0 && nudge >= -1 && nudge <= 1 {
		return last.Aim // too small a change to send
	}
	return aim
}

// shotHeading is the way that a shot would go with this input.
func (p *planner) shotHeading(input world.Input) fixed.Angle {
	switch {
	case input.Buttons&world.Aiming != 0:
		return input.Aim.Angle()
	case input.Buttons&world.Moving != 0:
		return input.Move.Angle()
	default:
		return p.facing
	}
}

func (p *planner) leadTarget(weapon *data.AimedWeapon) fixed.Vec {
	const maxLeadTime = fixed.Second / 2
	var flight fixed.Ticks
	if weapon.Speed > 0 {
		flight = min(fixed.TravelTime(p.target.pos.Sub(p.from).Len(), weapon.Speed)/p.w.TicksPerFrame(), maxLeadTime)
	}
	return p.predictTargetPos(p.reactionDelay + flight.Mul(p.random.leadShare))
}

// wantsDash dashes to close in, to flee or to escape a crowd, if no wall is in the way.
func (p *planner) wantsDash(heading fixed.Angle) bool {
	step := heading.Vec(p.weaponInSlot(data.DashSlot).Reach)
	if p.w.Raycast(p.from, p.from.Add(step.MulDiv(2, 3))).Blocked {
		return false
	}
	const minThreatDrop = 600 // in the units of threatCostAt
	return p.goal.urgent || p.threatCostAt(p.from, sampleInterval) > minThreatDrop+p.threatCostAt(p.posAfterStep(step), sampleInterval) ||
		dangerCostAt(p.dangers[0], p.from, 0) > 0
}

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

// isClearToFire reports false if a wall is in the way, or the shot would hurt the hero or a teammate. The button stays down until
// the next decision, so the line must be clear from both ends of the hero's step.
func (p *planner) isClearToFire(weapon *data.AimedWeapon, input world.Input, at fixed.Vec) bool {
	var step fixed.Vec
	if input.Buttons&world.Moving != 0 {
		step = input.Move.Angle().Vec(p.speed)
	}
	line := p.traceLineOfFire(p.from, weapon, p.shotHeading(input), at)
	later := p.traceLineOfFire(p.posAfterStep(step.MulDiv(int32(decisionInterval), 1)), weapon, p.shotHeading(input), at)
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
	for id := range (w.LivingSeats() &^ p.hero.Seat.AsSet()).All() { // a hero in the way would detonate it early
		if pos := p.predictHeroPos(&w.Heroes[id], p.reactionDelay); pos.IsWithin(line.from, line.BlastRadius+margin) &&
			line.passesNear(pos, 2*margin) {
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
		for _, ticks := range [...]fixed.Ticks{p.reactionDelay, 2 * p.reactionDelay} {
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

// heroVelocity is how far a hero moves per tick. A dash is brief, so it counts as walking.
func (p *planner) heroVelocity(h *world.Hero) fixed.Vec {
	return h.Vel.WithLen(min(h.Vel.Len(), p.w.MoveSpeedPerTick(h)) * fixed.Num(p.w.TicksPerFrame()))
}
