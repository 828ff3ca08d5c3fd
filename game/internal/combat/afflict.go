package combat

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// afflict never lets a weaker status undo or prolong a stronger one of its kind.
func afflict(w *world.World, e *world.Enemy, blow *Blow, a *data.Affliction) {
	kind := w.KindOf(e)
	if a.Slow > 0 {
		slow(w, e, a)
	}
	if a.Weaken > 0 && !kind.IsBoss() {
		e.Strength, e.StrengthFor = -min(a.Weaken, fixed.One), a.SlowFor
	}
	if a.Poison > 0 {
		poison(e, blow, a)
	}
	if a.Knockback != 0 && kind.OfHorde() && e.Shove.Near(fixed.Vec{}, a.Knockback.Abs()) {
		e.Shove = e.Pos.Sub(blow.From).Resize(a.Knockback)
	}
	if a.Stun >= e.StunFor && Stun(w, e, a.Stun) {
		e.Frozen = a.Freezes
	}
}

// slow adds to the slow that is there, up to the affliction's stacks.
func slow(w *world.World, e *world.Enemy, a *data.Affliction) {
	switch share := min(e.Slow+a.Slow, a.Slow.Ratio(max(a.Stacks, 1), 1), w.Rules.Director.MostSlow); {
	case share > e.Slow:
		e.Slow, e.SlowFor = share, a.SlowFor
	case share == e.Slow:
		e.SlowFor = max(e.SlowFor, a.SlowFor)
	}
}

func poison(e *world.Enemy, blow *Blow, a *data.Affliction) {
	if p, damage := &e.Poison, cmp.Or(blow.Dose, blow.Damage).Mul(a.Poison); damage >= p.Damage {
		p.Damage, p.Left = damage, max(p.Left, a.PoisonFor.Mul(blow.By.Stats.Duration))
		p.By, p.Slot = blow.By.Seat, blow.Slot
	}
}

// Stun refreshes and never stacks. It cuts an attack short. A boss shrugs it off, as do its phylacteries.
func Stun(w *world.World, e *world.Enemy, duration fixed.Ticks) (stunned bool) {
	if stunned = duration > 0 && e.Alive() && w.KindOf(e).OfHorde(); stunned {
		e.StunFor, e.Action = max(e.StunFor, duration), world.Walking
	}
	return stunned
}
