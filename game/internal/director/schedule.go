package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// keepSchedule sends what comes by the clock: bosses, rings, surges and the finale.
func keepSchedule(w *world.World) {
	director, clock := &w.Rules.Director, w.Run.Clock
	dice := w.Dice(world.ForWave, 1)
	for i := range w.Rules.Enemies {
		kind := &w.Rules.Enemies[i]
		if !kind.IsBoss() || kind.From < w.Run.StartAt {
			continue
		}
		warning := max(kind.From-director.Bosses.Warning, w.Run.StartAt+1)
		if clock == warning {
			w.Emit(world.EventKey{Kind: world.BossWarned, Enemy: data.EnemyID(i)}, fixed.Vec{})
		}
		if clock == warning+director.Bosses.Warning {
			boss.Summon(w, data.EnemyID(i), chooseTarget(w, &dice))
		}
	}
	if isDue(&director.Rings, clock) {
		encircle(w, &director.Rings, chooseTarget(w, &dice).Seat.Only(), &dice)
	}
	if isDue(&director.Surges, clock) {
		encircle(w, &director.Surges, w.Living(), &dice)
	}
	if clock == director.Finale.At {
		for i := range w.Enemies {
			combat.Stun(w, &w.Enemies[i], director.Finale.Freeze)
		}
	}
}

func isDue(wave *data.Wave, clock fixed.Ticks) bool {
	return clock >= wave.From && clock < wave.Until && (clock - wave.From).Every(wave.Every)
}

// encircle sends an equal ring at each target. A place that a teammate can see is left empty.
func encircle(w *world.World, wave *data.Wave, targets world.SeatSet, dice *fixed.Dice) {
	size := enemy.MakeRoom(w, wave.Size.Roll(dice)*targets.Count()) / targets.Count()
	corner := fixed.Vec{X: w.Rules.Camera.Width / 2, Y: w.Rules.Camera.Height / 2}.Len()
	for id := range targets.All() {
		view := w.ViewOf(&w.Heroes[id])
		radius := corner.Mul(view.Zoom) + 2*enemy.ViewMargin
		for i := range size {
			if place := w.Move(view.Centre, fixed.Share(i, size).Step(radius)); !w.AnySees(w.OnMap(), place, enemy.ViewMargin) {
				enemy.Spawn(w, wave.Enemy.ID, place, id)
			}
		}
	}
	w.Emit(world.EventKey{Kind: world.WaveSent}, fixed.Vec{})
}
