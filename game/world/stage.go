package world

import (
	"iter"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
)

// Stage is the run's map. On a walled map, its stage keys are empty.
func (w *World) Stage() *data.Map { return &w.Rules.Maps[w.Run.Map] }

func (w *World) Terrain() terrain.Terrain {
	return terrain.Terrain{Layout: w.Stage().Terrain.Parsed(), Seed: w.Run.Seed, Cleared: w.Run.Fence.Area}
}

func (w *World) TileAt(cell terrain.Cell) *data.Tile {
	return w.Stage().Terrain.Tile(w.Terrain().TileAt(cell))
}

// CurrentWave is the part of the stage's timeline that the clock is in.
func (w *World) CurrentWave() *data.StageWave { return w.Stage().WaveAt(w.Run.Clock) }

// HordeHPGrowth is the factor of the horde's HP by now on this stage, before the party, the tier and the game type's pressure.
func (w *World) HordeHPGrowth() fixed.Num {
	return w.withStageGrowth(w.Rules.Director.HPAt(w.Run.Clock, w.Mode()), &w.Stage().Growth.HP)
}

// HordeDamageGrowth is the same for its damage.
func (w *World) HordeDamageGrowth() fixed.Num {
	return w.withStageGrowth(w.Rules.Director.DamageAt(w.Run.Clock, w.Mode()), &w.Stage().Growth.Damage)
}

func (w *World) withStageGrowth(factor fixed.Num, added *data.Curve) fixed.Num {
	const least = fixed.One / 10
	return factor.Mul(max(fixed.One.AddSat(added.At(w.Run.Clock.Minutes())), least))
}

// SwarmKinds are the stage's, or else the game type's. They are empty in a game type with no swarm.
func (w *World) SwarmKinds() []data.Ref[data.EnemyID] {
	if own := w.Stage().Swarm; len(own) > 0 && w.Mode().HasSwarm() {
		return own
	}
	return w.Mode().Swarm.Enemies
}

func (w *World) IsSwarmKind(kind data.EnemyID) bool {
	return slices.ContainsFunc(w.SwarmKinds(), func(ref data.Ref[data.EnemyID]) bool { return ref.ID == kind })
}

// PlannedBoss is a boss fight of this run, once the seed has drawn its boss.
type PlannedBoss struct {
	Kind   data.EnemyID
	At     fixed.Ticks
	IsLast bool // and so is fought inside the fence. It is false if a mod has another boss come later.
}

// PlannedBosses yields the run's boss fights in order.
func (w *World) PlannedBosses() iter.Seq[PlannedBoss] {
	return func(yield func(PlannedBoss) bool) {
		schedule := w.Stage().BossSchedule()
		for i, boss := range schedule {
			rng, isLast := w.TickIndependentRNG(ForBossDraw, ID(i)), boss.IsLast && boss.At == schedule[len(schedule)-1].At
			if !yield(PlannedBoss{boss.Candidates[rng.IntN(int32(len(boss.Candidates)))], boss.At, isLast}) {
				return
			}
		}
	}
}

// Fence keeps the heroes and a stage's last boss together. Its area stays clear of solid terrain after it has fallen.
type Fence struct {
	Area terrain.Rect
	Boss ID // 0 unless it is up
}

func (f *Fence) IsUp() bool { return f.Boss != 0 }

// MapSet has a bit for each of the first 64 maps. Only edited rules have more, and they unlock nothing.
type MapSet uint64

func (s MapSet) With(id data.MapID) MapSet { return s | 1<<id }

func (s MapSet) Has(id data.MapID) bool { return s>>id&1 != 0 }
