package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func IsVulnerable(w *world.World, h *world.Hero) bool {
	return h.Alive() && h.ImmuneTimer == 0 && !w.Run.Invulnerable && !w.IsSuspended(h.Seat)
}

// DamageHero applies armour and shields. A hero with no HP left goes down at the end of the tick. The attacker may be nil.
func DamageHero(w *world.World, h *world.Hero, by *world.Enemy, damage fixed.Num) {
	if !IsVulnerable(w, h) {
		return
	}
	damage = damageAfterArmor(w, damage.Mul(h.Stats.DamageTaken), h.Stats.Armor)
	_, shielded := drainShieldsAndHP(w, h, damage)
	h.ContactImmuneTimer = w.Rules.Hero.ContactImmunity
	w.Emit(world.EventKey{Kind: world.HeroHurt, Seat: h.Seat}, h.Pos).Amount = damage - shielded

	event := world.HeroEvent(data.OnHurt, h)
	if event.Amount = damage; by != nil {
		w.NoteEliteHit(by, h.Seat)
		event.Enemy, event.HPBefore, event.Heading = by, by.HP, by.Pos.Sub(h.Pos).Angle()
	}
	w.Raise(event)
	event.On = data.OnFriendHurt
	w.RaiseForFriends(event)
}

// DrainHero is damage that is not a hit: it ignores armour, sets off no trigger and gives no immunity to contact.
func DrainHero(w *world.World, h *world.Hero, damage fixed.Num) {
	if IsVulnerable(w, h) && damage > 0 {
		_, shielded := drainShieldsAndHP(w, h, damage)
		w.Emit(world.EventKey{Kind: world.HeroHurt, Seat: h.Seat}, h.Pos).Amount = damage - shielded
	}
}

// drainShieldsAndHP leaves an emptied status to end with the tick, so that the triggers of the hit that broke it still see it.
func drainShieldsAndHP(w *world.World, h *world.Hero, damage fixed.Num) (lost, shielded fixed.Num) {
	drain := func(shield *fixed.Num) {
		absorbed := min(damage-shielded, *shield)
		*shield, shielded = *shield-absorbed, shielded+absorbed
	}
	for i, status := range h.Statuses().Active() {
		if held := &h.StatusList[i]; w.Rules.Statuses[status.ID].Absorbs {
			if drain(&held.Amount); held.Amount == 0 {
				held.Remaining = 1
			}
		}
	}
	drain(&h.Shield)
	lost = min(damage-shielded, h.HP)
	h.HP, h.TicksSinceHit = h.HP-lost, 0
	return lost, shielded
}

// HealTeammate is AdjustHP with an event, and with credit for the healer.
func HealTeammate(w *world.World, healer, target *world.Hero, amount fixed.Num) {
	before := target.HP
	if AdjustHP(target, amount); target.HP > before {
		healed := target.HP.Floor() - before.Floor() // so that small amounts add up
		world.AddClamped(&healer.RunStats.Healing, healed)
		world.AddClamped(&w.Run.Pair(healer.Seat, target.Seat).Healing, healed)
		w.Emit(world.EventKey{Kind: world.TeammateHealed, Seat: target.Seat, Other: healer.Seat}, target.Pos).Amount = target.HP - before
	}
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
