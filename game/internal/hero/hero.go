// Package hero is the rules of a player's character: spawning, moving, levelling up, going down and being revived. A hero starts
// in [Spawn]. Each tick then runs [MoveAll], [UpdateTimersAndRegen], [UpdateDownsAndRevives] and [UpdateLevels].
package hero

import (
	"altair/data/fixed"
	"altair/game/internal/aimedweapon"
	"altair/game/internal/combat"
	"altair/game/world"
)

func MoveAll(w *world.World, frame *world.Frame) {
	for id := range w.LivingSeats().All() {
		h, input := &w.Heroes[id], frame.Inputs[id]
		h.Vel = fixed.Vec{}
		if input.Buttons&world.Moving != 0 && h.StunTimer == 0 {
			h.Facing = input.Move.Angle()
			h.Vel = h.Facing.Vec(w.MoveSpeedPerTick(h))
		}
		if input.Buttons&world.Aiming != 0 {
			h.Facing = input.Aim.Angle()
		}
		dashes := h.DashTimer > 0
		if dashes {
			h.DashTimer--
			h.Vel = h.Dash
		}
		if h.Vel = w.ApplyTether(h, h.Vel); dashes && w.Mode().HasAimedWeapons() { // a class ability's leap passes over bodies
			aimedweapon.MoveDashingHero(w, h)
		} else {
			h.Pos = w.MoveBody(h.Pos, h.Vel)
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

func UpdateTimersAndRegen(w *world.World) {
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		regenerates := !w.IsSuspended(id) // or disconnecting would be a safe way to heal
		if regenerates {
			combat.RegenerateShield(w, h)
		}
		h.ImmuneTimer.CountDown()
		h.ContactImmuneTimer.CountDown()
		h.StunTimer.CountDown()
		h.SilenceTimer.CountDown()
		for i := range h.Buffs {
			buff := &h.Buffs[i]
			buff.Remaining.CountDown()
			if buff.Remaining <= 0 || buff.Amount == 0 {
				*buff = world.Buff{}
			}
		}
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
