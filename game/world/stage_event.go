package world

import (
	"altair/data"
	"altair/data/fixed"
)

const (
	// MaxActiveStageEvents allows for a freed captive who still fights while two later events wait.
	MaxActiveStageEvents = 4
	// MaxStageEventRecords is more than a run of an hour needs. After that, the oldest is overwritten.
	MaxStageEventRecords = 48
)

// StageEvents are a run's objectives and shrines.
type StageEvents struct {
	NextAt  fixed.Ticks // by the run's clock; 0 before the first tick
	Count   uint32      // how many have appeared
	Active  [MaxActiveStageEvents]StageEvent
	Records [MaxStageEventRecords]StageEventRecord
}

// StageEventRecord is what a run remembers of an event.
type StageEventRecord struct {
	Kind data.StageEventID
	Done bool // an objective was won, or somebody chose at a shrine
	At   fixed.Ticks
}

// Record is that of the event with a number, which counts from 0.
func (s *StageEvents) Record(number uint32) *StageEventRecord {
	return &s.Records[number%MaxStageEventRecords]
}

// FirstRecorded is the number of the oldest event whose record is kept.
func (s *StageEvents) FirstRecorded() uint32 { return s.Count - min(s.Count, MaxStageEventRecords) }

// ClearSeat stops a seat's next player from inheriting a flame, or a visit to a shrine.
func (s *StageEvents) ClearSeat(id SeatID) {
	for i := range s.Active {
		e, others := &s.Active[i], ^id.AsSet()
		e.Present, e.Carrier, e.Visited = e.Present&others, e.Carrier&others, e.Visited&others
	}
}

// StageEvent is an objective or a shrine on the map.
type StageEvent struct {
	Phase  StageEventPhase
	Kind   data.StageEventID
	Number uint32
	// Timer counts down to the end of the phase, from TotalTime.
	Timer, TotalTime fixed.Ticks
	// Pos is where the action is: the circle, shrine, cart, thief, flame or ally, or the seal that is nearest to a hero.
	Pos         fixed.Vec
	Heading     fixed.Angle // of what moves
	Destination fixed.Vec   // of a cart or a flame; where a thief started
	Progress    fixed.Num   // from 0 to 1
	Parts       [data.MaxStageEventParts]StageEventPart
	Cooldown    fixed.Ticks // until the next grab, hit, pass or shot
	Present     SeatSet     // the heroes within its radius

	Held    fixed.Num // a circle: the ticks that it has been held for
	Loot    fixed.Num // a thief: the XP that he has pocketed
	Carrier SeatSet   // a flame: one seat, or none while it is on the ground
	Lives   int32     // a flame: the hits that would put it out
	Visited SeatSet   // who has carried a flame, or chosen at a shrine
}

// StageEventPart is a seal, a cage or a thief.
type StageEventPart struct {
	Enemy  ID // 0 for an unused part
	Pos    fixed.Vec
	Beaten bool
}

func (p *StageEventPart) IsStanding() bool { return p.Enemy != 0 && !p.Beaten }

type StageEventPhase uint8

const (
	NoStageEvent StageEventPhase = iota
	Waiting                      // for a hero to begin it. A shrine stays in this phase until it closes.
	UnderWay
	Won // the phases from here on last a moment, for display. A freed captive fights through this one.
	Lost
	Expired
)

// IsOpen reports whether there is still something to do.
func (e *StageEvent) IsOpen() bool { return e.Phase == Waiting || e.Phase == UnderWay }

func (w *World) StageEventRow(e *StageEvent) *data.StageEvent { return &w.Rules.StageEvents[e.Kind] }

// HasAlly reports whether an event's freed captive is fighting.
func (w *World) HasAlly(e *StageEvent) bool {
	row := w.StageEventRow(e)
	return e.Phase == Won && row.Behaviour == data.FreeCaptive && row.Ally.Duration > 0
}

// StageEventTargets is the places where an event needs a seat's hero. Markers point to them, and bots walk to the nearest.
func (w *World) StageEventTargets(e *StageEvent, id SeatID) (targets [data.MaxStageEventParts]fixed.Vec, count int) {
	if !e.IsOpen() {
		return targets, 0
	}
	switch row := w.StageEventRow(e); {
	case row.IsShrine() && e.Visited.Has(id):
	case row.Behaviour.HasEnemies():
		for i := range e.Parts {
			if part := &e.Parts[i]; part.IsStanding() {
				targets[count], count = part.Pos, count+1
			}
		}
	case e.Carrier.Has(id):
		targets[0], count = e.Destination, 1
	default:
		targets[0], count = e.Pos, 1
	}
	return targets, count
}
