package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Vulnerable reports whether anything can hurt a hero now.
func Vulnerable(w *world.World, h *world.Hero) bool {
	return h.Alive() && h.ImmuneFor == 0 && !w.Run.Invulnerable && !w.Suspended(h.Seat)
}

// Hurt takes damage through armour and shield. A hero left with no HP falls at the end of the tick.
func Hurt(w *world.World, h *world.Hero, damage fixed.Num) {
	if !Vulnerable(w, h) {
		return
	}
	damage = afterArmor(w, damage, h.Stats.Armor)
	_, shielded := drain(h, damage)
	h.GrazedFor = w.Rules.Hero.ContactImmunity
	w.Emit(world.EventKey{Kind: world.HeroHurt, Seat: h.Seat}, h.Pos).Amount = damage - shielded
}

// drain takes damage from a hero's shields, and the rest from its HP.
func drain(h *world.Hero, damage fixed.Num) (lost, shielded fixed.Num) {
	for _, shield := range [...]*fixed.Num{&h.Buffs[world.ShieldBuff].Amount, &h.Shield} {
		absorbed := min(damage-shielded, *shield)
		*shield, shielded = *shield-absorbed, shielded+absorbed
	}
	lost = min(damage-shielded, h.HP)
	h.HP, h.UnhurtFor = h.HP-lost, 0
	return lost, shielded
}

// Heal gives HP, up to the maximum, and shows it.
func Heal(w *world.World, h *world.Hero, amount fixed.Num) {
	before := h.HP
	Regenerate(h, amount)
	w.Emit(world.EventKey{Kind: world.HeroHealed, Seat: h.Seat}, h.Pos).Amount = h.HP - before
}

// Regenerate changes HP quietly. It neither kills nor saves a hero whose HP is gone.
func Regenerate(h *world.Hero, amount fixed.Num) {
	if h.HP > 0 {
		h.HP = min(max(h.HP.Plus(amount), min(h.HP, fixed.One)), h.Stats.MaxHP)
	}
}

// Raise puts a hero on its feet with a share of its HP.
func Raise(h *world.Hero, share fixed.Num, immunity fixed.Ticks) {
	h.State, h.HP, h.ImmuneFor = world.Alive, max(h.Stats.MaxHP.Mul(share), 1), immunity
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

// RestShield brings a shield back, once its hero has been left alone for a while.
func RestShield(w *world.World, h *world.Hero) {
	duel, whole := &w.Rules.Duel, w.Run.Modifiers.Shields
	if h.UnhurtFor = min(h.UnhurtFor+1, duel.ShieldRests); h.UnhurtFor == duel.ShieldRests {
		h.Shield = min(h.Shield.Plus(whole.Mul(duel.ShieldRefill).PerTick()), whole)
	}
	for i := range h.HurtBy {
		h.HurtBy[i].CountDown()
	}
}
