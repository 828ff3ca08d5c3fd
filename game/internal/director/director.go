// Package director decides which enemies come, when, and for whom.
package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/internal/enemy"
	"altair/game/world"
)

func SpawnEnemies(w *world.World) {
	if w.LivingSeats() == 0 {
		return
	}
	if w.Run.Clock.IsMultipleOf(w.Rules.Distribution.RankInterval) {
		updateTopThreat(w)
	}
	despawnStragglers(w)
	recallElites(w)
	spawnScheduled(w)
	spawnProps(w)
	if !w.AnyBossPhase(func(phase *data.Phase) bool { return phase.StopsSpawns }) && !boss.IsFenceCrowded(w) {
		spendBudget(w)
		spawnSwarm(w)
		spawnElites(w)
	}
}

// spendBudget saves up for the next pack, and spawns it once it is affordable.
func spendBudget(w *world.World) {
	director := &w.Run.Director
	rng := w.TickIndependentRNG(world.ForPackKind, world.ID(director.Packs))
	kindID, available := ChooseEnemyKind(w, &rng)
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
		enemy.Spawn(w, kind, w.MoveBody(pos, rng.Angle().Vec(rng.NumBetween(0, spread))), target.Seat)
	}
}

func scaledSpawnRate(w *world.World, rate *data.Curve) fixed.Num {
	return rate.At(w.Run.Clock.Minutes()).Mul(w.Rules.Scaling.Budget.At(w.Run.Party.Size)).Mul(bossSpawnRateFactor(w)).Mul(waveSpawnRateFactor(w))
}

// bossSpawnRateFactor raises the rate before a boss, and lowers it during and after the fight.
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
	for _, boss := range w.Stage().BossSchedule() {
		if clock < boss.At && clock >= boss.At-pacing.BuildUp {
			return pacing.BuildUpRate
		}
	}
	return fixed.One
}

func waveSpawnRateFactor(w *world.World) fixed.Num {
	wave := w.CurrentWave()
	if w.Run.Clock >= wave.Until-wave.Lull && w.Run.Clock < wave.Until {
		return wave.Rate.Mul(w.Rules.Director.Waves.LullRate)
	}
	return wave.Rate
}

// ChooseEnemyKind picks an enemy of the current wave. The featured ones have a set share of the budget, on top of what their weights
// give them, so that a wave's theme shows whatever they cost.
func ChooseEnemyKind(w *world.World, rng *fixed.RNG) (data.EnemyID, bool) {
	anyKind, usualCost := pickWaveKind(w, rng, false)
	featured, featuredCost := pickWaveKind(w, rng, true)
	share := w.Rules.Director.Waves.FeaturedShare
	featuredPacks, usualPacks := share.Mul(usualCost), (fixed.One - share).Mul(featuredCost)
	if featuredCost > 0 && rng.Chance(featuredPacks.Div(featuredPacks.AddSat(usualPacks))) {
		return featured, true
	}
	return anyKind, usualCost > 0
}

// pickWaveKind picks by weight. It also returns the mean cost of a pack, which is 0 if there is nothing to pick.
func pickWaveKind(w *world.World, rng *fixed.RNG, onlyFeatured bool) (chosen data.EnemyID, packCost fixed.Num) {
	var weights int32
	var costs int64
	for _, entry := range w.CurrentWave().Kinds() {
		kind := &w.Rules.Enemies[entry.ID]
		if onlyFeatured && !entry.IsFeatured || !hasArrived(w, entry) {
			continue
		}
		if rng.PickWeighted(kind.Weight, &weights) {
			chosen = entry.ID
		}
		costs += int64(kind.Weight) * int64(max(kind.Cost.MulDiv(kind.PackSize[0]+kind.PackSize[1], 2), 1))
	}
	return chosen, fixed.Saturate(costs / int64(max(weights, 1)))
}

// hasArrived reports whether a wave's enemy is past its first spawn time.
func hasArrived(w *world.World, entry data.WaveKind) bool {
	return entry.IsBorrowed || w.Rules.Enemies[entry.ID].FirstSpawnTime <= w.Run.Clock
}

// FillHorde spawns enemies up to a count at once, for benchmarks.
func FillHorde(w *world.World, size int32) {
	if w.HordeCount() < size {
		fillElites(w)
	}
	for i := range size - w.HordeCount() {
		rng := w.RNG(world.ForPackKind, world.ID(i))
		target := chooseTarget(w, &rng)
		kind, available := ChooseEnemyKind(w, &rng)
		if !available {
			return
		}
		pos, _ := findOffScreenPos(w, target.Pos, &rng)
		enemy.Spawn(w, kind, pos, target.Seat)
	}
}

// updateTopThreat finds the living hero who has dealt the most damage since the last ranking.
func updateTopThreat(w *world.World) {
	director, living := &w.Run.Director, w.LivingSeats()
	for id := range living.All() {
		if !living.Has(director.TopThreat) || director.Threat[id] > director.Threat[director.TopThreat] {
			director.TopThreat = id
		}
	}
	director.Threat = [data.MaxSeats]fixed.Num{}
}

// chooseTarget gives the top threat its share of the spawns, and the others the rest, evenly.
func chooseTarget(w *world.World, rng *fixed.RNG) *world.Hero {
	top, living := w.Run.Director.TopThreat, w.LivingSeats()
	others := living &^ top.AsSet()
	if others == 0 || living.Has(top) && rng.Chance(w.Rules.Distribution.TopThreatShare) {
		return &w.Heroes[top]
	}
	return &w.Heroes[others.Nth(rng.IntN(others.Count()))]
}

// UpdatePartyScaling eases the party size that the horde is scaled for toward the number now alive.
func UpdatePartyScaling(w *world.World) {
	party := &w.Run.Party
	if alive := fixed.FromInt(max(w.LivingSeats().Count(), 1)); alive != party.To {
		party.From, party.To, party.Elapsed = party.Size, alive, 0
	}
	span := w.Rules.Scaling.EaseDown
	if party.To > party.From {
		span = w.Rules.Scaling.EaseUp
	}
	party.Elapsed = min(party.Elapsed+1, span)
	party.Size = party.From + (party.To-party.From).MulDiv(int32(party.Elapsed), int32(span))
}

// spawnProps keeps a few props near the party. New ones appear out of view, ahead of a moving hero.
func spawnProps(w *world.World) {
	if !w.Run.Clock.IsMultipleOf(w.Rules.Director.Props.Interval) {
		return
	}
	living, rng := w.LivingSeats(), w.RNG(world.ForProps, 0)
	props := world.Count(w.Enemies, func(e *world.Enemy) bool { return w.KindOf(e).IsLootProp() })
	room := w.Rules.Director.Props.PerPlayer*living.Count() - props
	for id := range living.All() {
		h := &w.Heroes[id]
		pos, hidden := findOffScreenPos(w, w.MoveFlier(h.Pos, h.Vel.WithLen(w.Rules.Camera.Height/2)), &rng)
		if kinds := w.Stage().Props(); room > 0 && len(kinds) > 0 && hidden {
			room--
			enemy.Spawn(w, kinds[rng.IntN(int32(len(kinds)))], pos, id)
		}
	}
}
