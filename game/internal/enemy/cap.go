package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// ViewMargin is how far outside a view a body must be for none of its sprite to show.
const ViewMargin = 40 * fixed.One

// MakeRoomUnderCap returns how many of count more enemies fit under the cap, once the farthest weak ones
// that nobody sees have given way.
func MakeRoomUnderCap(w *world.World, count int32) int32 {
	room := w.RemainingEnemyCapacity()
	for ; room < count && w.TrySpendWork(len(w.Enemies)); room++ {
		weakest := farthestWeakEnemy(w)
		if weakest == nil {
			break
		}
		weakest.Action = world.Gone
	}
	return min(max(room, 0), count)
}

func farthestWeakEnemy(w *world.World) (farthest *world.Enemy) {
	viewers := w.SeatsOnMap()
	var greatest int64
	for i := range w.Enemies {
		e := &w.Enemies[i]
		distance := e.Pos.Sub(w.Heroes[e.Target].Pos).LenSquared()
		if kind := w.KindOf(e); distance > greatest && e.Alive() && kind.Cost <= w.Rules.Director.WeakCost && kind.IsHorde() &&
			!w.IsInAnyView(viewers, e.Pos, ViewMargin) {
			farthest, greatest = e, distance
		}
	}
	return farthest
}
