package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// turnBack sends a shot to where its thrower is now, or back the way it came. It can then hit the same heroes again.
func turnBack(w *world.World, shot *world.Hazard) {
	shot.Heading, shot.HitSeats = shot.Heading+fixed.HalfTurn, 0
	if thrower := w.Enemy(shot.Owner); thrower != nil && thrower.Alive() {
		way := thrower.Pos.Sub(shot.Pos)
		shot.Heading, shot.Speed = way.Angle(), min(way.Len()/fixed.Num(max(shot.Life, 1)), 2*shot.Speed)
	}
}
