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

// eventWorkCost covers offering an event to a whole build.
const eventWorkCost = 32

// RunAll empties the tick's queue of events.
func RunAll(w *world.World) {
	for id := range w.ActiveSeats().All() {
		w.Raise(world.HeroEvent(data.OnTimer, &w.Heroes[id]))
	}
	for i := 0; i < len(w.TriggerEvents) && w.TrySpendWork(eventWorkCost); i++ {
		dispatch(w, &w.TriggerEvents[i]) // the queue never moves, so the pointer survives new events
	}
	w.TriggerEvents = w.TriggerEvents[:0]
}

// response is one hero's response to one event.
type response struct {
	w     *world.World
	hero  *world.Hero
	event *world.TriggerEvent
}

func dispatch(w *world.World, event *world.TriggerEvent) {
	h := &w.Heroes[event.Owner]
	if h.State == world.NoHero || h.Away || w.IsSuspended(h.Seat) {
		return
	}
	r := response{w, h, event}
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
	for slot := range world.FirstPerkSlot {
		held := &h.AutoWeapons[slot]
		row := &w.Rules.AutoWeapons[held.ID]
		hears := !event.On.IsWeaponEvent() || row.Behaviour == data.TriggersOnly
		if held.Level > 0 && hears && (!h.Silenced || slot >= data.WeaponSlots) {
			r.offer(row.Triggers, slot)
		}
	}
	for slot, traits := range w.TraitsOf(h) {
		r.offer(traits.Triggers, slot)
	}
}

// offer runs those of a row's triggers that the event satisfies. What they do is credited to the slot.
func (r *response) offer(triggers []data.Trigger, slot world.Slot) {
	w, h, event := r.w, r.hero, r.event
	for i := range triggers {
		t := &triggers[i]
		if t.On != event.On || t.ID() == event.Trigger || t.On == data.OnTimer && !w.Run.Clock.IsMultipleOf(t.Every) ||
			!r.satisfies(&t.If) || !r.passesChance(t) || !h.Triggers.TryStart(t.ID(), t.Nth, t.Cooldown, w.Run.Clock) {
			continue
		}
		source := world.Source{Owner: h.Seat, Slot: slot, Trigger: t.ID(), Depth: event.Depth + 1}
		if slot == world.ReactionSlot || slot == world.BondSlot {
			source.Partner = event.Partner // both heroes also get the credit for what follows
		}
		r.perform(&t.Do, source, fixed.One)
		if slot >= world.FirstPerkSlot && slot < world.ReactionSlot {
			w.Emit(world.EventKey{Kind: world.PerkTriggered, Seat: h.Seat, Perk: h.Perks[slot-world.FirstPerkSlot].ID}, event.Pos)
		}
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
