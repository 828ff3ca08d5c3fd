package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/input"
)

// sightsReach is how far from the hero the reticle stands, in pixels, for a player with no pointer.
const sightsReach = 130 * fixed.One

// sights is how the player aims their arms.
type sights struct {
	aiming.Trigger
	aiming.Reticle
	pointer   image.Point
	byPointer bool // until the mouse first stirs, a keyboard's hero aims the way that it runs
}

// steer takes the presses that the rest of the HUD has left for the arms.
func (h *HUD) steer(in *input.State, presses input.Actions) world.Input {
	var controls world.Input
	if in.Move != (fixed.Vec{}) {
		controls.Buttons, controls.Move = world.Moving, world.Toward(in.Move)
	}
	pointing := in.Held.Has(input.Click)
	if w, s := h.View.World, &h.sights; w.Mode().Aimed() {
		s.pointer, s.byPointer = in.Pointer, !in.OnPad && (s.byPointer || in.PointerInUse)
		pointing = s.byPointer && !h.UnderMenu
		controls.Buttons |= s.Pull(presses, in.Held, w.Tick)
	}
	aim := in.Aim
	if pointing {
		aim = h.inWorld(in.Pointer).Sub(h.View.HeroPos(h.Seat))
	}
	if aim != (fixed.Vec{}) {
		controls.Buttons |= world.Aiming
		controls.Aim = world.Toward(aim)
	}
	return controls
}

// ShowsReticle reports whether the HUD draws a reticle in the place of the system's cursor.
func (h *HUD) ShowsReticle() bool { return h.aiming() && h.sights.byPointer }

func (h *HUD) aiming() bool {
	w := h.View.World
	return w.Mode().Aimed() && w.Heroes[h.Seat].Alive() && !h.UnderMenu && !h.sheetOpen && h.signals.wheel == nil && !w.Stopped()
}

func (h *HUD) drawReticle() {
	if !h.aiming() {
		return
	}
	hero := &h.View.World.Heroes[h.Seat]
	place := h.View.HeroPos(h.Seat).Add(hero.Facing.Step(sightsReach))
	at := h.onCanvas(place)
	if h.ShowsReticle() {
		place, at = h.inWorld(h.sights.pointer), h.sights.pointer
	}
	h.sights.Draw(h.Canvas, at, aiming.TargetOf(h.View, h.Seat, place), h.View.World, hero)
}
