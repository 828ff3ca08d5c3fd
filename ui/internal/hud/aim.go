package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/input"
)

// reticleDistance is how far from the hero the reticle stands, in pixels, for a player with no pointer.
const reticleDistance = 130 * fixed.One

// aimState is how the player aims their arms.
type aimState struct {
	aiming.Trigger
	aiming.Reticle
	pointer   image.Point
	byPointer bool // until the mouse first stirs, a keyboard's hero aims the way that it runs
}

// heroInput takes the presses that the rest of the HUD has left for the arms.
func (h *HUD) heroInput(in *input.State, presses input.Actions) world.Input {
	var controls world.Input
	if in.Move != (fixed.Vec{}) {
		controls.Buttons, controls.Move = world.Moving, world.DirectionOf(in.Move)
	}
	pointing := in.Held.Has(input.Click)
	if w, s := h.View.World, &h.aim; w.Mode().HasAimedWeapons() {
		s.pointer, s.byPointer = in.Pointer, !in.OnPad && (s.byPointer || in.PointerInUse)
		pointing = s.byPointer && !h.UnderMenu
		controls.Buttons |= s.Update(presses, in.Held, w.Tick)
	}
	aim := in.Aim
	if pointing {
		aim = h.canvasToWorld(in.Pointer).Sub(h.View.HeroPos(h.Seat))
	}
	if aim != (fixed.Vec{}) {
		controls.Buttons |= world.Aiming
		controls.Aim = world.DirectionOf(aim)
	}
	return controls
}

// ShowsReticle reports whether the HUD draws a reticle in the place of the system's cursor.
func (h *HUD) ShowsReticle() bool { return h.isAiming() && h.aim.byPointer }

func (h *HUD) isAiming() bool {
	w := h.View.World
	return w.Mode().HasAimedWeapons() && w.Heroes[h.Seat].Alive() && !h.UnderMenu && !h.buildPanelOpen && h.ping.wheel == nil && !w.IsPaused()
}

func (h *HUD) drawReticle() {
	if !h.isAiming() {
		return
	}
	hero := &h.View.World.Heroes[h.Seat]
	pos := h.View.HeroPos(h.Seat).Add(hero.Facing.Vec(reticleDistance))
	at := h.worldToCanvas(pos)
	if h.ShowsReticle() {
		pos, at = h.canvasToWorld(h.aim.pointer), h.aim.pointer
	}
	h.aim.Draw(h.Canvas, at, aiming.FindTarget(h.View, h.Seat, pos), h.View.World, hero)
}
