package world

import (
	"math"
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// The chronicle's size is fixed, since it is in every snapshot and every copy of the world.
const (
	ChronicleSpans = 64
	MaxDeeds       = 56

	firstSpan = fixed.Second * 3 / 2
	mostFolds = 19 // by then the spans outlast the clock
)

// Chronicle is the story of a run, for the chart that follows it. The rules never read it.
type Chronicle struct {
	Folds  Folds
	Horde  [ChronicleSpans]uint16 // at its largest in each span of time
	Health [ChronicleSpans]Gauges // at its lowest
	Deeds  [MaxDeeds]Deed         // in order, and then empty
}

// Folds is how often the chronicle has filled up, and merged its spans two by two.
type Folds uint8

// Gauges has four bits for each seat: 0 for no body on the map, 1 for down, and from 2 up its health.
type Gauges uint32

const (
	gaugeBits = 4
	fullGauge = 1<<gaugeBits - 1
)

func (g Gauges) of(id SeatID) Gauges { return g >> (gaugeBits * id) & fullGauge }

func (g *Gauges) set(id SeatID, gauge Gauges) { *g ^= (g.of(id) ^ gauge) << (gaugeBits * id) }

// lower keeps the worse of two readings, and any reading over none.
func (g *Gauges) lower(id SeatID, gauge Gauges) {
	if gauge != 0 && (g.of(id) == 0 || gauge < g.of(id)) {
		g.set(id, gauge)
	}
}

// Share is how much of its health a hero had, and whether it was on the map at all.
func (g Gauges) Share(id SeatID) (share fixed.Num, onMap bool) {
	return fixed.One.Ratio(max(int32(g.of(id))-1, 0), fullGauge-1), g.of(id) != 0
}

// Deed is a moment that the chart marks. Boss fights need none, since the run keeps them.
type Deed struct {
	Second uint16 // since the run began
	Kind   DeedKind
	Seat   SeatID
	By     SeatID       // of a rescue; Seat again for a Revival charge
	Power  data.PowerID // of an evolution
}

// DeedKind is in the order that deeds are forgotten, when there are too many.
type DeedKind uint8

const (
	NoDeed DeedKind = iota
	DeedEvolved
	DeedRose
	DeedFell
	DeedDied
)

// Played is how long the run has lasted, which is less than its clock if it began late.
func (r *Run) Played() fixed.Ticks { return max(r.Clock-r.StartAt, 0) }

// SpanAt is the span that holds the tick with which a run had lasted so long.
func (c *Chronicle) SpanAt(played fixed.Ticks) int {
	return int(max(played-1, 0) / firstSpan >> c.Folds)
}

// SpanLength is how much game time each span covers.
func (c *Chronicle) SpanLength() fixed.Ticks { return firstSpan << c.Folds }

// KeepChronicle adds this tick to the chronicle.
func (w *World) KeepChronicle() {
	c, played := &w.Run.Chronicle, w.Run.Played()
	for c.SpanAt(played) >= ChronicleSpans {
		c.fold()
	}
	span := c.SpanAt(played)
	if (played - 1).Every(firstSpan) { // counting is too dear for every tick
		c.Horde[span] = max(c.Horde[span], uint16(w.Horde()))
	}
	for id := range SeatID(data.MaxSeats) {
		if h := &w.Heroes[id]; h.Alive() {
			steps := fixed.Whole(fullGauge-1).Ratio(int32(h.HP), int32(h.Stats.MaxHP)).Ceil()
			c.Health[span].lower(id, Gauges(1+min(max(steps, 1), fullGauge-1)))
		} else if h.Downed() {
			c.Health[span].lower(id, 1)
		}
	}
}

func (c *Chronicle) fold() {
	folded := Chronicle{Folds: c.Folds + 1, Deeds: c.Deeds}
	for i := range ChronicleSpans {
		folded.Horde[i/2] = max(folded.Horde[i/2], c.Horde[i])
		for id := range SeatID(data.MaxSeats) {
			folded.Health[i/2].lower(id, c.Health[i].of(id))
		}
	}
	*c = folded
}

// Note adds a deed of this tick. A full chronicle forgets the oldest of its slightest kind, so that
// how a run ended is always told.
func (w *World) Note(deed Deed) {
	deeds := &w.Run.Chronicle.Deeds
	slightest := 0
	for i := range deeds {
		if deeds[i].Kind < deeds[slightest].Kind {
			slightest = i
		}
	}
	if deeds[slightest].Kind != NoDeed {
		if deed.Kind == DeedEvolved && deeds[slightest].Kind != DeedEvolved {
			return
		}
		slightest += copy(deeds[slightest:], deeds[slightest+1:])
	}
	deed.Second = uint16(min(w.Run.Played()/fixed.Second, math.MaxUint16))
	deeds[slightest] = deed
}

// Forget erases a seat's story, which is not that of the next player to sit there.
func (c *Chronicle) Forget(id SeatID) {
	for i := range c.Health {
		c.Health[i].set(id, 0)
	}
	// DeleteFunc zeroes the tail.
	_ = slices.DeleteFunc(c.Deeds[:], func(d Deed) bool { return d.Seat == id || d.Kind == DeedRose && d.By == id })
}
