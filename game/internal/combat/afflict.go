package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func afflict(w *world.World, e *world.Enemy, blow *Blow, a *data.Affliction) {
	// A slow that stacks adds to the one there, up to its stacks. Otherwise the stronger stands.
	if slow := min(e.Slow+a.Slow, a.Slow.Ratio(max(a.Stacks, 1), 1)); slow > 0 && slow >= e.Slow {
		e.Slow, e.SlowFor = min(slow, w.Rules.Director.MostSlow), a.SlowFor
	}
	if a.Weaken > 0 && !w.KindOf(e).IsBoss() {
		e.Strength, e.StrengthFor = -min(a.Weaken, fixed.One), a.SlowFor
	}
	if a.Poison > 0 {
		damage, left := max(blow.Damage.Mul(a.Poison), e.Poison.Damage), max(a.PoisonFor, e.Poison.Left)
		e.Poison = world.Poison{Damage: damage, Left: left, By: blow.By.Seat, Slot: blow.Slot, Round: e.Poison.Round}
	}
	if a.Knockback != 0 && w.KindOf(e).OfHorde() {
		e.Shove = e.Pos.Sub(blow.From).Resize(a.Knockback)
	}
	if Stun(w, e, a.Stun) {
		e.Frozen = a.Freezes
	}
}

// Stun refreshes and never stacks. It cuts an attack short. A boss shrugs it off, as do its phylacteries.
func Stun(w *world.World, e *world.Enemy, duration fixed.Ticks) (stunned bool) {
	if stunned = duration > 0 && e.Alive() && w.KindOf(e).OfHorde(); stunned {
		e.StunFor, e.Action = max(e.StunFor, duration), world.Walking
	}
	return stunned
}

// Afflict gives a hero what comes with an enemy's attack. A third hex renews the older of two.
func Afflict(h *world.Hero, harm *data.Harm) {
	h.StunFor, h.SilencedFor = max(h.StunFor, harm.Stun), max(h.SilencedFor, harm.Silence)
	if harm.Slow > 0 {
		hex := &h.Buffs[world.Hex]
		if second := &h.Buffs[world.SecondHex]; second.Left < hex.Left {
			hex = second
		}
		*hex = world.Buff{Amount: min(harm.Slow, fixed.Half), Left: harm.SlowFor}
	}
}
