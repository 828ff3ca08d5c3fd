package combat

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// applyStatusEffects never lets a weaker status undo or prolong a stronger one of its kind.
func applyStatusEffects(w *world.World, e *world.Enemy, hit *AutoHit, effect *data.StatusEffects) {
	kind := w.KindOf(e)
	if effect.Slow > 0 {
		applySlow(w, e, effect)
	}
	if effect.Weaken > 0 && !kind.IsBoss() {
		e.Strength, e.StrengthTimer = -min(effect.Weaken, fixed.One), effect.SlowDuration
	}
	if effect.Poison > 0 {
		applyPoison(e, hit, effect)
	}
	if effect.Knockback != 0 && kind.IsHorde() && e.Knockback.IsWithin(fixed.Vec{}, effect.Knockback.Abs()) {
		e.Knockback = e.Pos.Sub(hit.From).WithLen(effect.Knockback)
	}
	if effect.Stun >= e.StunTimer && StunEnemy(w, e, effect.Stun) {
		e.Frozen = effect.Freezes
	}
}

// applySlow adds to the slow that is there, up to the affliction's stacks.
func applySlow(w *world.World, e *world.Enemy, effect *data.StatusEffects) {
	switch share := min(e.Slow+effect.Slow, effect.Slow.MulDiv(max(effect.Stacks, 1), 1), w.Rules.Director.MaxSlow); {
	case share > e.Slow:
		e.Slow, e.SlowTimer = share, effect.SlowDuration
	case share == e.Slow:
		e.SlowTimer = max(e.SlowTimer, effect.SlowDuration)
	}
}

func applyPoison(e *world.Enemy, hit *AutoHit, effect *data.StatusEffects) {
	if p, damage := &e.Poison, cmp.Or(hit.PoisonBase, hit.Damage).Mul(effect.Poison); damage >= p.Damage {
		p.Damage, p.Remaining = damage, max(p.Remaining, effect.PoisonDuration.Mul(hit.By.Stats.Duration))
		p.Owner, p.Slot = hit.By.Seat, hit.Slot
	}
}

// StunEnemy refreshes and never stacks. It cuts an attack short. A boss shrugs it off, as do its phylacteries.
func StunEnemy(w *world.World, e *world.Enemy, duration fixed.Ticks) (stunned bool) {
	if stunned = duration > 0 && e.Alive() && w.KindOf(e).IsHorde(); stunned {
		e.StunTimer, e.Action = max(e.StunTimer, duration), world.Walking
	}
	return stunned
}
