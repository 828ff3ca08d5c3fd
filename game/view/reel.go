package view

import (
	"maps"

	"altair/data/fixed"
	"altair/game/world"
)

const (
	// drift is how much later a replay may put an event, and it still be the same one. It is less
	// than the pulse of any weapon.
	drift = fixed.Second / 8
	// memory is how long a key is kept, and the drift of what happens to a thing only once.
	memory = 2 * fixed.Second
	// mostUnshown bounds the events that wait for a window which is stuck, or does not exist.
	mostUnshown = 4096
)

// Reel collects the events of predicted and confirmed ticks, so that each is shown once. The zero
// value is ready.
type Reel struct {
	unshown []world.Event
	seen    map[world.EventKey]fixed.Ticks
}

// Predicted takes the events of a guessed tick, apart from those that must be certain.
func (r *Reel) Predicted(w *world.World) {
	for i := range w.Events {
		if event := &w.Events[i]; !event.Kind.Certain() && r.isNew(event) {
			r.add(event)
		}
	}
}

// Confirmed takes the events of a confirmed tick: the certain ones, and any that no guess foresaw.
func (r *Reel) Confirmed(w *world.World) {
	for i := range w.Events {
		if event := &w.Events[i]; event.Kind.Certain() || r.isNew(event) {
			r.add(event)
		}
	}
	if w.Tick.Every(fixed.Second) {
		maps.DeleteFunc(r.seen, func(_ world.EventKey, at fixed.Ticks) bool { return at < w.Tick-memory })
	}
}

func (r *Reel) isNew(event *world.Event) bool {
	leeway := drift
	if event.Kind == world.EnemyKilled || event.Kind == world.Collected {
		leeway = memory
	}
	if last, seen := r.seen[event.EventKey]; seen && event.Tick <= last+leeway {
		return false
	}
	if r.seen == nil {
		r.seen = map[world.EventKey]fixed.Ticks{}
	}
	r.seen[event.EventKey] = event.Tick
	return true
}

func (r *Reel) add(event *world.Event) {
	if len(r.unshown) == mostUnshown {
		r.unshown = r.unshown[:0]
	}
	r.unshown = append(r.unshown, *event)
}

// Take appends the events not yet shown, and forgets them.
func (r *Reel) Take(events []world.Event) []world.Event {
	events = append(events, r.unshown...)
	r.unshown = r.unshown[:0]
	return events
}
