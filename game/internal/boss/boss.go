// Package boss runs boss fights: the entrance, whom a boss goes for, its phases, and the reward.
package boss

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/internal/hero"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// Spawn begins a fight.
func Spawn(w *world.World, kind data.EnemyID, near *world.Hero) {
	free := slices.IndexFunc(w.Run.BossFights[:], func(f world.BossFight) bool { return f.Boss == 0 })
	if free < 0 {
		return
	}
	e := enemy.Spawn(w, kind, spawnPos(w, near), near.Seat)
	if e == nil {
		return
	}
	e.MaxHP = scaledMaxHP(w, e)
	e.HP = e.MaxHP
	fight := &w.Run.BossFights[free]
	*fight = world.BossFight{Boss: e.ID, Kind: kind, StartTick: w.Run.Clock}
	enterPhase(w, fight, e)
	for i := range w.KindOf(e).Phylacteries {
		spawnPhylactery(w, fight, e, i, fixed.One)
	}
	w.Emit(world.EventKey{Kind: world.BossArrived, Subject: e.ID, Enemy: kind}, e.Pos)
}

// spawnPos is to one side of the hero, where the view is wide enough to show it.
func spawnPos(w *world.World, near *world.Hero) fixed.Vec {
	rng := w.RNG(world.ForWave, 0)
	side := fixed.HalfTurn * fixed.Angle(rng.IntN(2))
	return w.MoveBody(near.Pos, side.Vec(w.Rules.Director.Bosses.Distance))
}

func scaledMaxHP(w *world.World, e *world.Enemy) fixed.Num {
	hp := w.KindOf(e).HP.Mul(w.Rules.BossScaling.HP.At(w.Run.Party.Size)).Mul(w.Tier().HP).Mul(w.Mode().Pressure.BossHP)
	if w.Run.DoubleTime {
		hp = hp.Mul(w.Rules.DoubleTime.BossHP)
	}
	return max(hp, 1)
}

// UpdateFights runs each fight for a tick.
func UpdateFights(w *world.World) {
	for i := range w.Run.BossFights {
		fight := &w.Run.BossFights[i]
		e := w.Enemy(fight.Boss)
		switch {
		case !fight.IsActive() || e == nil:
		case !e.Alive():
			endFightInVictory(w, fight, e)
		case w.LivingSeats() != 0:
			combat.SetEnemyMaxHP(e, scaledMaxHP(w, e))
			checkHPThresholds(w, fight, e)
			regenerateShield(w, fight, e)
			adaptResistance(w, fight, e)
			updatePhylacteries(w, fight, e)
			chooseTarget(w, fight, e)
			chooseAttack(w, fight, e)
		}
	}
}

// endFightInVictory pays every player, the dead too. Chests go to the living.
func endFightInVictory(w *world.World, fight *world.BossFight, e *world.Enemy) {
	fight.Won, fight.EndTick = true, w.Run.Clock
	enemy.CancelAttacks(w, e)
	for id := range w.PlayingSeats().All() {
		w.Heroes[id].Earnings.Bosses += w.KindOf(e).Coins
	}
	if w.Run.BossRevives {
		hero.ReviveAllDead(w, &w.Heroes[e.Killer])
	}
	pickup.DropForEachPlayer(w, world.Chest, e.Pos)
	w.Emit(world.EventKey{Kind: world.BossKilled, Seat: e.Killer, Subject: e.ID, Enemy: e.Kind}, e.Pos)
}
