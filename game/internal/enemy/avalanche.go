package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// addAvalanche rolls shots south, one after another, across the fenced area or the target's view. Every few go straight for a hero,
// each in turn, so that no place stays safe.
func (u *windup) addAvalanche() {
	const aimedEvery = 4
	w, living := u.w, u.w.LivingSeats()
	shot, center, halfWidth := u.hazard, u.aimPos, w.Rules.Camera.Width/2
	if fence := &w.Run.Fence; fence.IsUp() {
		center = fence.Area.Center()
		halfWidth = center.X - fence.Area.Min.Corner().X
	}
	shot.Shape, shot.Speed, shot.Life = world.Missile, u.Speed.PerTick(), u.TravelTime()
	shot.Heading = fixed.QuarterTurn
	for i := range u.count {
		offset := fixed.Vec{X: u.rng.NumBetween(-halfWidth, halfWidth), Y: -u.Reach / 2}
		if i%aimedEvery == 0 {
			offset.X = w.Heroes[living.Nth(i/aimedEvery)].Pos.X - center.X
		}
		shot.Pos = w.MoveFlier(center, offset)
		w.AddHazard(shot)
		shot.Delay += u.Interval
	}
}
