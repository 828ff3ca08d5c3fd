package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// findOffScreenPos looks for a place where a whole pack is at spawning distance from the target, and unseen.
func findOffScreenPos(w *world.World, target fixed.Vec, rng *fixed.RNG) (pos fixed.Vec, hidden bool) {
	const tries = 12
	viewers, distance, spread := w.SeatsOnMap(), w.Rules.Director.SpawnDistance, w.Rules.Director.PackSpread
	if h := w.NearestHero(viewers, target); h != nil {
		view := w.ViewOf(h)
		target = target.Add(view.Center.Sub(h.Pos))
		distance[0], distance[1] = distance[0].Mul(view.Zoom), distance[1].Mul(view.Zoom)
	}
	for range tries {
		pos = w.MoveBody(target, rng.Angle().Vec(rng.NumBetween(distance[0]+spread, distance[1]-spread)))
		if !w.IsInAnyView(viewers, pos, enemy.ViewMargin+spread) {
			return pos, true
		}
	}
	return pos, false
}

// despawnStragglers removes the enemies that everyone has left behind, and takes their cost back.
func despawnStragglers(w *world.World) {
	const every = fixed.Second / 2
	if !w.Run.Clock.IsMultipleOf(every) {
		return
	}
	viewers := w.SeatsOnMap()
	for i := range w.Enemies {
		e := &w.Enemies[i]
		kind := w.KindOf(e)
		if !e.Alive() || kind.IsBoss() || kind.Role == data.Phylactery { // a phylactery goes when its master does
			continue
		}
		if isSwarmStraggler(w, e, viewers) {
			e.Action = world.Gone
			continue
		}
		view := w.ViewOf(w.NearestHero(viewers, e.Pos))
		if !e.Pos.IsWithin(view.Center, w.Rules.Director.DespawnDistance.Mul(view.Zoom)) && !w.IsInAnyView(viewers, e.Pos, enemy.ViewMargin) {
			e.Action = world.Gone
			w.Run.Director.Budget = w.Run.Director.Budget.AddSat(kind.Cost)
		}
	}
}
