package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// IsVulnerable reports whether anything can hurt a hero now.
func IsVulnerable(w *world.World, h *world.Hero) bool {
	return h.Alive() && h.ImmuneTimer == 0 && !w.Run.Invulnerable && !w.IsSuspended(h.Seat)
}

// DamageHero takes damage through armour and shield. A hero left with no HP falls at the end of the tick.
func DamageHero(w *world.World, h *world.Hero, damage fixed.Num) {
	if !IsVulnerable(w, h) {
		return
	}
	damage = damageAfterArmor(w, damage, h.Stats.Armor)
	_, shielded := drainShieldsAndHP(h, damage)
	h.ContactImmuneTimer = w.Rules.Hero.ContactImmunity
	w.Emit(world.EventKey{Kind: world.HeroHurt, Seat: h.Seat}, h.Pos).Amount = damage - shielded
}

// drainShieldsAndHP takes damage from a hero's shields, and the rest from its HP.
func drainShieldsAndHP(h *world.Hero, damage fixed.Num) (lost, shielded fixed.Num) {
	for _, shield := range [...]*fixed.Num{&h.Buffs[world.ShieldBuff].Amount, &h.Shield} {
		absorbed := min(damage-shielded, *shield)
		*shield, shielded = *shield-absorbed, shielded+absorbed
	}
	lost = min(damage-shielded, h.HP)
	h.HP, h.TicksSinceHit = h.HP-lost, 0
	return lost, shielded
}

// HealHero gives HP, up to the maximum, and shows it.
func HealHero(w *world.World, h *world.Hero, amount fixed.Num) {
	before := h.HP
	AdjustHP(h, amount)
	w.Emit(world.EventKey{Kind: world.HeroHealed, Seat: h.Seat}, h.Pos).Amount = h.HP - before
}

// AdjustHP changes HP quietly. It neither kills nor saves a hero whose HP is gone.
func AdjustHP(h *world.Hero, amount fixed.Num) {
	if h.HP > 0 {
		h.HP = min(max(h.HP.AddSat(amount), min(h.HP, fixed.One)), h.Stats.MaxHP)
	}
}

// ReviveHero puts a hero on its feet with a share of its HP.
func ReviveHero(h *world.Hero, share fixed.Num, immunity fixed.Ticks) {
	h.State, h.HP, h.ImmuneTimer = world.Alive, max(h.Stats.MaxHP.Mul(share), 1), immunity
}

// ApplyHitEffect gives a hero what comes with an enemy's attack. A third hex renews the older of two.
func ApplyHitEffect(h *world.Hero, effect *data.HitEffect) {
	h.StunTimer, h.SilenceTimer = max(h.StunTimer, effect.Stun), max(h.SilenceTimer, effect.Silence)
	if effect.Slow > 0 {
		hex := &h.Buffs[world.SlowDebuff]
		if second := &h.Buffs[world.SecondSlowDebuff]; second.Remaining < hex.Remaining {
			hex = second
		}
		*hex = world.Buff{Amount: min(effect.Slow, fixed.Half), Remaining: effect.SlowDuration}
	}
}

// RegenerateShield brings a shield back, once its hero has been left alone for a while.
func RegenerateShield(w *world.World, h *world.Hero) {
	duel, maxShield := &w.Rules.Duel, w.Run.Modifiers.Shields
	if h.TicksSinceHit = min(h.TicksSinceHit+1, duel.ShieldRegenDelay); h.TicksSinceHit == duel.ShieldRegenDelay {
		h.Shield = min(h.Shield.AddSat(maxShield.Mul(duel.ShieldRefill).PerTick()), maxShield)
	}
	for i := range h.AssistTimers {
		h.AssistTimers[i].CountDown()
	}
}
