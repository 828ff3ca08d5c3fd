package aimedweapon

import (
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

func (u *use) dash() {
	speed := u.Speed.Mul(u.w.Run.Modifiers.Speed)
	u.hero.DashFor = fixed.TravelTime(u.Reach, speed)
	u.hero.Dash = u.heading().Step(u.Reach.Ratio(1, int32(u.hero.DashFor)))
}

// Dash carries a hero along the walls for a tick, and ends against the first enemy or foe in its way.
// It goes in short strides, since a wall may turn it toward one.
func Dash(w *world.World, h *world.Hero) {
	const stride, mostStrides = tilemap.Tile / 4, 256
	strides := int32(max(h.Vel.Len(), 0)/stride) + 1
	for range min(strides, mostStrides) {
		step := w.Move(h.Pos, h.Vel.Ratio(1, strides)).Sub(h.Pos)
		share := fixed.One
		for target := range bodies(w, h.Seat, 0) {
			if target.hero == nil || w.Foes(h.Seat, target.hero.Seat) {
				share = min(share, target.blocks(w, h.Pos, step, w.Rules.Hero.Radius))
			}
		}
		if h.Pos = w.Move(h.Pos, step.Mul(share)); share < fixed.One {
			h.DashFor = 0
			return
		}
	}
}
