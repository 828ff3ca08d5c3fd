package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// armIn is what the hero has on a button, or nil.
func (s *sight) armIn(slot int) *data.Arm {
	if id, held := s.w.ArmIn(s.hero, slot); held {
		return &s.w.Rules.Arms[id]
	}
	return nil
}

// ready reports whether a button will work by the time that a decision reaches it.
func (s *sight) ready(slot int) bool {
	return s.armIn(slot) != nil && s.hero.Cooldowns[slot] <= reaction+thinkEvery
}

// useArms adds the aim and the buttons to a decision.
func (s *sight) useArms(input, last world.Input) world.Input {
	if s.ready(data.HealSlot) && s.hero.HP <= max(s.hero.Stats.MaxHP-s.armIn(data.HealSlot).Damage, s.hero.Stats.MaxHP/2) {
		input.Buttons |= world.Healing
	}
	if input.Buttons&world.Moving != 0 && s.ready(data.DashSlot) && s.wantsDash(input.Move.Angle()) {
		input.Buttons |= world.Dashing
	}
	arm := s.armIn(data.ShootSlot)
	if arm == nil || !s.target.found {
		return input
	}
	at := s.lead(arm)
	input.Buttons |= world.Aiming
	input.Aim = world.Toward(at.Sub(s.from)) + s.whim.slip
	if nudge := int8(input.Aim - last.Aim); last.Buttons&world.Aiming != 0 && nudge >= -1 && nudge <= 1 {
		input.Aim = last.Aim // not worth sending
	}
	if dashing := (input.Buttons|last.Buttons)&world.Dashing != 0; (!dashing || arm.Blast == 0) && s.clearToFire(arm, input, at) {
		input.Buttons |= world.Shooting
	}
	return input
}

// lead is where the bot guesses that its attack will meet the target.
func (s *sight) lead(arm *data.Arm) fixed.Vec {
	const longestGuess = fixed.Second / 2
	var flight fixed.Ticks
	if arm.Speed > 0 {
		flight = min(fixed.TravelTime(s.target.pos.Sub(s.from).Len(), arm.Speed)/s.w.Pace(), longestGuess)
	}
	return s.targetAfter(reaction + flight.Mul(s.whim.lead))
}

// wantsDash is for closing, fleeing and slipping out of a crowd, where there is room for it.
func (s *sight) wantsDash(heading fixed.Angle) bool {
	step := heading.Step(s.armIn(data.DashSlot).Reach)
	if s.w.Trace(s.from, s.from.Add(step.Ratio(2, 3))).Blocked {
		return false
	}
	const pressed = 600 // as crowdAt counts it
	return s.goal.hurried || s.crowdAt(s.from, glance) > pressed+s.crowdAt(s.walk(step), glance) || perilAt(s.perils[0], s.from, 0) > 0
}
