// Package hero is the rules of a player's character: arriving, moving, growing, falling and rising.
// A hero begins in [Enter]. Each tick then runs [MoveBody], [Recover], [FallAndRise] and [Grow].
package hero

import (
	"altair/data/fixed"
	"altair/game/internal/aimedweapon"
	"altair/game/world"
)

// MoveAll steers each living hero by its seat's input.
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
		if h.Vel = w.ApplyTether(h, h.Vel); dashes && w.Mode().HasAimedWeapons() { // a class's own leap goes over bodies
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
