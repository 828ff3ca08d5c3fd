package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// addBreaker puts a column of shots to the attacker's side of the target, to sweep across it. It always travels sideways, since
// only that way is the view wide enough to show it coming. Inside a fence, it sweeps the whole area.
func (u *windup) addBreaker() {
	shot, center, spacing := u.hazard, u.aimPos, max(2*u.Radius, fixed.One)
	if fence := &u.w.Run.Fence; fence.IsUp() {
		center = fence.Area.Center()
	}
	shot.Shape, shot.Heading, shot.Speed, shot.Life = world.Missile, 0, u.Speed.PerTick(), u.TravelTime()
	if u.enemy.Pos.X > u.aimPos.X {
		shot.Heading = fixed.HalfTurn
	}
	start, gapStart := center.Sub(shot.Heading.Vec(u.Reach/2)), u.chooseGap(int32((u.aimPos.Y-center.Y)/spacing))
	for i := range u.count {
		if row := i - u.count/2; row < gapStart || row >= gapStart+u.Gap {
			shot.Pos = u.w.MoveFlier(start, fixed.Vec{Y: spacing.MulDiv(row, 1)})
			u.w.AddHazard(shot)
		}
	}
}

// chooseGap is the gap's first row, counted from the middle. It is a short walk from the target's, toward the middle.
func (u *windup) chooseGap(targetRow int32) int32 {
	rowsAway := 1 + u.rng.IntN(2)
	if targetRow < 0 || targetRow == 0 && u.rng.IntN(2) == 0 {
		return targetRow + rowsAway
	}
	return targetRow - rowsAway - u.Gap + 1
}

// shareBreakerHits keeps a hero who stands between two of a breaker's shots from being hit by both.
func shareBreakerHits(w *world.World, hit *world.Hazard) {
	for i := range w.Hazards {
		if other := &w.Hazards[i]; other.Owner == hit.Owner && other.Attack == hit.Attack && other.Heading == hit.Heading && other.Delay <= 0 {
			other.HitSeats |= hit.HitSeats
		}
	}
}
