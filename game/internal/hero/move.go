// Package hero is the rules of a player's character: arriving, moving, growing, falling and rising.
// A hero begins in [Enter]. Each tick then runs [Move], [Recover], [FallAndRise] and [Grow].
package hero

import (
	"altair/data/fixed"
	"altair/game/internal/aimedweapon"
	"altair/game/world"
)

// Move steers each living hero by its seat's input.
func Move(w *world.World, frame *world.Frame) {
	for id := range w.Living().All() {
		h, input := &w.Heroes[id], frame.Inputs[id]
		h.Vel = fixed.Vec{}
		if input.Buttons&world.Moving != 0 && h.StunFor == 0 {
			h.Facing = input.Move.Angle()
			h.Vel = h.Facing.Step(w.Stride(h))
		}
		if input.Buttons&world.Aiming != 0 {
			h.Facing = input.Aim.Angle()
		}
		dashes := h.DashFor > 0
		if dashes {
			h.DashFor--
			h.Vel = h.Dash
		}
		if h.Vel = w.Tether(h, h.Vel); dashes && w.Mode().Aimed() { // a class's own leap goes over bodies
			aimedweapon.Dash(w, h)
		} else {
			h.Pos = w.Move(h.Pos, h.Vel)
		}
		if w.Mode().Aimed() {
			h.Trail[w.Run.Clock%world.TrailTicks] = h.Pos
		}
		if h.StillFor++; h.Vel != (fixed.Vec{}) {
			h.StillFor = 0
		}
	}
	w.ShareViews()
}
