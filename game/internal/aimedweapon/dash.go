package aimedweapon

import (
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

func (a *activation) startDash() {
	speed := a.Speed.Mul(a.w.Run.Modifiers.Speed)
	a.hero.DashTimer = fixed.TravelTime(a.Reach, speed)
	a.hero.Dash = a.heading().Vec(a.Reach.MulDiv(1, int32(a.hero.DashTimer)))
}

// MoveDashingHero carries a hero along the walls for a tick, and ends against the first enemy or foe in its way.
// It goes in short strides, since a wall may turn it toward one.
func MoveDashingHero(w *world.World, h *world.Hero) {
	const substepLength, maxSubsteps = tilemap.TileSize / 4, 256
	substeps := int32(max(h.Vel.Len(), 0)/substepLength) + 1
	for range min(substeps, maxSubsteps) {
		step := w.MoveBody(h.Pos, h.Vel.MulDiv(1, substeps)).Sub(h.Pos)
		fraction := fixed.One
		for target := range hitboxes(w, h.Seat, 0) {
			if target.hero == nil || w.AreOpponents(h.Seat, target.hero.Seat) {
				fraction = min(fraction, target.fractionBeforeContact(w, h.Pos, step, w.Rules.Hero.Radius))
			}
		}
		if h.Pos = w.MoveBody(h.Pos, step.Mul(fraction)); fraction < fixed.One {
			h.DashTimer = 0
			return
		}
	}
}
