// Package director decides which enemies come, when, and for whom.
package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/internal/combat"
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
	if !w.AnyBossPhase(func(phase *data.Phase) bool { return phase.StopsSpawns }) {
		spendBudget(w)
		spawnSwarm(w)
		spawnElites(w)
	}
}

// spendBudget saves up for the next pack, and spawns it once it is affordable.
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

func scaledSpawnRate(w *world.World, rate *data.Curve) fixed.Num {
	return rate.At(w.Run.Clock.Minutes()).Mul(w.Rules.Scaling.Budget.At(w.Run.Party.Size)).Mul(bossSpawnRateFactor(w))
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
	for i := range w.Rules.Enemies {
		if kind := &w.Rules.Enemies[i]; kind.IsBoss() && clock < kind.FirstSpawnTime && clock >= kind.FirstSpawnTime-pacing.BuildUp {
			return pacing.BuildUpRate
		}
	}
	return fixed.One
}

func chooseEnemyKind(w *world.World, rng *fixed.RNG) (data.EnemyID, bool) {
	return pickEnemyKind(w, rng, func(kind *data.Enemy) int32 {
		return kind.Weight * int32(world.BoolToByte(kind.FirstSpawnTime <= w.Run.Clock))
	})
}

func pickEnemyKind(w *world.World, rng *fixed.RNG, weight func(*data.Enemy) int32) (chosen data.EnemyID, available bool) {
	var total int32
	for i := range w.Rules.Enemies {
		if rng.PickWeighted(weight(&w.Rules.Enemies[i]), &total) {
			chosen = data.EnemyID(i)
		}
	}
	return chosen, total > 0
}

// FillHorde spawns enemies up to a count at once, for benchmarks.
func FillHorde(w *world.World, size int32) {
	if w.HordeCount() < size {
		fillElites(w)
	}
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

func spawnScheduled(w *world.World) {
	director, clock := &w.Rules.Director, w.Run.Clock
	rng := w.RNG(world.ForWave, 1)
	for i := range w.Rules.Enemies {
		kind := &w.Rules.Enemies[i]
		if !kind.IsBoss() || kind.FirstSpawnTime < w.Run.StartAt {
			continue
		}
		warning := max(kind.FirstSpawnTime-director.Bosses.Warning, w.Run.StartAt+1)
		if clock == warning {
			w.Emit(world.EventKey{Kind: world.BossWarned, Enemy: data.EnemyID(i)}, fixed.Vec{})
		}
		if clock == warning+director.Bosses.Warning {
			boss.Spawn(w, data.EnemyID(i), chooseTarget(w, &rng))
		}
	}
	if isWaveDue(&director.Rings, clock) {
		spawnRings(w, &director.Rings, chooseTarget(w, &rng).Seat.AsSet(), &rng)
	}
	if isWaveDue(&director.Surges, clock) {
		spawnRings(w, &director.Surges, w.LivingSeats(), &rng)
	}
	if clock == director.Finale.At {
		for i := range w.Enemies {
			if e := &w.Enemies[i]; w.KindOf(e).IsHorde() {
				combat.StunEnemy(w, e, director.Finale.Freeze)
			}
		}
	}
}

func isWaveDue(wave *data.ScheduledWave, clock fixed.Ticks) bool {
	return clock >= wave.From && clock < wave.Until && (clock - wave.From).IsMultipleOf(wave.Interval)
}

// spawnRings spawns an equal ring round each target, with gaps where a teammate could see it.
func spawnRings(w *world.World, wave *data.ScheduledWave, targets world.SeatSet, rng *fixed.RNG) {
	size := enemy.MakeRoomUnderCap(w, wave.Size.Random(rng)*targets.Count()) / targets.Count()
	corner := fixed.Vec{X: w.Rules.Camera.Width / 2, Y: w.Rules.Camera.Height / 2}.Len()
	for id := range targets.All() {
		view := w.ViewOf(&w.Heroes[id])
		radius := corner.Mul(view.Zoom) + 2*enemy.ViewMargin
		for i := range size {
			if pos := w.MoveBody(view.Center, fixed.TurnFraction(i, size).Vec(radius)); !w.IsInAnyView(w.SeatsOnMap(), pos, enemy.ViewMargin) {
				enemy.Spawn(w, wave.Enemy.ID, pos, id)
			}
		}
	}
	w.Emit(world.EventKey{Kind: world.ScheduledWaveSpawned}, fixed.Vec{})
}

// spawnProps keeps a few props near the party. New ones appear out of view, ahead of a moving hero.
func spawnProps(w *world.World) {
	if !w.Run.Clock.IsMultipleOf(w.Rules.Director.Props.Interval) {
		return
	}
	living, rng := w.LivingSeats(), w.RNG(world.ForProps, 0)
	props := world.Count(w.Enemies, func(e *world.Enemy) bool { return w.KindOf(e).Role == data.Prop })
	room := w.Rules.Director.Props.PerPlayer*living.Count() - props
	for id := range living.All() {
		h := &w.Heroes[id]
		kind, available := pickEnemyKind(w, &rng, func(kind *data.Enemy) int32 { return int32(world.BoolToByte(kind.Role == data.Prop)) })
		pos, hidden := findOffScreenPos(w, w.MoveBody(h.Pos, h.Vel.WithLen(w.Rules.Camera.Height/2)), &rng)
		if room > 0 && available && hidden {
			room--
			enemy.Spawn(w, kind, pos, id)
		}
	}
}
