package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// roamSpeed is the free camera's, in pixels a second: fast enough to cross a view in two.
const roamSpeed = 640 * fixed.One

// centre is the place that the camera looks at.
func (h *HUD) centre() fixed.Vec {
	if h.focus.Roam != nil {
		return *h.focus.Roam
	}
	return h.View.HeroPos(h.focus.Follow)
}

// spectating leaves out a player who is away, whose movement keys bring them back.
func (h *HUD) spectating() bool {
	state := h.View.Confirmed.Heroes[h.Seat].State
	return state == world.Dead || state == world.NoHero
}

// aimCamera keeps to the player's hero while it is on the map, and otherwise to a teammate's, until
// the player moves the camera away.
func (h *HUD) aimCamera(in *input.State) {
	w := h.View.Confirmed
	if w.OnMap().Has(h.Seat) {
		h.focus.Follow, h.focus.Roam, h.offMapFor = h.Seat, nil, 0
		return
	}
	if w.Mode().IsContest() {
		h.watchContest(in)
		return
	}
	next := in.Pressed.Has(input.Next)
	if next && h.focus.Roam != nil {
		h.focus.Roam, next = nil, false
	}
	if living := w.Living(); living != 0 && (next || !living.Has(h.focus.Follow)) {
		h.focus.Follow = seatAfter(h.focus.Follow, living)
	}
	if h.spectating() {
		h.roam(in)
	}
}

// roam begins only on a press, so that a key still held from the fight does not lose the teammate.
func (h *HUD) roam(in *input.State) {
	way := in.Move
	if way != (fixed.Vec{}) && (h.focus.Roam != nil || in.Pressed.Direction() != (fixed.Vec{})) && h.signals.wheel == nil {
		h.focus.Roam = new(h.View.Confirmed.Move(h.centre(), way.Angle().Step(roamSpeed.PerTick())))
	}
}

// seatAfter is the next seat of a set, going round. The set must not be empty.
func seatAfter(id world.SeatID, set world.SeatSet) world.SeatID {
	upTo := id.Only() | (id.Only() - 1)
	return set.Nth((set & upTo).Count())
}

// drawCameraMark marks the middle of a free camera, where a ping with no pointer lands.
func (h *HUD) drawCameraMark() {
	if h.focus.Roam != nil {
		h.Canvas.Corners(canvas.Centred(h.Canvas.Bounds(), 22, 22), canvas.Plain)
	}
}
