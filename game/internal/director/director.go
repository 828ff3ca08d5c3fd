// Package director decides which enemies come, when, and for whom.
package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// SpawnEnemies sends what this tick's budget and schedule call for.
func SpawnEnemies(w *world.World) {
	if w.LivingSeats() == 0 {
		return
	}
	if w.Run.Clock.IsMultipleOf(w.Rules.Distribution.RankInterval) {
		updateTopThreat(w)
	}
	despawnStragglers(w)
	spawnScheduled(w)
	spawnProps(w)
	if !w.AnyBossPhase(func(phase *data.Phase) bool { return phase.StopsSpawns }) {
		spendBudget(w)
		spawnSwarm(w)
	}
}

// spendBudget saves up for the next pack, and sends it once it is paid for.
func spendBudget(w *world.World) {
	director := &w.Run.Director
	rng := w.TickIndependentRNG(world.ForPackKind, world.ID(director.Packs))
	kindID, available := chooseEnemyKind(w, &rng)
	if !available {
		return
	}
	kind := &w.Rules.Enemies[kindID]
	size := kind.PackSize.Random(&rng)
	cost := kind.Cost.MulDiv(size, 1)
	rate := scaledSpawnRate(w, &w.Rules.Director.Budget).Mul(w.Mode().Pressure.Budget)
	director.Budget = min(director.Budget.AddSat(rate.PerTick()), max(w.Rules.Director.MaxSavedBudget, cost))
	if director.Budget < cost {
		return
	}
	director.Packs++
	target, pos, hidden := chooseTargetAndPos(w, kind, &rng)
	if !hidden || enemy.MakeRoomUnderCap(w, size) < size {
		return
	}
	director.Budget -= cost
	spawnPack(w, kindID, size, pos, target, &rng)
}

func spawnPack(w *world.World, kind data.EnemyID, size int32, pos fixed.Vec, target *world.Hero, rng *fixed.RNG) {
	spread := w.Rules.Director.PackSpread
	for range size {
		enemy.Spawn(w, kind, pos.Add(rng.Angle().Vec(rng.NumBetween(0, spread))), target.Seat)
	}
}

// scaledSpawnRate is one player's rate, as the clock, the party and the bosses make it.
func scaledSpawnRate(w *world.World, rate *data.Curve) fixed.Num {
	return rate.At(w.Run.Clock.Minutes()).Mul(w.Rules.Scaling.Budget.At(w.Run.Party.Size)).Mul(bossSpawnRateFactor(w))
}

// bossSpawnRateFactor swells the horde before a boss, thins it during the fight and rests it afterwards.
func bossSpawnRateFactor(w *world.World) fixed.Num {
	pacing, clock := &w.Rules.Director.Bosses, w.Run.Clock
	for i := range w.Run.BossFights {
		switch fight := &w.Run.BossFights[i]; {
		case fight.IsActive():
			return pacing.FightRate
		case fight.Won && clock < fight.EndTick+pacing.Lull:
			return pacing.LullRate
		}
	}
	for i := range w.Rules.Enemies {
		if kind := &w.Rules.Enemies[i]; kind.IsBoss() && clock < kind.FirstSpawnTime && clock >= kind.FirstSpawnTime-pacing.BuildUp {
			return pacing.BuildUpRate
		}
	}
	return fixed.One
}

func chooseEnemyKind(w *world.World, rng *fixed.RNG) (chosen data.EnemyID, available bool) {
	var seen int32
	for i := range w.Rules.Enemies {
		if kind := &w.Rules.Enemies[i]; kind.Weight > 0 && kind.FirstSpawnTime <= w.Run.Clock {
			if rng.PickWeighted(kind.Weight, &seen) {
				chosen = data.EnemyID(i)
			}
		}
	}
	return chosen, seen > 0
}

// FillHorde fills the horde up to a size at once, for measuring.
func FillHorde(w *world.World, size int32) {
	for i := range size - w.HordeCount() {
		rng := w.RNG(world.ForPackKind, world.ID(i))
		target := chooseTarget(w, &rng)
		kind, available := chooseEnemyKind(w, &rng)
		if !available {
			return
		}
		pos, _ := findOffScreenPos(w, target.Pos, &rng)
		enemy.Spawn(w, kind, pos, target.Seat)
	}
}
