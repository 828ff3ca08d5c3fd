// Package trigger runs the rows that say "on this, if that, do this": those of weapons, classes, perks and statuses, and reactions.
//
// The rest of the rules call World.Raise when something happens. [RunAll] then offers each event to its hero's triggers:
// condition.go tests the `if`, and effect.go carries out the `do`. What an effect causes joins the same queue, one level deeper.
package trigger

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/autoweapon"
	"altair/game/world"
)

// The work of offering an event to a whole build, of testing one trigger that waits for it, and of an effect on one hero.
const eventWorkCost, triggerWorkCost, heroEffectWorkCost = 32, 16, 256

// RunAll empties the tick's queue of events.
func RunAll(w *world.World) {
	for id := range w.ActiveSeats().All() {
		w.Raise(world.HeroEvent(data.OnTimer, &w.Heroes[id]))
	}
	var builds [data.MaxSeats]listeners
	for i := 0; i < len(w.TriggerEvents) && w.TrySpendWork(eventWorkCost); i++ {
		event := &w.TriggerEvents[i] // the queue never moves, so the pointer survives new events
		dispatch(w, event, &builds[event.Owner])
	}
	w.TriggerEvents = w.TriggerEvents[:0]
}

// response is one hero's response to one event.
type response struct {
	w     *world.World
	hero  *world.Hero
	event *world.TriggerEvent
}

func dispatch(w *world.World, event *world.TriggerEvent, build *listeners) {
	h := &w.Heroes[event.Owner]
	if h.State == world.NoHero || h.Away || w.IsSuspended(h.Seat) {
		return
	}
	r := response{w, h, event}
	statuses := h.StatusList // a copy, since triggers add and remove them
	switch event.On {
	case data.OnReaction:
		r.react()
	case data.OnKill:
		autoweapon.RunKillHooks(w, h, event.Enemy)
	}
	// A shot's own triggers outlive its hero, as the shot does.
	if event.HasWeapon {
		r.offer(w.Rules.AutoWeapons[event.Weapon].Triggers, event.Slot)
	}
	if !h.Alive() && event.On != data.OnDowned || !w.Mode().Loadout.Cards {
		return
	}
	waiting := build.slotsWaitingFor(w, h, event.On)
	r.offerToHeldWeapons(waiting)
	r.offerToTraits(waiting)
	r.offerToStatuses(statuses[:])
}

func (r *response) offerToHeldWeapons(waiting slotSet) {
	h, isWeaponEvent := r.hero, r.event.On.IsWeaponEvent()
	for rest := waiting & weaponSlots; rest != 0; rest &= rest - 1 {
		slot := rest.first()
		row := &r.w.Rules.AutoWeapons[h.AutoWeapons[slot].ID]
		if (!isWeaponEvent || row.Behaviour == data.TriggersOnly) && (!h.Silenced || slot >= data.WeaponSlots) {
			r.offer(row.Triggers, slot)
		}
	}
}

// offerToTraits keeps the order of World.TraitsOf.
func (r *response) offerToTraits(waiting slotSet) {
	rules := r.w.Rules
	if waiting&(1<<world.OtherSlot) != 0 {
		r.offer(rules.Hero.Triggers, world.OtherSlot)
		r.offer(rules.Classes[r.hero.Class].Triggers, world.OtherSlot)
	}
	for rest := waiting & perkSlots; rest != 0; rest &= rest - 1 {
		slot := rest.first()
		r.offer(rules.Perks[r.hero.Perks[slot-world.FirstPerkSlot].ID].Triggers, slot)
	}
}

// offerToStatuses is for the statuses that the hero had before any trigger responded, and still has.
func (r *response) offerToStatuses(before world.Statuses) {
	for _, status := range before.Active() {
		triggers, slot := r.w.Rules.Statuses[status.ID].Triggers, world.OtherSlot
		if status.Owner == r.hero.Seat {
			slot = status.Slot
		}
		if len(triggers) > 0 && r.hero.Statuses().Has(status.ID) {
			r.offer(triggers, slot)
		}
	}
}

// offer runs those of a row's triggers that the event satisfies. The slot holds the row.
func (r *response) offer(triggers []data.Trigger, slot world.Slot) {
	for i := range triggers {
		if t := &triggers[i]; t.On == r.event.On && r.tryStart(t) {
			r.run(t, slot)
		}
	}
}

func (r *response) tryStart(t *data.Trigger) bool {
	states, now := &r.hero.Triggers, r.w.Run.Clock
	return t.ID() != r.event.Trigger && (t.On != data.OnTimer || now.IsMultipleOf(t.Every)) && r.w.TrySpendWork(triggerWorkCost) &&
		r.eventSatisfies(&t.If) && (t.Cooldown <= 0 || !states.IsCoolingDown(t.ID(), now)) && r.stateSatisfies(&t.If) &&
		r.passesChance(t) && states.TryStart(t.ID(), t.Nth, t.Cooldown, now)
}

func (r *response) run(t *data.Trigger, slot world.Slot) {
	h, event := r.hero, r.event
	source := world.Source{Owner: h.Seat, Slot: r.w.CreditedSlot(h, slot), Trigger: t.ID(), Depth: event.Depth + 1}
	if slot == event.Slot && (slot == world.ReactionSlot || slot == world.BondSlot) {
		source.Partner = event.Partner // both heroes also get the credit for what follows
	}
	r.perform(&t.Do, source, fixed.One)
	if source.Slot.HoldsPerk() {
		r.w.Emit(world.EventKey{Kind: world.PerkTriggered, Seat: h.Seat, Perk: h.Perks[source.Slot-world.FirstPerkSlot].ID}, event.Pos)
	}
}

func (r *response) passesChance(t *data.Trigger) bool {
	if t.Chance >= fixed.One {
		return true
	}
	key := r.event.Cause*8191 + world.ID(t.ID())<<8 + world.ID(r.event.Slot)<<3 + world.ID(r.hero.Seat)
	rng := r.w.RNG(world.ForTrigger, key)
	return rng.Chance(t.Chance)
}

func (r *response) react() {
	strength, event := r.hero.Stats.ReactionPower, r.event
	if event.Partner != 0 {
		strength = strength.Mul(fixed.One + r.w.Rules.Hero.Reactions.SharedBonus)
	}
	source := world.Source{Owner: event.Owner, Slot: world.ReactionSlot, Partner: event.Partner, Depth: event.Depth + 1}
	r.perform(&r.w.Rules.Reactions[event.Reaction].Do, source, strength)
}
