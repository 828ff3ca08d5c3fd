package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// spawnSwarm spawns this tick's swarm packs. It never removes other enemies to make room.
func spawnSwarm(w *world.World) {
	swarm, rng := &w.Mode().Swarm, w.RNG(world.ForWave, 2)
	kindID, available := chooseSwarmKind(w, &rng)
	if !available {
		return
	}
	size := max(w.Rules.Enemies[kindID].PackSize.Random(&rng), 1)
	due := scaledSpawnRate(w, &swarm.Rate).PerTick().MulDiv(1, size)
	packs := due.Floor()
	if rng.Chance(due % fixed.One) {
		packs++
	}
	for room := w.RemainingEnemyCapacity(); packs > 0 && room > 0; packs-- {
		target := &w.Heroes[w.LivingSeats().Nth(rng.IntN(w.LivingSeats().Count()))]
		if pos, hidden := findViewEdgePos(w, target, &rng); hidden {
			spawnPack(w, kindID, min(size, room), pos, target, &rng)
		}
		room -= size
	}
}

// findViewEdgePos looks for a position just outside a hero's view, where a whole pack is unseen.
func findViewEdgePos(w *world.World, h *world.Hero, rng *fixed.RNG) (pos fixed.Vec, hidden bool) {
	const tries = 4
	view, margin := w.ViewOf(h), enemy.ViewMargin+w.Rules.Director.PackSpread
	half := fixed.Vec{X: w.Rules.Camera.Width.Mul(view.Zoom)/2 + margin + fixed.One,
		Y: w.Rules.Camera.Height.Mul(view.Zoom)/2 + margin + fixed.One}
	for range tries {
		offset, side := fixed.Vec{X: rng.NumBetween(-half.X, half.X), Y: rng.NumBetween(-half.Y, half.Y)}, fixed.Num(2*rng.IntN(2)-1)
		if rng.Chance(half.X.Div(half.X.AddSat(half.Y))) {
			offset.Y = side * half.Y
		} else {
			offset.X = side * half.X
		}
		if pos = w.PlaceNear(view.Center, offset); !w.IsInAnyView(w.SeatsOnMap(), pos, margin) {
			return pos, true
		}
	}
	return pos, false
}

// isSwarmStraggler reports whether a swarm enemy has been left behind. These despawn far sooner than others, or slow, unseen ones
// would fill the cap.
func isSwarmStraggler(w *world.World, e *world.Enemy, viewers world.SeatSet) bool {
	swarm := &w.Mode().Swarm
	return w.IsSwarmKind(e.Kind) && !w.IsInAnyView(viewers, e.Pos, enemy.ViewMargin+2*w.Rules.Director.PackSpread+swarm.Leash)
}

func chooseSwarmKind(w *world.World, rng *fixed.RNG) (chosen data.EnemyID, available bool) {
	var seen int32
	for _, kind := range w.SwarmKinds() {
		if w.Rules.Enemies[kind.ID].FirstSpawnTime <= w.Run.Clock && rng.PickWeighted(1, &seen) {
			chosen = kind.ID
		}
	}
	return chosen, seen > 0
}
