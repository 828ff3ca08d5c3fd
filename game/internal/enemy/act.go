// Package enemy is how the horde moves and attacks. A boss is an enemy too; package boss only
// chooses its targets and attacks.
package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// Spawn adds an enemy, as strong as the clock and the party make it. It is nil if the world is full.
func Spawn(w *world.World, kindID data.EnemyID, at fixed.Vec, target world.SeatID) *world.Enemy {
	e := w.AddEnemy(world.Enemy{Entity: world.Entity{Pos: w.Move(at, fixed.Vec{})}, Kind: kindID, Target: target})
	if e == nil {
		return nil
	}
	kind, director, minutes := w.KindOf(e), &w.Rules.Director, w.Run.Clock.Minutes()
	dice := w.Dice(world.ForEnemy, e.ID)
	e.MaxHP = max(kind.HP.Mul(director.HP.At(minutes)).Mul(w.Rules.Scaling.HP.At(w.Run.Party.Size)), 1)
	e.HP = e.MaxHP
	e.Speed = kind.Speed.Mul(director.Speed.At(minutes)).Mul(fixed.One + dice.Range(-kind.SpeedSpread, kind.SpeedSpread)).PerTick()
	return e
}

// Act gives each enemy its tick. Those summoned meanwhile wait for the next.
func Act(w *world.World) {
	living, haste := w.Living(), hordeSpeed(w)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		var step fixed.Vec
		switch e.Action {
		case world.Gone:
			continue
		case world.Dying:
			stagger(w, e)
		default:
			wearOff(w, e)
			step = behave(w, e, living, haste)
		}
		e.Pos = w.Move(e.Pos, step.Add(knockback(e)))
	}
}

// behave returns the enemy's own step.
func behave(w *world.World, e *world.Enemy, living world.SeatSet, haste fixed.Num) fixed.Vec {
	switch {
	case e.StunFor > 0 || living == 0:
		return jostle(w, e, fixed.Vec{})
	case e.Action == world.Recovering && !w.KindOf(e).IsBoss(): // a dash may have ended inside the crowd
		return jostle(w, e, carryOnAttack(w, e))
	case e.Action != world.Walking:
		return carryOnAttack(w, e)
	}
	target, kind := retarget(w, e, living), w.KindOf(e)
	if kind.Attack.Key != "" && e.Cooldown == 0 && !e.Faded && BeginAttack(w, e, kind.Attack.ID) {
		e.Cooldown = w.Rules.Attacks[kind.Attack.ID].Cooldown
		return fixed.Vec{}
	}
	if kind.IsBoss() {
		return stride(w, e, target, e.Speed.Mul(fixed.One-e.Slow))
	}
	return jostle(w, e, stride(w, e, target, e.Speed.Mul(haste).Mul(fixed.One-e.Slow)))
}

// retarget keeps an enemy on the player that the director gave it, unless another is much nearer.
func retarget(w *world.World, e *world.Enemy, living world.SeatSet) *world.Hero {
	const reconsiderEvery = fixed.Second / 2
	target := &w.Heroes[e.Target]
	lost := !living.Has(e.Target)
	if lost || rhythm(w, e).Every(reconsiderEvery) && !w.KindOf(e).IsBoss() {
		if nearest := w.NearestHero(living, e.Pos); lost || e.Pos.Near(nearest.Pos, target.Pos.Sub(e.Pos).RoughLen()/2) {
			e.Target, target = nearest.Seat, nearest
		}
	}
	return target
}

// rhythm is the clock, shifted for each enemy so that the horde does not act in step.
func rhythm(w *world.World, e *world.Enemy) fixed.Ticks {
	return w.Run.Clock + fixed.Ticks(e.ID*2654435761>>20)
}

func wearOff(w *world.World, e *world.Enemy) {
	e.Cooldown.CountDown()
	e.StunFor.CountDown()
	if e.SlowFor.CountDown(); e.SlowFor == 0 {
		e.Slow = 0
	}
	if e.Mark.Left.CountDown() {
		e.Mark = world.Mark{}
	}
	if kind := w.KindOf(e); kind.FadedFor > 0 {
		e.Faded = rhythm(w, e)%max(kind.Period, 1) < kind.FadedFor
	}
}

func stagger(w *world.World, e *world.Enemy) {
	if e.Timer--; e.Timer <= 0 {
		e.Action = world.Gone
		w.Emit(world.EventKey{Kind: world.EnemyKilled, Seat: e.Killer, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		pickup.DropLoot(w, e)
	}
}

func hordeSpeed(w *world.World) fixed.Num {
	speed := fixed.One
	for i := range w.Run.Fights {
		if fight := &w.Run.Fights[i]; fight.Raging() {
			speed = max(speed, w.Stage(fight).HordeSpeed)
		}
	}
	return speed
}
