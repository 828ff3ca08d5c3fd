package aimedweapon

import (
	"math"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// muzzle is how far from a hero the tip of a weapon is.
const muzzle = 34

// DrawHeld puts the weapon in the hands of a hero who is drawn at a place, pointing where it aims.
func (r Rack) DrawHeld(s *layer.Stage, h *world.Hero, at paint.Vec, opacity float64) {
	id, armed := s.World.ArmIn(h, data.ShootSlot)
	if !armed || r[id].held == nil {
		return
	}
	const grip, recoilSeconds = 8, 0.22
	a, aim := &r[id], s.Heading(s.Previous.Heroes[h.Seat].Facing, h.Facing)
	sinceUse := math.Inf(1)
	if left := h.Cooldowns[data.ShootSlot]; left > 0 {
		sinceUse = s.Seconds(h.Recharges[data.ShootSlot] - left)
	}
	recoil, facingLeft := paint.Ramp(sinceUse, recoilSeconds, 0), math.Cos(aim) < 0
	if a.row.Behaviour == data.Cut {
		aim += bladeAngle(sinceUse) * min(paint.Radians(a.row.Arc), paint.Turn/2)
	}
	middle := grip + float64(a.held.Size.X)*paint.ArtPixel/2 - a.kick*recoil*recoil
	pose := paint.Pose{At: at.Up(-2).Step(aim, middle), Angle: aim, Mirror: facingLeft}
	if facingLeft { // or it would hang upside down
		pose.Angle += paint.Turn / 2
	}
	s.Marks.Sprite(a.held, pose, paint.White.Fade(opacity))
}

// bladeAngle is how far a blade lies from the aim, as a share of its arc. It cuts across, and comes back.
func bladeAngle(sinceUse float64) float64 {
	const cut, back = 0.12, 0.4
	return (paint.EaseOut(sinceUse/cut) - 0.5) * paint.Ramp(sinceUse, back, 2*cut)
}
