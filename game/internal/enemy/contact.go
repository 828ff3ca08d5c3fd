package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// scaledDamage scales an enemy's damage by the clock, the party and the tier. That of a boss, and of
// what serves one, stays as its table says.
func scaledDamage(w *world.World, e *world.Enemy, damage fixed.Num) fixed.Num {
	if !w.KindOf(e).IsHorde() {
		return damage
	}
	damage = damage.Mul(fixed.One + e.Strength).Mul(w.Tier().Damage).Mul(w.Mode().Pressure.Damage)
	return damage.Mul(w.Rules.Director.Damage.At(w.Run.Clock.Minutes())).Mul(w.Rules.Scaling.Damage.At(w.Run.Party.Size))
}

// ApplyContactDamage hurts each hero by the worst of the enemies that are on it. A projectile strikes by itself,
// as any shot does, and is spent.
func ApplyContactDamage(w *world.World) {
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		if !combat.IsVulnerable(w, h) {
			continue
		}
		var worst fixed.Num
		for e := range w.EnemiesInCircle(h.Pos, w.Rules.Hero.Radius) {
			if w.KindOf(e).Role == data.Projectile {
				combat.DamageHero(w, h, contactDamage(w, e))
				e.Action = world.Gone
			} else if e.StunTimer == 0 && h.ContactImmuneTimer == 0 {
				worst = max(worst, contactDamage(w, e))
			}
		}
		if worst > 0 {
			combat.DamageHero(w, h, worst)
		}
	}
}

// applyDashDamage hurts those in the way of a dash so fast that it would jump over them, unseen by Touch.
func applyDashDamage(w *world.World, e *world.Enemy, step fixed.Num) {
	reach := w.KindOf(e).Radius + w.Rules.Hero.Radius
	if step <= reach || e.Faded {
		return
	}
	for id := range w.LivingSeats().All() {
		if h := &w.Heroes[id]; h.ContactImmuneTimer == 0 && h.Pos.IsNearSegment(e.Pos, e.Aim, step, reach) && w.HasLineOfSight(e.Pos, h.Pos) {
			combat.DamageHero(w, h, contactDamage(w, e))
		}
	}
}

func contactDamage(w *world.World, e *world.Enemy) fixed.Num {
	damage := w.KindOf(e).Damage
	if attack := &w.Rules.Attacks[e.Attack]; e.Action == world.Striking && attack.Behaviour == data.Dash {
		damage = max(damage, attack.Damage)
	}
	return scaledDamage(w, e, damage)
}
