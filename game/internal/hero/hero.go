// Package hero is the rules of a player's character: spawning, moving, levelling up, going down and being revived. A hero starts
// in [Spawn]. Each tick then runs [MoveAll], [UpdateTimersAndRegen], [UpdateDownsAndRevives] and [UpdateLevels].
package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/aimedweapon"
	"altair/game/internal/combat"
	"altair/game/world"
)

func MoveAll(w *world.World, frame *world.Frame) {
	for id := range w.LivingSeats().All() {
		h, input := &w.Heroes[id], frame.Inputs[id]
		momentum := h.Vel
		steer(w, h, input)
		slide(w, h, momentum)
		if w.HasHeroDash() {
			updateDash(w, h, input)
		}
		dashes := h.DashTimer > 0
		if dashes {
			advanceDash(h)
		}
		if h.Vel = w.ApplyTether(h, h.Vel); dashes && w.Mode().HasAimedWeapons() { // a class ability's leap passes over bodies
			aimedweapon.MoveDashingHero(w, h)
		} else {
			h.Pos = w.MoveBody(h.Pos, h.Vel)
		}
		if dashes && h.DashTimer == 0 {
			event := world.HeroEvent(data.OnDashEnd, h)
			event.Heading = h.Dash.Angle()
			w.Raise(event)
		}
		if w.Mode().HasAimedWeapons() {
			h.PosHistory[w.Run.Clock%world.PosHistoryTicks] = h.Pos
		}
		if h.StillTicks++; h.Vel != (fixed.Vec{}) {
			h.StillTicks = 0
		}
	}
	w.UpdateSharedViews()
}

// advanceDash lets a player who holds against an ability's roll or leap walk instead, for as long as it would have lasted.
func advanceDash(h *world.Hero) {
	if h.DashTimer--; !h.DashYields || h.Dash.Dot(h.Steering) >= 0 {
		h.Vel = h.Dash
	}
}

func steer(w *world.World, h *world.Hero, input world.Input) {
	h.Steering, h.Vel = fixed.Vec{}, fixed.Vec{}
	if input.Buttons&world.Moving != 0 {
		h.Steering = input.Move.Angle().Vec(fixed.One)
	}
	if input.Buttons&world.Moving != 0 && !h.Stunned {
		h.Facing = input.Move.Angle()
		h.Vel = h.Facing.Vec(w.MoveSpeedPerTick(h).Mul(w.FloorUnder(h.Pos).Speed))
	}
	if input.Buttons&world.Aiming != 0 {
		h.Facing = input.Aim.Angle()
	}
	h.AutoAims = input.Buttons&(world.Aiming|world.AimsByMovement) == 0
}

// updateDash starts a dash in the direction that the player holds, or else the one that the hero faces. It passes through enemies.
func updateDash(w *world.World, h *world.Hero, input world.Input) {
	rules, cooldown := &w.Rules.Hero.Dash, &h.Cooldowns[data.DashSlot]
	cooldown.CountDown()
	if input.Buttons&world.Dashing == 0 || *cooldown > 0 || h.DashTimer > 0 || h.Stunned || rules.Reach == 0 || w.IsSuspended(h.Seat) {
		return
	}
	event := world.HeroEvent(data.OnDash, h)
	if input.Buttons&world.Moving != 0 {
		event.Heading = input.Move.Angle()
	}
	h.DashTimer, h.DashYields = fixed.TravelTime(rules.Reach, rules.Speed), false
	h.Dash = event.Heading.Vec(rules.Reach.MulDiv(1, int32(h.DashTimer)))
	h.ImmuneTimer = max(h.ImmuneTimer, rules.Immunity)
	*cooldown = max(rules.Cooldown.Mul(h.Stats.DashCooldown), 1)
	h.CooldownTotals[data.DashSlot] = *cooldown
	w.Raise(event)
	shown := w.Emit(world.EventKey{Kind: world.HeroDashed, Seat: h.Seat}, h.Pos)
	shown.Heading, shown.Reach = event.Heading, rules.Reach
}

func UpdateTimersAndRegen(w *world.World) {
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		regenerates := !w.IsSuspended(id) // or disconnecting would be a safe way to heal
		if regenerates {
			combat.RegenerateShield(w, h)
		}
		h.ImmuneTimer.CountDown()
		h.ContactImmuneTimer.CountDown()
		if regenerates && w.Run.Clock.IsMultipleOf(fixed.Second) {
			h.LifestealThisSecond = 0
			combat.AdjustHP(h, h.Stats.Regen)
		}
		if w.Run.Clock.IsMultipleOf(fixed.Second / 2) {
			copy(h.RewindHistory[1:], h.RewindHistory[:])
			h.RewindHistory[0] = world.RewindPoint{Pos: h.Pos, HP: h.HP}
		}
	}
}

// UpdateStatuses comes after the triggers, which can then still see a status in its last tick.
func UpdateStatuses(w *world.World) {
	for id := range w.LivingSeats().All() {
		if h := &w.Heroes[id]; h.Statuses().CountDown() {
			w.SumHeroStatuses(h)
		}
	}
}
