package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// ViewMargin is how far outside a view a body must be for none of its sprite to show.
const ViewMargin = 40 * fixed.One

// MakeRoom returns how many of count more enemies fit under the cap, once the farthest weak ones
// that nobody sees have given way.
func MakeRoom(w *world.World, count int32) int32 {
	room := w.Room()
	for ; room < count && w.Afford(len(w.Enemies)); room++ {
		weakest := farthestWeakEnemy(w)
		if weakest == nil {
			break
		}
		weakest.Action = world.Gone
	}
	return min(max(room, 0), count)
}

func farthestWeakEnemy(w *world.World) (farthest *world.Enemy) {
	watchers := w.OnMap()
	var greatest int64
	for i := range w.Enemies {
		e := &w.Enemies[i]
		distance := e.Pos.Sub(w.Heroes[e.Target].Pos).Square()
		if kind := w.KindOf(e); distance > greatest && e.Alive() && kind.Cost <= w.Rules.Director.WeakCost && kind.OfHorde() &&
			!w.AnySees(watchers, e.Pos, ViewMargin) {
			farthest, greatest = e, distance
		}
	}
	return farthest
}
