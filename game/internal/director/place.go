package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// hiddenPlace looks for a place where a whole pack is at spawning distance from the target, and unseen.
func hiddenPlace(w *world.World, target fixed.Vec, dice *fixed.Dice) (place fixed.Vec, hidden bool) {
	const tries = 12
	watchers, distance, spread := w.OnMap(), w.Rules.Director.Distance, w.Rules.Director.PackSpread
	for range tries {
		place = w.Move(target, dice.Angle().Step(dice.Range(distance[0]+spread, distance[1]-spread)))
		if !w.AnySees(watchers, place, enemy.ViewMargin+spread) {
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
		kind := w.KindOf(e)
		if !e.Alive() || kind.IsBoss() || kind.Role == data.Phylactery { // a phylactery goes when its master does
			continue
		}
		if !e.Pos.Near(w.NearestHero(watchers, e.Pos).Pos, w.Rules.Director.Vanish) && !w.AnySees(watchers, e.Pos, enemy.ViewMargin) {
			e.Action = world.Gone
			w.Run.Director.Budget = w.Run.Director.Budget.Plus(kind.Cost)
		}
	}
}
