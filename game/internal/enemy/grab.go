package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// Two ways to hold on to a hero, latching and hooking. A dash ends both.

const (
	maxLatched       = 4 // on one hero, so that a pack cannot drain them at once
	shakeOffDistance = 50 * fixed.One
	shakeOffStun     = 3 * fixed.Second / 2
)

// tryLatch fastens an enemy to the hero that it touches, if there is room.
func tryLatch(w *world.World, e *world.Enemy, h *world.Hero) {
	if e.Latched || !e.CanAttack() || h.DashTimer > 0 {
		return
	}
	latched := 0
	for other := range w.EnemiesInCircle(h.Pos, 2*w.Rules.Hero.Radius) {
		if other.Latched && other.Target == h.Seat {
			latched++
		}
	}
	if latched < maxLatched {
		e.Latched, e.Target, e.Aim, e.Action, e.March = true, h.Seat, h.Pos.Sub(e.Pos).Angle(), world.Walking, world.March{}
		w.Emit(world.EventKey{Kind: world.EnemyLatched, Seat: h.Seat, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
}

// updateLatched keeps an enemy on its hero, and drains them.
func updateLatched(w *world.World, e *world.Enemy) (step fixed.Vec) {
	h := &w.Heroes[e.Target]
	switch {
	case h.DashTimer > 0:
		e.Latched, e.Knockback = false, e.Aim.Vec(-shakeOffDistance)
		combat.StunEnemy(w, e, shakeOffStun)
		return step
	case !h.Alive() || !e.CanAttack():
		e.Latched = false
		return step
	case staggeredClock(w, e).IsMultipleOf(w.KindOf(e).LatchInterval):
		hp, immunity := h.HP, h.ContactImmuneTimer
		combat.DamageHero(w, h, e, contactDamage(w, e))
		combat.HealEnemy(e, max(hp-h.HP, 0))
		h.ContactImmuneTimer = immunity // or its small bites would shield the hero from the rest of the horde
	}
	e.Pos, e.Knockback = h.Pos, fixed.Vec{}
	return e.Aim.Vec(-w.Rules.Hero.Radius)
}

// reelIn shortens a hook's line, and drags along whoever it has caught.
func reelIn(w *world.World, hook *world.Hazard, attack *data.Attack) {
	const shortest = 50 * fixed.One // the catch ends up in front of the attacker, not inside it
	speed := attack.Reach.MulDiv(1, int32(max(hook.TotalLife, 1)))
	hook.Reach = max(hook.Reach-speed, 0)
	for id := range hook.HitSeats.All() {
		h := &w.Heroes[id]
		if !h.Alive() || h.DashTimer > 0 || w.IsSuspended(id) {
			hook.Life = 0
			return
		}
		line := h.Pos.Sub(hook.Pos)
		hook.Heading, hook.Reach = line.Angle(), max(min(hook.Reach, line.Len()-speed), shortest)
		if excess := line.Len() - hook.Reach; excess > 0 {
			h.Pos = w.MoveBody(h.Pos, line.WithLen(-min(excess, 2*speed)))
		}
	}
}
