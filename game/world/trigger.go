package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Source says where a hit, a shot or a status comes from.
type Source struct {
	Owner SeatID
	Slot  Slot // it gives the level, and gets the credit
	// Partner is the teammate who supplied half of a reaction, and shares the credit for it. It is empty otherwise.
	Partner SeatSet
	Element data.Element
	Weapon  data.AutoWeaponID
	// Trigger is the one that caused this, and does not hear of it. Depth counts the triggers in the chain that led here.
	Trigger data.TriggerID
	Depth   uint8
}

// TriggerEvent is something that has happened to a hero in this tick, for their triggers to respond to.
type TriggerEvent struct {
	On data.TriggerOn
	Source
	HasWeapon bool   // Weapon is set
	Enemy     *Enemy // may be nil, or dead by now
	Cause     ID     // the shot or enemy that makes it differ from other events of the tick
	Pos       fixed.Vec
	Heading   fixed.Angle
	Amount    fixed.Num // of damage
	HPBefore  fixed.Num // the enemy's
	Friend    SeatSet
	Status    data.StatusID
	Reaction  data.ReactionID
	Pickup    data.PickupKind
}

// maxTriggerEvents bounds a tick's events. The last few places are kept for those that no weapon causes, such as a level-up.
const maxTriggerEvents, reservedTriggerEvents = 4096, 256

// Raise queues an event for the triggers, which run at the end of the tick. The queue is empty between frames, so it is not state.
func (w *World) Raise(event TriggerEvent) {
	limit := maxTriggerEvents
	if event.On.IsWeaponEvent() {
		limit -= reservedTriggerEvents
	}
	if len(w.TriggerEvents) < limit && event.Depth < data.MaxTriggerDepth {
		w.TriggerEvents = append(w.TriggerEvents, event)
	}
}

// HeroEvent is an event at a hero, which no weapon caused.
func HeroEvent(on data.TriggerOn, h *Hero) TriggerEvent {
	return TriggerEvent{On: on, Source: Source{Owner: h.Seat, Slot: OtherSlot}, Pos: h.Pos, Heading: h.Facing}
}

// RaiseForFriends tells each living teammate of a hero about an event of that hero's.
func (w *World) RaiseForFriends(event TriggerEvent) {
	event.Friend = event.Owner.AsSet()
	for id := range w.FriendsOf(event.Owner).All() {
		event.Owner = id
		w.Raise(event)
	}
}

// FriendsOf is a seat's teammates who are alive and in the fight.
func (w *World) FriendsOf(id SeatID) SeatSet { return w.ActiveSeats() & w.TeamSeats(id) &^ id.AsSet() }

// FriendsWithin is those of them who are near the hero.
func (w *World) FriendsWithin(h *Hero, distance fixed.Num) SeatSet {
	return w.FriendsOf(h.Seat) & w.HeroesWhere(func(friend *Hero) bool { return friend.Pos.IsWithin(h.Pos, distance) })
}

// TriggerStates holds a hero's triggers that are cooling down, or counting toward their n-th time.
type TriggerStates [40]TriggerState

type TriggerState struct {
	ID      data.TriggerID
	Count   uint16
	ReadyAt fixed.Ticks // by the run's clock
}

func (states *TriggerStates) IsCoolingDown(id data.TriggerID, now fixed.Ticks) bool {
	state := Find(states[:], func(state *TriggerState) bool { return state.ID == id })
	return state != nil && state.ReadyAt > now
}

// TryStart counts one more time that a trigger's condition has held. If the trigger should now run, it starts the cooldown and
// reports true.
func (states *TriggerStates) TryStart(id data.TriggerID, nth int32, cooldown, now fixed.Ticks) bool {
	if nth <= 1 && cooldown == 0 {
		return true
	}
	state := states.entryFor(id, now)
	if state.ReadyAt > now {
		return false
	}
	if state.Count++; int32(state.Count) < min(nth, 1<<16-1) {
		return false
	}
	state.Count, state.ReadyAt = 0, now+cooldown
	return true
}

// entryFor prefers an idle entry for a new trigger. If there is none, it takes over the one that was or will be ready first.
func (states *TriggerStates) entryFor(id data.TriggerID, now fixed.Ticks) *TriggerState {
	if state := Find(states[:], func(state *TriggerState) bool { return state.ID == id }); state != nil {
		return state
	}
	entry := &states[0]
	for i := range states {
		state := &states[i]
		if state.Count == 0 && state.ReadyAt <= now {
			entry = state
			break
		}
		if state.ReadyAt < entry.ReadyAt {
			entry = state
		}
	}
	*entry = TriggerState{ID: id}
	return entry
}
