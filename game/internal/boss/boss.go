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

// Summon begins a fight.
func Summon(w *world.World, kind data.EnemyID, near *world.Hero) {
	free := slices.IndexFunc(w.Run.Fights[:], func(f world.Fight) bool { return f.Boss == 0 })
	if free < 0 {
		return
	}
	e := enemy.Spawn(w, kind, entrance(w, near), near.Seat)
	if e == nil {
		return
	}
	e.MaxHP = maxHP(w, e)
	e.HP = e.MaxHP
	fight := &w.Run.Fights[free]
	*fight = world.Fight{Boss: e.ID, Kind: kind, Began: w.Run.Clock}
	enterPhase(w, fight, e)
	for i := range w.KindOf(e).Wards {
		raiseWard(w, fight, e, i, fixed.One)
	}
	w.Emit(world.EventKey{Kind: world.BossArrived, Subject: e.ID, Enemy: kind}, e.Pos)
}

// entrance is to one side of the hero, where the view is wide enough to show it.
func entrance(w *world.World, near *world.Hero) fixed.Vec {
	dice := w.Dice(world.ForWave, 0)
	side := fixed.HalfTurn * fixed.Angle(dice.Below(2))
	return w.Move(near.Pos, side.Step(w.Rules.Director.Bosses.Distance))
}

func maxHP(w *world.World, e *world.Enemy) fixed.Num {
	hp := w.KindOf(e).HP.Mul(w.Rules.BossScaling.HP.At(w.Run.Party.Size)).Mul(w.Tier().HP).Mul(w.Mode().Pressure.BossHP)
	if w.Run.DoubleTime {
		hp = hp.Mul(w.Rules.DoubleTime.BossHP)
	}
	return max(hp, 1)
}

// Act runs each fight for a tick.
func Act(w *world.World) {
	for i := range w.Run.Fights {
		fight := &w.Run.Fights[i]
		e := w.Enemy(fight.Boss)
		switch {
		case !fight.Raging() || e == nil:
		case !e.Alive():
			win(w, fight, e)
		case w.Living() != 0:
			combat.Rescale(e, maxHP(w, e))
			wearDown(w, fight, e)
			refillShield(w, fight, e)
			adapt(w, fight, e)
			tendWards(w, fight, e)
			chooseTarget(w, fight, e)
			chooseAttack(w, fight, e)
		}
	}
}

// win pays every player, the dead too. Chests go to the living.
func win(w *world.World, fight *world.Fight, e *world.Enemy) {
	fight.Won, fight.Ended = true, w.Run.Clock
	enemy.Dispel(w, e)
	for id := range w.Playing().All() {
		w.Heroes[id].Purse.Bosses += w.KindOf(e).Coins
	}
	if w.Run.BossRevives {
		hero.RaiseTheDead(w, &w.Heroes[e.Killer])
	}
	pickup.DropForEach(w, world.Chest, e.Pos)
	w.Emit(world.EventKey{Kind: world.BossSlain, Seat: e.Killer, Subject: e.ID, Enemy: e.Kind}, e.Pos)
}
