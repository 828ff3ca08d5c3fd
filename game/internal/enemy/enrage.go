package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// enrageIfHurt lasts for the rest of the enemy's life, even if it heals.
func enrageIfHurt(w *world.World, e *world.Enemy, rage *data.Enrage) {
	if e.IsEnraged || e.HP >= e.MaxHP.Mul(rage.HPThreshold) {
		return
	}
	e.IsEnraged, e.Speed, e.Cooldowns = true, min(e.Speed.Mul(fixed.One+rage.Speed), data.MaxValue), [data.MaxAttacks]fixed.Ticks{}
	w.Emit(world.EventKey{Kind: world.EnemyEnraged, Subject: e.ID, Enemy: e.Kind}, e.Pos)
}

// enragedCooldown shortens an attack's cooldown for an enemy that is enraged.
func enragedCooldown(w *world.World, e *world.Enemy, cooldown fixed.Ticks) fixed.Ticks {
	if e.IsEnraged {
		return cooldown.Div(fixed.One + w.KindOf(e).Enrage.Haste)
	}
	return cooldown
}
