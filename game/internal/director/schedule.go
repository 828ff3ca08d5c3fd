package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// spawnScheduled sends what comes by the clock: bosses, rings, surges and the finale.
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
			combat.StunEnemy(w, &w.Enemies[i], director.Finale.Freeze)
		}
	}
}

func isWaveDue(wave *data.ScheduledWave, clock fixed.Ticks) bool {
	return clock >= wave.From && clock < wave.Until && (clock - wave.From).IsMultipleOf(wave.Interval)
}

// spawnRings sends an equal ring at each target. A place that a teammate can see is left empty.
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
