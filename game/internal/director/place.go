package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// viewMargin is how far outside a view a body must be for none of its sprite to show.
const viewMargin = 40 * fixed.One

// hiddenPlace looks for a place where a whole pack is at spawning distance from the target, and unseen.
func hiddenPlace(w *world.World, target fixed.Vec, dice *fixed.Dice) (place fixed.Vec, hidden bool) {
	const tries = 12
	watchers, distance, spread := w.OnMap(), w.Rules.Director.Distance, w.Rules.Director.PackSpread
	for range tries {
		place = w.Move(target, dice.Angle().Step(dice.Range(distance[0]+spread, distance[1]-spread)))
		if !w.AnySees(watchers, place, viewMargin+spread) {
			return place, true
		}
	}
	return place, false
}

// recallStragglers removes the enemies that everyone has left behind, and takes their cost back.
func recallStragglers(w *world.World) {
	const every = fixed.Second / 2
	if !w.Run.Clock.Every(every) {
		return
	}
	watchers := w.OnMap()
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if kind := w.KindOf(e); e.Alive() && !kind.IsBoss() && kind.Role != data.Phylactery && !e.Pos.Near(w.NearestHero(watchers, e.Pos).Pos, w.Rules.Director.Vanish) &&
			!w.AnySees(watchers, e.Pos, viewMargin) {
			e.Action = world.Gone
			w.Run.Director.Budget = w.Run.Director.Budget.Plus(w.KindOf(e).Cost)
		}
	}
}

// makeRoom reports whether so many more fit under the cap. The farthest weak enemies that nobody
// sees give way.
func makeRoom(w *world.World, count int32) bool {
	for range count - w.Room() {
		weakest := farthestWeakEnemy(w)
		if weakest == nil {
			return false
		}
		weakest.Action = world.Gone
	}
	return true
}

func farthestWeakEnemy(w *world.World) (farthest *world.Enemy) {
	watchers := w.OnMap()
	var greatest int64
	for i := range w.Enemies {
		e := &w.Enemies[i]
		distance := e.Pos.Sub(w.Heroes[e.Target].Pos).Square()
		if kind := w.KindOf(e); distance > greatest && e.Alive() && kind.Cost <= w.Rules.Director.WeakCost && kind.OfHorde() &&
			!w.AnySees(watchers, e.Pos, viewMargin) {
			farthest, greatest = e, distance
		}
	}
	return farthest
}
