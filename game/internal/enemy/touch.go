package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// damageOf scales an enemy's damage by the clock, the party and the tier. That of a boss, and of
// what serves one, stays as its table says.
func damageOf(w *world.World, e *world.Enemy, damage fixed.Num) fixed.Num {
	if !w.KindOf(e).OfHorde() {
		return damage
	}
	damage = damage.Mul(fixed.One + e.Strength).Mul(w.Tier().Damage).Mul(w.Mode().Pressure.Damage)
	return damage.Mul(w.Rules.Director.Damage.At(w.Run.Clock.Minutes())).Mul(w.Rules.Scaling.Damage.At(w.Run.Party.Size))
}

// Touch hurts each hero by the worst of the enemies that are on it. A projectile strikes by itself,
// as any shot does, and is spent.
func Touch(w *world.World) {
	for id := range w.Living().All() {
		h := &w.Heroes[id]
		if !combat.Vulnerable(w, h) {
			continue
		}
		var worst fixed.Num
		for e := range w.Touching(h.Pos, w.Rules.Hero.Radius) {
			if w.KindOf(e).Role == data.Projectile {
				combat.Hurt(w, h, contactDamage(w, e))
				e.Action = world.Gone
			} else if e.StunFor == 0 && h.GrazedFor == 0 {
				worst = max(worst, contactDamage(w, e))
			}
		}
		if worst > 0 {
			combat.Hurt(w, h, worst)
		}
	}
}

// trample hurts those in the way of a dash so fast that it would jump over them, unseen by Touch.
func trample(w *world.World, e *world.Enemy, step fixed.Num) {
	reach := w.KindOf(e).Radius + w.Rules.Hero.Radius
	if step <= reach || e.Faded {
		return
	}
	for id := range w.Living().All() {
		if h := &w.Heroes[id]; h.GrazedFor == 0 && h.Pos.NearSegment(e.Pos, e.Aim, step, reach) && w.InSight(e.Pos, h.Pos) {
			combat.Hurt(w, h, contactDamage(w, e))
		}
	}
}

func contactDamage(w *world.World, e *world.Enemy) fixed.Num {
	damage := w.KindOf(e).Damage
	if attack := &w.Rules.Attacks[e.Attack]; e.Action == world.Striking && attack.Behaviour == data.Dash {
		damage = max(damage, attack.Damage)
	}
	return damageOf(w, e, damage)
}
