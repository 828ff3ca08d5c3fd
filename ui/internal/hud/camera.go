package hud

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// freeCameraSpeed is the free camera's, in pixels a second: fast enough to cross a view in two.
const freeCameraSpeed = 640 * fixed.One

// cameraCenter is the place that the camera looks at.
func (h *HUD) cameraCenter() fixed.Vec {
	if h.focus.FreeCamera != nil {
		return *h.focus.FreeCamera
	}
	return h.View.HeroPos(h.focus.Follow)
}

// isSpectating leaves out a player who is away, whose movement keys bring them back.
func (h *HUD) isSpectating() bool {
	state := h.View.Confirmed.Heroes[h.Seat].State
	return state == world.Dead || state == world.NoHero
}

// updateCamera keeps to the player's hero while it is on the map, and otherwise to a teammate's, until
// the player moves the camera away.
func (h *HUD) updateCamera(in *input.State) {
	w := h.View.Confirmed
	if w.SeatsOnMap().Has(h.Seat) {
		h.focus.Follow, h.focus.FreeCamera, h.offMapTicks = h.Seat, nil, 0
		return
	}
	if w.Mode().HUD == data.ScoreHUD {
		h.updateMatchCamera(in)
		return
	}
	next := in.Pressed.Has(input.Next)
	if next && h.focus.FreeCamera != nil {
		h.focus.FreeCamera, next = nil, false
	}
	if living := w.LivingSeats(); living != 0 && (next || !living.Has(h.focus.Follow)) {
		h.focus.Follow = nextSeat(h.focus.Follow, living)
	}
	if h.isSpectating() {
		h.moveFreeCamera(in)
	}
}

// moveFreeCamera begins only on a press, so that a key still held from the fight does not lose the teammate.
func (h *HUD) moveFreeCamera(in *input.State) {
	direction := in.Move
	if direction != (fixed.Vec{}) && (h.focus.FreeCamera != nil || in.Pressed.Direction() != (fixed.Vec{})) && h.ping.wheel == nil {
		h.focus.FreeCamera = new(h.View.Confirmed.MoveBody(h.cameraCenter(), direction.Angle().Vec(freeCameraSpeed.PerTick())))
	}
}

// nextSeat is the next seat of a set, going round. The set must not be empty.
func nextSeat(id world.SeatID, set world.SeatSet) world.SeatID {
	upTo := id.AsSet() | (id.AsSet() - 1)
	return set.Nth((set & upTo).Count())
}

// drawFreeCameraMarker marks the middle of a free camera, where a ping with no pointer lands.
func (h *HUD) drawFreeCameraMarker() {
	if h.focus.FreeCamera != nil {
		h.Canvas.DrawCorners(canvas.Centered(h.Canvas.Bounds(), 22, 22), canvas.Plain)
	}
}
