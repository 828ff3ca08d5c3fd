// Package enemy is how the horde moves and attacks. A boss is an enemy too; package boss only
// chooses its targets and attacks.
//
// Start with [Act], and behave, which picks what one enemy does in a tick. An attack starts in
// [BeginAttack], which lays its hazards on the ground, and those do their harm in [RunHazards].
package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// Act gives each enemy its tick. Those summoned meanwhile wait for the next.
func Act(w *world.World) {
	living, haste := w.Targets(), hordeHaste(w)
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
			e.Dilation = 0
		}
		e.Pos = w.Move(e.Pos, step.Add(knockback(e)))
	}
}

// behave returns the enemy's own step.
func behave(w *world.World, e *world.Enemy, living world.SeatSet, haste fixed.Num) fixed.Vec {
	switch kind := w.KindOf(e); {
	case kind.Lasts > 0 && e.Age >= kind.Lasts:
		e.Action = world.Gone
		return fixed.Vec{}
	case kind.Role == data.Prop:
		return fixed.Vec{}
	case kind.Role == data.Phylactery:
		return guard(w, e, living)
	case w.Floor() != nil && e.Action == world.Walking && e.StunFor == 0 && kind.OfHorde():
		return roam(w, e, living, speedOf(w, e, haste))
	case e.StunFor > 0 || living == 0 && (w.Floor() == nil || !kind.OfHorde()):
		return jostle(w, e, fixed.Vec{})
	case kind.Role == data.Projectile: // jostling would jam those that cross
		return stride(w, e, retarget(w, e, living), e.Speed.Mul(fixed.One-w.Slowed(e)))
	case e.Action == world.Recovering && !kind.IsBoss(): // a dash may have ended inside the crowd
		return jostle(w, e, carryOnAttack(w, e))
	case e.Action != world.Walking:
		return carryOnAttack(w, e)
	case kind.IsBoss():
		return stalk(w, e, retarget(w, e, living))
	default:
		target := retarget(w, e, living)
		e.Unseen = e.Unseen && !e.Pos.Near(w.NearestHero(living, e.Pos).Pos, kind.Lurks)
		if len(kind.Attacks) > 0 && tryAttacks(w, e, 1) {
			return fixed.Vec{}
		}
		return jostle(w, e, stride(w, e, target, speedOf(w, e, haste)))
	}
}

// speedOf is the step of one of the horde, with all that hurries or slows it.
func speedOf(w *world.World, e *world.Enemy, haste fixed.Num) fixed.Num {
	return e.Speed.Mul(fixed.One + haste + max(e.Strength, 0)).Mul(fixed.One - w.Slowed(e))
}

// tryAttacks runs the cooldowns down by so many ticks, and reports whether the enemy has stopped to attack.
func tryAttacks(w *world.World, e *world.Enemy, ticks fixed.Ticks) bool {
	for i, attack := range w.KindOf(e).Attacks {
		cooldown := &e.Cooldowns[i]
		if *cooldown = max(*cooldown-ticks, 0); *cooldown == 0 && e.Action == world.Walking && !e.Faded && BeginAttack(w, e, attack.ID) {
			*cooldown = CooldownOf(w, attack.ID)
		}
	}
	return e.Action != world.Walking
}

// retarget keeps an enemy on the player that the director gave it, unless another is much nearer.
func retarget(w *world.World, e *world.Enemy, living world.SeatSet) *world.Hero {
	const reconsiderEvery = fixed.Second / 2
	target := &w.Heroes[e.Target]
	lost := !living.Has(e.Target)
	if lost || rhythm(w, e).Every(reconsiderEvery) && w.KindOf(e).OfHorde() {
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

// wearOff runs an enemy's timers: its statuses, its fading and its regeneration.
func wearOff(w *world.World, e *world.Enemy) {
	e.Age++
	e.WardedFor.CountDown()
	if e.StunFor.CountDown() {
		e.Frozen = false
	}
	if e.SlowFor.CountDown(); e.SlowFor == 0 {
		e.Slow = 0
	}
	if e.StrengthFor.CountDown(); e.StrengthFor == 0 {
		e.Strength = 0
	}
	if e.Mark.Left.CountDown() {
		e.Mark = world.Mark{}
	}
	kind := w.KindOf(e)
	if kind.FadedFor > 0 {
		e.Faded = rhythm(w, e)%max(kind.Period, 1) < kind.FadedFor
	}
	if kind.Regen > 0 && e.Age.Every(fixed.Second) {
		combat.Mend(e, kind.Regen)
	}
}

// stagger runs out a killed enemy's last moment, and then drops its loot.
func stagger(w *world.World, e *world.Enemy) {
	if e.Timer--; e.Timer > 0 {
		return
	}
	w.Emit(world.EventKey{Kind: world.EnemyKilled, Seat: e.Killer, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	pickup.DropLoot(w, e)
	if parting := w.KindOf(e).OnDeath; parting.Key != "" {
		BeginAttack(w, e, parting.ID)
	}
	e.Action = world.Gone
}

// hordeHaste is the share by which a boss's phase hurries the horde.
func hordeHaste(w *world.World) (haste fixed.Num) {
	for i := range w.Run.Fights {
		if fight := &w.Run.Fights[i]; fight.Raging() {
			haste = max(haste, w.Stage(fight).HordeHaste)
		}
	}
	return haste
}
