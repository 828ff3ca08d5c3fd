package view

import (
	"maps"

	"altair/data/fixed"
	"altair/game/world"
)

const (
	// duplicateWindow is how much later a replay may put an event, and it still be the same one. It is less
	// than the pulse of any weapon.
	duplicateWindow = fixed.Second / 8
	// keyRetention is how long a key is kept, and the drift of what happens to a thing only once.
	keyRetention = 2 * fixed.Second
	// maxPendingEvents bounds the events that wait for a window which is stuck, or does not exist.
	maxPendingEvents = 4096
)

// EventDedup collects the events of predicted and confirmed ticks, so that each is shown once. The zero
// value is ready.
type EventDedup struct {
	pending []world.Event
	seen    map[world.EventKey]fixed.Ticks
}

// AddPredicted takes the events of a guessed tick, apart from those that must be certain.
func (d *EventDedup) AddPredicted(w *world.World) {
	for i := range w.Events {
		if event := &w.Events[i]; !event.Kind.NeedsConfirmation() && d.markIfNew(event) {
			d.enqueue(event)
		}
	}
}

// AddConfirmed takes the events of a confirmed tick: the certain ones, and any that no guess foresaw.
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
