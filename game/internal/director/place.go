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
	if h := w.NearestHero(watchers, target); h != nil {
		view := w.ViewOf(h)
		target = target.Add(view.Centre.Sub(h.Pos))
		distance[0], distance[1] = distance[0].Mul(view.Zoom), distance[1].Mul(view.Zoom)
	}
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
		if strayed(w, e, watchers) {
			e.Action = world.Gone
			continue
		}
		view := w.ViewOf(w.NearestHero(watchers, e.Pos))
		if !e.Pos.Near(view.Centre, w.Rules.Director.Vanish.Mul(view.Zoom)) && !w.AnySees(watchers, e.Pos, enemy.ViewMargin) {
			e.Action = world.Gone
			w.Run.Director.Budget = w.Run.Director.Budget.Plus(kind.Cost)
		}
	}
}
