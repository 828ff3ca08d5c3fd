package world

import (
	"math"
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// The timeline's size is fixed, since it is in every snapshot and every copy of the world.
const (
	TimelineBuckets   = 64
	MaxTimelineEvents = 56

	initialBucketDuration = fixed.Second * 3 / 2
	maxTimelineMerges     = 19 // by then the buckets cover more than the clock can count
)

// Timeline records a run for the results chart. The rules never read it.
type Timeline struct {
	Merges    MergeCount
	HordeSize [TimelineBuckets]uint16          // the maximum in each bucket
	Health    [TimelineBuckets]HealthSamples   // the minimum in each bucket
	Events    [MaxTimelineEvents]TimelineEvent // in order, and then empty
}

// MergeCount is how often the timeline has filled up and merged its buckets in pairs.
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

// TimelineEventKind is in order of importance. A full timeline drops the lowest first.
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

func (t *Timeline) BucketAt(played fixed.Ticks) int {
	return int(max(played-1, 0) / initialBucketDuration >> t.Merges)
}

func (t *Timeline) BucketDuration() fixed.Ticks { return initialBucketDuration << t.Merges }

func (w *World) UpdateTimeline() {
	t, played := &w.Run.Timeline, w.Run.Elapsed()
	for t.BucketAt(played) >= TimelineBuckets {
		t.mergeBuckets()
	}
	bucket := t.BucketAt(played)
	if (played - 1).IsMultipleOf(initialBucketDuration) { // counting is too slow for every tick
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

// AddTimelineEvent adds an event at this tick. A full timeline drops the oldest of its least important kind, so that the end of a
// run is always recorded.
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

// ClearSeat erases a seat's history, before another player takes it.
func (t *Timeline) ClearSeat(id SeatID) {
	for i := range t.Health {
		t.Health[i].set(id, 0)
	}
	// DeleteFunc zeroes the tail.
	_ = slices.DeleteFunc(t.Events[:], func(e TimelineEvent) bool { return e.Seat == id || e.Kind == TimelineRevived && e.Rescuer == id })
}
