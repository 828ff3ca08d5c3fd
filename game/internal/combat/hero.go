package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func IsVulnerable(w *world.World, h *world.Hero) bool {
	return h.Alive() && h.ImmuneTimer == 0 && !w.Run.Invulnerable && !w.IsSuspended(h.Seat)
}

// DamageHero applies armour and shields. A hero with no HP left goes down at the end of the tick.
func DamageHero(w *world.World, h *world.Hero, damage fixed.Num) {
	if !IsVulnerable(w, h) {
		return
	}
	damage = damageAfterArmor(w, damage, h.Stats.Armor)
	_, shielded := drainShieldsAndHP(h, damage)
	h.ContactImmuneTimer = w.Rules.Hero.ContactImmunity
	w.Emit(world.EventKey{Kind: world.HeroHurt, Seat: h.Seat}, h.Pos).Amount = damage - shielded
}

func drainShieldsAndHP(h *world.Hero, damage fixed.Num) (lost, shielded fixed.Num) {
	for _, shield := range [...]*fixed.Num{&h.Buffs[world.ShieldBuff].Amount, &h.Shield} {
		absorbed := min(damage-shielded, *shield)
		*shield, shielded = *shield-absorbed, shielded+absorbed
	}
	lost = min(damage-shielded, h.HP)
	h.HP, h.TicksSinceHit = h.HP-lost, 0
	return lost, shielded
}

// HealHero is AdjustHP with an event.
func HealHero(w *world.World, h *world.Hero, amount fixed.Num) {
	before := h.HP
	AdjustHP(h, amount)
	w.Emit(world.EventKey{Kind: world.HeroHealed, Seat: h.Seat}, h.Pos).Amount = h.HP - before
}

// AdjustHP emits no event. It never kills a hero, and never heals one whose HP is already 0.
func AdjustHP(h *world.Hero, amount fixed.Num) {
	if h.HP > 0 {
		h.HP = min(max(h.HP.AddSat(amount), min(h.HP, fixed.One)), h.Stats.MaxHP)
	}
}

func ReviveHero(h *world.Hero, share fixed.Num, immunity fixed.Ticks) {
	h.State, h.HP, h.ImmuneTimer = world.Alive, max(h.Stats.MaxHP.Mul(share), 1), immunity
}

// ApplyHitEffect applies an enemy attack's status effects. Two slows stack, and a third replaces the one that ends first.
func ApplyHitEffect(h *world.Hero, effect *data.HitEffect) {
	h.StunTimer, h.SilenceTimer = max(h.StunTimer, effect.Stun), max(h.SilenceTimer, effect.Silence)
	if effect.Slow > 0 {
		slow := &h.Buffs[world.SlowDebuff]
		if second := &h.Buffs[world.SecondSlowDebuff]; second.Remaining < slow.Remaining {
			slow = second
		}
		*slow = world.Buff{Amount: min(effect.Slow, fixed.Half), Remaining: effect.SlowDuration}
	}
}

// RegenerateShield refills the shield of a hero who has not been hit for a while, and counts down its assist timers.
func RegenerateShield(w *world.World, h *world.Hero) {
	duel, maxShield := &w.Rules.Duel, w.Run.Modifiers.Shields
	if h.TicksSinceHit = min(h.TicksSinceHit+1, duel.ShieldRegenDelay); h.TicksSinceHit == duel.ShieldRegenDelay {
		h.Shield = min(h.Shield.AddSat(maxShield.Mul(duel.ShieldRefill).PerTick()), maxShield)
	}
	for i := range h.AssistTimers {
		h.AssistTimers[i].CountDown()
	}
}
