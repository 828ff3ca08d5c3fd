package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// weaponInSlot is what the hero has on a button, or nil.
func (p *planner) weaponInSlot(slot int) *data.AimedWeapon {
	if id, held := p.w.AimedWeaponInSlot(p.hero, slot); held {
		return &p.w.Rules.AimedWeapons[id]
	}
	return nil
}

// isSlotReady reports whether a button will work by the time that a decision reaches it.
func (p *planner) isSlotReady(slot int) bool {
	return p.weaponInSlot(slot) != nil && p.hero.Cooldowns[slot] <= reactionDelay+decisionInterval
}

// addAimAndButtons adds the aim and the buttons to a decision.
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
	input.Buttons |= world.Aiming
	input.Aim = world.DirectionOf(at.Sub(p.from)) + p.random.aimError
	if nudge := int8(input.Aim - last.Aim); last.Buttons&world.Aiming != 0 && nudge >= -1 && nudge <= 1 {
		input.Aim = last.Aim // not worth sending
	}
	if dashing := (input.Buttons|last.Buttons)&world.Dashing != 0; (!dashing || weapon.BlastRadius == 0) && p.isClearToFire(weapon, input, at) {
		input.Buttons |= world.Shooting
	}
	return input
}

// leadTarget is where the bot guesses that its attack will meet the target.
func (p *planner) leadTarget(weapon *data.AimedWeapon) fixed.Vec {
	const maxLeadTime = fixed.Second / 2
	var flight fixed.Ticks
	if weapon.Speed > 0 {
		flight = min(fixed.TravelTime(p.target.pos.Sub(p.from).Len(), weapon.Speed)/p.w.TicksPerFrame(), maxLeadTime)
	}
	return p.predictTargetPos(reactionDelay + flight.Mul(p.random.leadShare))
}

// wantsDash is for closing, fleeing and slipping out of a crowd, where there is room for it.
func (p *planner) wantsDash(heading fixed.Angle) bool {
	step := heading.Vec(p.weaponInSlot(data.DashSlot).Reach)
	if p.w.Raycast(p.from, p.from.Add(step.MulDiv(2, 3))).Blocked {
		return false
	}
	const pressed = 600 // as threatCostAt counts it
	return p.goal.urgent || p.threatCostAt(p.from, sampleInterval) > pressed+p.threatCostAt(p.posAfterStep(step), sampleInterval) || dangerCostAt(p.dangers[0], p.from, 0) > 0
}
