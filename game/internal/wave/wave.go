// Package wave spawns numbered waves of enemies at a map's gates.
package wave

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// Update runs the break, spawns a wave a few enemies at a time, and waits for them all to die.
func Update(w *world.World) {
	wave, waves := &w.Run.Wave, &w.Mode().Waves
	switch {
	case w.Run.WarmUpTimer > 0 || AllCleared(w):
	case wave.Number == 0 || wave.BreakTimer > 0:
		wave.BreakTimer.CountDown()
		if wave.BreakTimer <= 0 {
			startNextWave(w)
		}
	case wave.RemainingSpawns > 0:
		if w.Run.Clock.IsMultipleOf(max(waves.SpawnInterval.Div(waves.PartyPace.FactorAt(partySize(w))), 1)) {
			spawnAtGates(w)
		}
	case HasNoEnemiesLeft(w):
		wave.BreakTimer = max(waves.BreakDuration, 1)
		world.AddClamped(&w.Run.Scores[0], w.Mode().Scoring.Wave)
		w.Emit(world.EventKey{Kind: world.WaveCleared}, fixed.Vec{}).Amount = fixed.FromInt(wave.Number)
	}
}

// HasNoEnemiesLeft reports whether the wave has no enemy left, and is yet to be counted as cleared.
func HasNoEnemiesLeft(w *world.World) bool {
	wave := &w.Run.Wave
	return wave.Number > 0 && wave.BreakTimer <= 0 && wave.RemainingSpawns <= 0 && w.HordeCount() == 0
}

func AllCleared(w *world.World) bool {
	return w.Run.Wave.BreakTimer > 0 && int(w.Run.Wave.Number) >= len(w.Mode().Waves.List)
}

// partySize counts the dead too, since they come back.
func partySize(w *world.World) fixed.Num { return fixed.FromInt(max(w.PlayingSeats().Count(), 1)) }

func startNextWave(w *world.World) {
	wave := &w.Run.Wave
	partyScale := w.Rules.Scaling.Budget.At(partySize(w))
	wave.RemainingSpawns = fixed.FromInt(w.Mode().Waves.List[wave.Number].Count).Mul(partyScale).Ceil()
	wave.Number++
	w.Emit(world.EventKey{Kind: world.WaveStarted}, fixed.Vec{}).Amount = fixed.FromInt(wave.Number)
}

func spawnAtGates(w *world.World) {
	wave := &w.Run.Wave
	row := &w.Mode().Waves.List[wave.Number-1]
	for i, gate := range w.TileMap().Gates {
		if wave.RemainingSpawns == 0 || w.RemainingEnemyCapacity() <= 0 {
			return
		}
		wave.RemainingSpawns--
		rng := w.RNG(world.ForWave, world.ID(i))
		kind := row.Enemies[rng.IntN(int32(len(row.Enemies)))].ID
		if e := enemy.Spawn(w, kind, gate.Add(rng.Angle().Vec(fixed.One)), 0); e != nil {
			combat.SetEnemyMaxHP(e, e.MaxHP.Mul(row.HP).Mul(w.Mode().Waves.PartyHP.FactorAt(w.Run.Party.Size)))
		}
	}
}
