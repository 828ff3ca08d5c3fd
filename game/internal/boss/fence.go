package boss

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// raiseFence also brings in the chests that would be left outside.
func raiseFence(w *world.World, boss *world.Enemy, around fixed.Vec) {
	size := w.Rules.Director.Bosses.FenceTiles
	corner := terrain.CellOf(around).Add(-size[0]/2, -size[1]/2)
	w.Run.Fence = world.Fence{Area: terrain.Rect{Min: corner, Max: corner.Add(size[0], size[1])}, Boss: boss.ID}
	sweepAwayHorde(w)
	for i := range w.Pickups {
		if p := &w.Pickups[i]; p.Kind == data.Chest {
			p.Pos = w.NearestReachablePos(p.Pos)
		}
	}
}

// keepInsideFence holds in the heroes and the boss, however they have moved. The horde passes freely.
func keepInsideFence(w *world.World) {
	fence := &w.Run.Fence
	if !fence.IsUp() {
		return
	}
	boss := w.Enemy(fence.Boss)
	if boss == nil || !boss.Alive() {
		fence.Boss = 0
		return
	}
	boss.Pos = fence.Area.Clamp(boss.Pos, min(w.KindOf(boss).Radius, 2*terrain.TileSize))
	for id := range w.SeatsOnMap().All() {
		w.Heroes[id].Pos = w.NearestReachablePos(w.Heroes[id].Pos)
	}
}

// sweepAwayHorde makes room for the last boss. Elites stay, since each holds a chest. It gives no kills and no loot.
func sweepAwayHorde(w *world.World) {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && w.KindOf(e).IsHorde() && !e.IsElite() {
			e.Action = world.Gone
			w.Emit(world.EventKey{Kind: world.EnemyKilled, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		}
	}
}

// IsFenceCrowded reports whether the director must wait. A full horde would hide the boss, and the heroes cannot outrun it.
func IsFenceCrowded(w *world.World) bool {
	limit := w.Rules.MaxEnemies(w.Mode()).At(w.Run.Party.Size).Mul(w.Rules.Director.Bosses.FenceHorde)
	return w.Run.Fence.IsUp() && w.HordeCount() >= limit.Floor()
}
