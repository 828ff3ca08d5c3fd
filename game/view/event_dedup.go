package view

import (
	"maps"

	"altair/data/fixed"
	"altair/game/world"
)

const (
	// duplicateWindow is how far a rollback may delay an event that still counts as the same. It is less than any weapon's tick
	// interval.
	duplicateWindow = fixed.Second / 8
	// keyRetention is how long a key is kept. It is also the window for events that happen only once to an entity.
	keyRetention = 2 * fixed.Second
	// maxPendingEvents limits the queue when the window is stuck, or there is no window.
	maxPendingEvents = 4096
)

// EventDedup collects the events of predicted and confirmed ticks, so that each is shown once. The zero
// value is ready.
type EventDedup struct {
	pending []world.Event
	seen    map[world.EventKey]fixed.Ticks
}

// AddPredicted adds a predicted tick's events, except those that need confirmation.
func (d *EventDedup) AddPredicted(w *world.World) {
	for i := range w.Events {
		if event := &w.Events[i]; !event.Kind.NeedsConfirmation() && d.markIfNew(event) {
			d.enqueue(event)
		}
	}
}

// AddConfirmed adds a confirmed tick's events: those that need confirmation, and any that were not predicted.
func (d *EventDedup) AddConfirmed(w *world.World) {
	for i := range w.Events {
		if event := &w.Events[i]; event.Kind.NeedsConfirmation() || d.markIfNew(event) {
			d.enqueue(event)
		}
	}
	if w.Tick.IsMultipleOf(fixed.Second) {
		maps.DeleteFunc(d.seen, func(_ world.EventKey, at fixed.Ticks) bool { return at < w.Tick-keyRetention })
	}
}

func (d *EventDedup) markIfNew(event *world.Event) bool {
	window := duplicateWindow
	if event.Kind == world.EnemyKilled || event.Kind == world.PickupCollected {
		window = keyRetention
	}
	if last, seen := d.seen[event.EventKey]; seen && event.Tick <= last+window {
		return false
	}
	if d.seen == nil {
		d.seen = map[world.EventKey]fixed.Ticks{}
	}
	d.seen[event.EventKey] = event.Tick
	return true
}

func (d *EventDedup) enqueue(event *world.Event) {
	if len(d.pending) == maxPendingEvents {
		d.pending = d.pending[:0]
	}
	d.pending = append(d.pending, *event)
}

// Drain appends the events not yet shown, and forgets them.
func (d *EventDedup) Drain(events []world.Event) []world.Event {
	events = append(events, d.pending...)
	d.pending = d.pending[:0]
	return events
}
