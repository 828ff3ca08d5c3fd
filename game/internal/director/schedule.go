package director

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/internal/combat"
	"altair/game/world"
)

// spawnScheduled runs what comes at a set time, outside the budget.
func spawnScheduled(w *world.World) {
	director, stage, clock := &w.Rules.Director, w.Stage(), w.Run.Clock
	rng := w.RNG(world.ForWave, 1)
	spawnBosses(w, &rng)
	runTimeline(w, &rng)
	if wave := &director.Rings; isDue(wave, clock) {
		spawnRings(w, cmp.Or(stage.RingEnemy, wave.Enemy).ID, wave.Size.Random(&rng), chooseTarget(w, &rng).Seat.AsSet())
	}
	if wave := &director.Surges; isDue(wave, clock) {
		spawnRings(w, cmp.Or(stage.SurgeEnemy, wave.Enemy).ID, wave.Size.Random(&rng), w.LivingSeats())
	}
	if clock == director.Finale.At {
		for i := range w.Enemies {
			if e := &w.Enemies[i]; w.KindOf(e).IsHorde() {
				combat.StunEnemy(w, e, director.Finale.Freeze)
			}
		}
	}
}

func spawnBosses(w *world.World, rng *fixed.RNG) {
	notice := w.Rules.Director.Bosses.Warning
	for planned := range w.PlannedBosses() {
		if planned.At < w.Run.StartAt {
			continue
		}
		warning := max(planned.At-notice, w.Run.StartAt+1)
		if w.Run.Clock == warning {
			w.Emit(world.EventKey{Kind: world.BossWarned, Enemy: planned.Kind}, fixed.Vec{})
		}
		if w.Run.Clock == warning+notice {
			boss.Spawn(w, planned, chooseTarget(w, rng))
		}
	}
}

// runTimeline announces each wave, and sends its formations. Those that fall in a boss fight are left out.
func runTimeline(w *world.World, rng *fixed.RNG) {
	wave := w.CurrentWave()
	if w.Run.Clock == wave.From && wave.Name != "" {
		w.Emit(world.EventKey{Kind: world.StageWaveStarted}, fixed.Vec{})
	}
	for i := range wave.Formations {
		if formation := &wave.Formations[i]; w.Run.Clock == max(wave.From+formation.After, 1) && !w.IsBossFightOn() {
			spawnFormation(w, formation, rng)
		}
	}
}

// IsNearBossArrival reports whether a boss arrives within a time, or arrived less than that time ago.
func IsNearBossArrival(w *world.World, gap fixed.Ticks) bool {
	return slices.ContainsFunc(w.Stage().BossSchedule(), func(boss data.ScheduledBoss) bool {
		return max(boss.At-w.Run.Clock, w.Run.Clock-boss.At) < gap
	})
}

func isDue(wave *data.ScheduledWave, clock fixed.Ticks) bool {
	return clock >= wave.From && clock < wave.Until && (clock - wave.From).IsMultipleOf(wave.Interval)
}
