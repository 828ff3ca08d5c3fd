package stageevent

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/director"
	"altair/game/world"
)

const (
	// retryInterval is the wait after an event that was due could not start.
	retryInterval = fixed.Second / 2
	// placeTries bounds each search for a position.
	placeTries = 12
	// eventSpacing keeps two events from covering each other.
	eventSpacing = 400 * fixed.One
)

// startIfDue keeps to its timetable after a short wait, and never lets events pile up after a long one.
func startIfDue(w *world.World) {
	events, schedule, clock := &w.Run.StageEvents, &w.Rules.Director.Events, w.Run.Clock
	if events.NextAt == 0 {
		events.NextAt = clock - 1 + max(schedule.First, 1)
	}
	if schedule.Interval == 0 || clock < events.NextAt || !(clock - events.NextAt).IsMultipleOf(retryInterval) ||
		w.LivingSeats() == 0 || w.Run.Fence.IsUp() || director.IsNearBossArrival(w, schedule.BossGap) {
		return
	}
	kind, available := chooseKind(w)
	if !available {
		return
	}
	rng := w.RNG(world.ForStageEvent, 0)
	if pos, found := findPos(w, &rng); found && Start(w, kind, pos) != nil {
		events.NextAt = max(events.NextAt+schedule.Interval, clock+schedule.Interval/2)
	}
}

// chooseKind picks at random among the rows that have the lowest rank.
func chooseKind(w *world.World) (chosen data.StageEventID, available bool) {
	rng := w.TickIndependentRNG(world.ForStageEventKind, world.ID(w.Run.StageEvents.Count))
	var lowest, tied int32
	for i := range w.Rules.StageEvents {
		kind := data.StageEventID(i)
		if w.Rules.StageEvents[i].FirstTime > w.Run.Clock || !w.Stage().HasEvent(kind) {
			continue
		}
		own := rank(w, kind)
		if tied == 0 || own < lowest {
			lowest, tied = own, 0
		}
		if own == lowest && rng.PickWeighted(1, &tied) {
			chosen = kind
		}
	}
	return chosen, tied > 0
}

// rank is lowest for the rows whose turn it is. Objectives and shrines alternate, starting with an objective. Among either, the
// latest comes last, and the least used first.
func rank(w *world.World, kind data.StageEventID) (total int32) {
	const isLatest, isOutOfTurn = 2 * world.MaxStageEventRecords, 4 * world.MaxStageEventRecords
	events, isShrine := &w.Run.StageEvents, w.Rules.StageEvents[kind].IsShrine()
	wasLatest, lastWasShrine := false, true
	for number := events.FirstRecorded(); number < events.Count; number++ {
		past := events.Record(number).Kind
		if lastWasShrine = w.Rules.StageEvents[past].IsShrine(); lastWasShrine == isShrine {
			wasLatest = past == kind
			total += int32(world.BoolToByte(wasLatest))
		}
	}
	if wasLatest {
		total += isLatest
	}
	if isShrine == lastWasShrine {
		total += isOutOfTurn
	}
	return total
}

// findPos looks round the hero who is nearest to the middle of the party, since the middle of a scattered party may be far from all.
func findPos(w *world.World, rng *fixed.RNG) (pos fixed.Vec, found bool) {
	living, distance := w.LivingSeats(), w.Rules.Director.Events.Distance
	from := w.NearestHero(living, w.Centroid(living)).Pos
	isInTheWay := func(other *world.StageEvent) bool { return other.IsOpen() && other.Pos.IsWithin(pos, eventSpacing) }
	for range placeTries {
		pos = w.PlaceNear(from, rng.Angle().Vec(distance.Random(rng)))
		away := pos.Sub(w.NearestHero(living, pos).Pos).Len()
		if away >= distance[0] && away <= distance[1] && isOpenGround(w, pos) && world.Find(w.Run.StageEvents.Active[:], isInTheWay) == nil {
			return pos, true
		}
	}
	return pos, false
}

// isOpenGround keeps an event out of nooks, where half of its ring would be inside terrain.
func isOpenGround(w *world.World, pos fixed.Vec) bool {
	const samples, maxBlocked, reach = 8, 2, 100 * fixed.One
	blocked := 0
	for i := range int32(samples) {
		if w.TileAt(terrain.CellOf(pos.Add(fixed.TurnFraction(i, samples).Vec(reach)))).Solid {
			blocked++
		}
	}
	return blocked <= maxBlocked
}

// Start puts an event on free ground. It returns nil if there is no room for it.
func Start(w *world.World, kind data.StageEventID, pos fixed.Vec) *world.StageEvent {
	events := &w.Run.StageEvents
	slot := world.Find(events.Active[:], func(e *world.StageEvent) bool { return e.Phase == world.NoStageEvent })
	if slot == nil {
		return nil
	}
	*slot = world.StageEvent{Kind: kind, Number: events.Count, Pos: pos, Destination: pos}
	e, rng := event{StageEvent: slot, w: w, row: w.StageEventRow(slot)}, w.RNG(world.ForStageEvent, ^world.ID(events.Count))
	if place := behaviours[e.row.Behaviour].place; place != nil && !place(e, &rng) {
		*slot = world.StageEvent{}
		return nil
	}
	*events.Record(events.Count) = world.StageEventRecord{Kind: kind, At: w.Run.Clock}
	events.Count++
	e.setPhase(world.Waiting, e.row.Waits.Div(heroPace(w)))
	e.emit(world.StageEventAppeared, e.Pos)
	return slot
}
