package aimedweapon

import (
	"math"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// muzzleDistance is how far from a hero the tip of a weapon is.
const muzzleDistance = 34

// DrawHeld puts the weapon in the hands of a hero who is drawn at a place, pointing where it aims.
func (r Renderer) DrawHeld(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	id, armed := dc.World.AimedWeaponInSlot(h, data.ShootSlot)
	if !armed || r[id].heldSprite == nil {
		return
	}
	const grip, recoilSeconds = 8, 0.22
	a, aim := &r[id], dc.LerpAngle(dc.Previous.Heroes[h.Seat].Facing, h.Facing)
	sinceUse := math.Inf(1)
	if remaining := h.Cooldowns[data.ShootSlot]; remaining > 0 {
		sinceUse = dc.TicksToSeconds(h.CooldownTotals[data.ShootSlot] - remaining)
	}
	recoil, facingLeft := paint.Ramp(sinceUse, recoilSeconds, 0), math.Cos(aim) < 0
	if a.row.Behaviour == data.AimedSwing {
		aim += bladeAngle(sinceUse) * min(paint.Radians(a.row.Arc), paint.FullTurn/2)
	}
	middle := grip + float64(a.heldSprite.Size.X)*paint.ArtPixel/2 - a.recoil*recoil*recoil
	pose := paint.Pose{Pos: pos.Up(-2).AddPolar(aim, middle), Angle: aim, Mirror: facingLeft}
	if facingLeft { // or it would hang upside down
		pose.Angle += paint.FullTurn / 2
	}
	dc.Marks.Sprite(a.heldSprite, pose, paint.White.Fade(opacity))
}

// bladeAngle is how far a blade lies from the aim, as a share of its arc. It cuts across, and comes back.
func bladeAngle(sinceUse float64) float64 {
	const cut, back = 0.12, 0.4
	return (paint.EaseOut(sinceUse/cut) - 0.5) * paint.Ramp(sinceUse, back, 2*cut)
}
