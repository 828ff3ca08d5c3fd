package enemy

import "altair/game/world"

// addRefuge puts the safe circle near the middle of the party. The more players must reach it, the nearer it is.
func (u *windup) addRefuge() {
	w, living, hazard := u.w, u.w.LivingSeats(), u.hazard
	hazard.Shape = world.Surround
	hazard.Pos = w.PlaceNear(w.Centroid(living), u.rng.Angle().Vec(u.Radius.MulDiv(5, 2*living.Count())))
	if fence := &w.Run.Fence; fence.IsUp() {
		hazard.Pos = fence.Area.Clamp(hazard.Pos, u.Radius)
	}
	w.AddHazard(hazard)
}
