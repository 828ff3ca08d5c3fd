// Package hero is the rules of a player's character: arriving, moving, growing, falling and rising.
package hero

import (
	"altair/data/fixed"
	"altair/game/internal/arms"
	"altair/game/internal/combat"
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
			arms.Dash(w, h)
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

// Recover runs down each living hero's timers, and regenerates once a second.
func Recover(w *world.World) {
	for id := range w.Living().All() {
		h := &w.Heroes[id]
		combat.RestShield(w, h)
		h.ImmuneFor.CountDown()
		h.GrazedFor.CountDown()
		h.StunFor.CountDown()
		h.SilencedFor.CountDown()
		for i := range h.Buffs {
			buff := &h.Buffs[i]
			if buff.Left.CountDown(); buff.Left <= 0 || buff.Amount == 0 {
				*buff = world.Buff{}
			}
		}
		if w.Run.Clock.Every(fixed.Second) {
			h.Stolen = 0
			combat.Regenerate(h, h.Stats.Regen)
		}
		if w.Run.Clock.Every(fixed.Second / 2) {
			copy(h.Past[1:], h.Past[:])
			h.Past[0] = world.Moment{Pos: h.Pos, HP: h.HP}
		}
	}
}
