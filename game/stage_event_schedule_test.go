package game_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/internal/director"
	"altair/game/internal/stageevent"
	"altair/game/world"
)

// newScheduledRun has the built-in schedule.
func newScheduledRun(t *testing.T, seed uint64) *fixture {
	t.Helper()
	g := newHorde(t, 2, 0)
	g.Rules.Director.Events, g.Run.Seed = data.BuiltIn().Director.Events, seed
	g.Run.StageEvents = world.StageEvents{}
	return g
}

// runScheduleUntil runs the events alone, which is far quicker than a whole run. It passes on each one that appears.
func (g *fixture) runScheduleUntil(end fixed.Ticks, appeared func(*world.Event)) (kinds []data.StageEventID) {
	for g.Run.Clock < end {
		g.Run.Clock, g.Events = g.Run.Clock+1, g.Events[:0]
		stageevent.Update(g.World)
		for i := range g.Events {
			if e := &g.Events[i]; e.Kind == world.StageEventAppeared {
				kinds = append(kinds, e.StageEvent)
				appeared(e)
			}
		}
	}
	return kinds
}

func TestAFullRunHasTwelveEventsThatAlternateWithoutRepeats(t *testing.T) {
	var orders [][]data.StageEventID
	for seed := range uint64(3) {
		g := newScheduledRun(t, seed)
		schedule := &g.Rules.Director.Events
		kinds := g.runScheduleUntil(g.Run.TimeLimit, func(e *world.Event) {
			away := e.Pos.Sub(g.NearestHero(g.LivingSeats(), e.Pos).Pos).Len()
			expectBetween(t, "distance", away, schedule.Distance[0], schedule.Distance[1])
			expect(t, "on free ground", g.NearestFreePos(e.Pos), e.Pos)
			expect(t, "during a boss's entrance", director.IsNearBossArrival(g.World, schedule.BossGap), false)
			expect(t, "record", *g.Run.StageEvents.Record(uint32(e.Subject)), world.StageEventRecord{Kind: e.StageEvent, At: g.Run.Clock})
		})
		if len(kinds) < 12 {
			t.Fatalf("%d events appeared", len(kinds))
		}
		var objectives []data.StageEventID
		for i, kind := range kinds {
			if expect(t, "is a shrine", g.Rules.StageEvents[kind].IsShrine(), i%2 == 1); i%2 == 0 {
				objectives = append(objectives, kind)
			}
			if i >= 2 && kind == kinds[i-2] {
				t.Errorf("%s came twice running", g.Rules.StageEvents[kind].Key)
			}
		}
		expect(t, "different objectives among the first six", len(slices.Compact(slices.Sorted(slices.Values(objectives[:6])))), 6)
		orders = append(orders, kinds)
	}
	if slices.Equal(orders[0], orders[1]) && slices.Equal(orders[1], orders[2]) {
		t.Error("every seed has the same order")
	}
}

func TestAnEventThatIsDueWithABossWaits(t *testing.T) {
	g := newScheduledRun(t, 1)
	arrival, gap := g.Stage().BossSchedule()[0].At, g.Rules.Director.Events.BossGap
	g.Run.Clock, g.Run.StageEvents.NextAt = arrival-1, arrival
	g.runScheduleUntil(arrival+gap+2*second, func(*world.Event) {})
	expectBetween(t, "time of the event", g.Run.StageEvents.Record(0).At, arrival+gap, arrival+gap+2*second)
}

func TestTheFenceEndsEventsAndLetsNoneStart(t *testing.T) {
	g := newScheduledRun(t, 1)
	e, _ := g.startEvent("three-seals")
	g.Run.Fence.Boss = 1
	g.runScheduleUntil(1, func(*world.Event) {})
	expect(t, "phase", e.Phase, world.Expired)
	g.runScheduleUntil(3*minute, func(*world.Event) { t.Error("an event appeared") })
}

func TestOnlyTheDirectorsGameTypesHaveEvents(t *testing.T) {
	g := newScheduledRun(t, 1)
	g.Mode().Spawning = data.NoSpawns
	g.runScheduleUntil(3*minute, func(*world.Event) { t.Error("an event appeared") })
}

func TestTheRecordKeepsTheLatestEvents(t *testing.T) {
	g := newScheduledRun(t, 1)
	g.Run.StageEvents.Count = world.MaxStageEventRecords + 5
	g.runScheduleUntil(g.Rules.Director.Events.First+second, func(*world.Event) {})
	events := &g.Run.StageEvents
	expect(t, "records", events.Count-events.FirstRecorded(), world.MaxStageEventRecords)
	expectBetween(t, "time of the latest", events.Record(events.Count-1).At, g.Rules.Director.Events.First, g.Run.Clock)
}

func TestAStageHasOnlyTheEventsThatItLists(t *testing.T) {
	g := newScheduledRun(t, 1)
	cart := must(g.Rules.FindStageEvent("lantern-cart"))
	g.Stage().Events = []data.Ref[data.StageEventID]{{Key: "lantern-cart", ID: cart}}
	kinds := g.runScheduleUntil(5*minute, func(e *world.Event) { expect(t, "event", e.StageEvent, cart) })
	expectBetween(t, "events", len(kinds), 2, 5)
}

func TestEveryStageHasRoomForEveryEventOnTime(t *testing.T) {
	onEveryStage(t, func(g *fixture, where string) {
		g.Mode().Spawning, g.Rules.Director.Events = data.DirectorSpawns, data.BuiltIn().Director.Events
		kinds := g.runScheduleUntil(g.Run.TimeLimit, func(*world.Event) {
			for _, e := range g.Run.StageEvents.Active {
				for _, pos := range []fixed.Vec{e.Pos, e.Destination, e.Parts[1].Pos, e.Parts[2].Pos} {
					expect(t, where+": a free position", g.NearestFreePos(pos), pos)
				}
			}
		})
		expectBetween(t, where+": events", len(kinds), 12, world.MaxStageEventRecords)
	})
}

func TestNoEventAllocatesOrCanBeForgedToCrashAStep(t *testing.T) {
	for i, row := range data.BuiltIn().StageEvents {
		g := newRun(t, 2)
		e, _ := g.startEvent(row.Key)
		g.Rules.StageEvents[i].Surge, g.Heroes[0].Pos = row.Surge, e.Pos
		var w world.World
		var frame world.Frame
		step := func() {
			game.Step(&w, &frame)
			game.Step(&w, &frame)
		}
		expect(t, row.Key+": allocations", testing.AllocsPerRun(1, func() { w.CopyFrom(g.World); step() }), 0)
		g.send()
		for field := range len(numericFields(reflect.ValueOf(e).Elem(), nil)) {
			for _, extreme := range []int64{math.MinInt32, math.MaxInt32} {
				w.CopyFrom(g.World)
				numericFields(reflect.ValueOf(&w.Run.StageEvents.Active[0]).Elem(), nil)[field].SetInt(extreme)
				step()
				expect(t, "ticks played", w.Tick-g.Tick, 2)
			}
		}
	}
}
