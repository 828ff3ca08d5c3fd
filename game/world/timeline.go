package world

import (
	"math"
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// The chronicle's size is fixed, since it is in every snapshot and every copy of the world.
const (
	TimelineBuckets   = 64
	MaxTimelineEvents = 56

	initialBucketDuration = fixed.Second * 3 / 2
	maxTimelineMerges     = 19 // by then the spans outlast the clock
)

// Timeline is the story of a run, for the chart that follows it. The rules never read it.
type Timeline struct {
	Merges    MergeCount
	HordeSize [TimelineBuckets]uint16          // at its largest in each span of time
	Health    [TimelineBuckets]HealthSamples   // at its lowest
	Events    [MaxTimelineEvents]TimelineEvent // in order, and then empty
}

// MergeCount is how often the chronicle has filled up, and merged its spans two by two.
type MergeCount uint8

// HealthSamples has four bits for each seat: 0 for no body on the map, 1 for down, and from 2 up its health.
type HealthSamples uint32

const (
	healthSampleBits = 4
	maxHealthSample  = 1<<healthSampleBits - 1
)

func (s HealthSamples) get(id SeatID) HealthSamples {
	return s >> (healthSampleBits * id) & maxHealthSample
}

func (s *HealthSamples) set(id SeatID, sample HealthSamples) {
	*s ^= (s.get(id) ^ sample) << (healthSampleBits * id)
}

// keepLowest keeps the worse of two readings, and any reading over none.
func (s *HealthSamples) keepLowest(id SeatID, sample HealthSamples) {
	if sample != 0 && (s.get(id) == 0 || sample < s.get(id)) {
		s.set(id, sample)
	}
}

// HealthFraction is how much of its health a hero had, and whether it was on the map at all.
func (s HealthSamples) HealthFraction(id SeatID) (share fixed.Num, onMap bool) {
	return fixed.One.MulDiv(max(int32(s.get(id))-1, 0), maxHealthSample-1), s.get(id) != 0
}

// TimelineEvent is a moment that the chart marks. Boss fights need none, since the run keeps them.
type TimelineEvent struct {
	Second  uint16 // since the run began
	Kind    TimelineEventKind
	Seat    SeatID
	Rescuer SeatID            // of a rescue; Seat again for a Revival charge
	Weapon  data.AutoWeaponID // of an evolution
}

// TimelineEventKind is in the order that deeds are forgotten, when there are too many.
type TimelineEventKind uint8

const (
	NoTimelineEvent TimelineEventKind = iota
	TimelineEvolved
	TimelineRevived
	TimelineDowned
	TimelineDied
)

// Elapsed is how long the run has lasted, which is less than its clock if it began late.
func (r *Run) Elapsed() fixed.Ticks { return max(r.Clock-r.StartAt, 0) }

// BucketAt is the span that holds the tick with which a run had lasted so long.
func (t *Timeline) BucketAt(played fixed.Ticks) int {
	return int(max(played-1, 0) / initialBucketDuration >> t.Merges)
}

// BucketDuration is how much game time each span covers.
func (t *Timeline) BucketDuration() fixed.Ticks { return initialBucketDuration << t.Merges }

// UpdateTimeline adds this tick to the chronicle.
func (w *World) UpdateTimeline() {
	t, played := &w.Run.Timeline, w.Run.Elapsed()
	for t.BucketAt(played) >= TimelineBuckets {
		t.mergeBuckets()
	}
	bucket := t.BucketAt(played)
	if (played - 1).IsMultipleOf(initialBucketDuration) { // counting is too dear for every tick
		t.HordeSize[bucket] = max(t.HordeSize[bucket], uint16(w.HordeCount()))
	}
	for id := range SeatID(data.MaxSeats) {
		if h := &w.Heroes[id]; h.Alive() {
			steps := fixed.FromInt(maxHealthSample-1).MulDiv(int32(h.HP), int32(h.Stats.MaxHP)).Ceil()
			t.Health[bucket].keepLowest(id, HealthSamples(1+min(max(steps, 1), maxHealthSample-1)))
		} else if h.Downed() {
			t.Health[bucket].keepLowest(id, 1)
		}
	}
}

func (t *Timeline) mergeBuckets() {
	merged := Timeline{Merges: t.Merges + 1, Events: t.Events}
	for i := range TimelineBuckets {
		merged.HordeSize[i/2] = max(merged.HordeSize[i/2], t.HordeSize[i])
		for id := range SeatID(data.MaxSeats) {
			merged.Health[i/2].keepLowest(id, t.Health[i].get(id))
		}
	}
	*t = merged
}

// AddTimelineEvent adds a deed of this tick. A full chronicle forgets the oldest of its slightest kind, so that
// how a run ended is always told.
func (w *World) AddTimelineEvent(event TimelineEvent) {
	events := &w.Run.Timeline.Events
	leastImportant := 0
	for i := range events {
		if events[i].Kind < events[leastImportant].Kind {
			leastImportant = i
		}
	}
	if events[leastImportant].Kind != NoTimelineEvent {
		if event.Kind == TimelineEvolved && events[leastImportant].Kind != TimelineEvolved {
			return
		}
		leastImportant += copy(events[leastImportant:], events[leastImportant+1:])
	}
	event.Second = uint16(min(w.Run.Elapsed()/fixed.Second, math.MaxUint16))
	events[leastImportant] = event
}

// ClearSeat erases a seat's story, which is not that of the next player to sit there.
func (t *Timeline) ClearSeat(id SeatID) {
	for i := range t.Health {
		t.Health[i].set(id, 0)
	}
	// DeleteFunc zeroes the tail.
	_ = slices.DeleteFunc(t.Events[:], func(e TimelineEvent) bool { return e.Seat == id || e.Kind == TimelineRevived && e.Rescuer == id })
}
