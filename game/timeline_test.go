package game_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func (g *fixture) timelineEvents() []world.TimelineEvent {
	return slices.DeleteFunc(slices.Clone(g.Run.Timeline.Events[:]), func(d world.TimelineEvent) bool { return d.Kind == world.NoTimelineEvent })
}

// timelineHP is a hero's share of health in the bucket of a moment, or -1 if it was not on the map.
func (g *fixture) timelineHP(id world.SeatID, played fixed.Ticks) fixed.Num {
	timeline := &g.Run.Timeline
	if share, onMap := timeline.Health[timeline.BucketAt(played)].HealthFraction(id); onMap {
		return share
	}
	return -1
}

func TestTheTimelineIsSmall(t *testing.T) {
	expectBetween(t, "bytes", binary.Size(world.Timeline{}), 1, 784)
}

func TestTheTimelineRecordsDownsRescuesAndDeaths(t *testing.T) {
	g := newRun(t, 2)
	g.wait(5 * second)
	g.downHero(0)
	g.Heroes[1].Pos = at(80, 0)
	g.stepUntil(world.HeroRevived)
	g.Heroes[1].Pos = at(500, 0)
	g.wait(4 * second)
	g.downHero(0)
	g.wait(20 * second)
	if got, want := g.timelineEvents(), []world.TimelineEvent{
		{Second: 5, Kind: world.TimelineDowned}, {Second: 8, Kind: world.TimelineRevived, Rescuer: 1},
		{Second: 12, Kind: world.TimelineDowned}, {Second: 27, Kind: world.TimelineDied},
	}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	expect(t, "unhurt", g.timelineHP(0, 2*second), one)
	expect(t, "down", g.timelineHP(0, 6*second), 0)
	expectBetween(t, "rescued", g.timelineHP(0, 10*second), 400, 480)
	expect(t, "dead", g.timelineHP(0, 30*second), -1)
	expect(t, "the friend", g.timelineHP(1, 30*second), one)
	expect(t, "an empty seat", g.timelineHP(2, 30*second), -1)
}

func TestAFullTimelineKeepsTheLowestHPOfEachInterval(t *testing.T) {
	g := newRun(t, 1)
	hero := &g.Heroes[0]
	g.wait(30 * second)
	g.dummy(500, 0)
	g.dummy(-500, 0)
	hero.HP = 1
	g.send()
	hero.HP, g.Enemies = hero.Stats.MaxHP, g.Enemies[:0]
	g.wait(4 * minute)
	timeline := &g.Run.Timeline
	expect(t, "a span", timeline.BucketDuration(), 6*second)
	expectBetween(t, "a tick on the brink", g.timelineHP(0, 31*second), 1, one/10)
	expect(t, "before it", g.timelineHP(0, 29*second), one)
	expect(t, "the horde then", timeline.HordeSize[timeline.BucketAt(31*second)], 2)
	expect(t, "the horde later", timeline.HordeSize[timeline.BucketAt(minute)], 0)

	g.Run.Clock = math.MaxInt32
	g.UpdateTimeline()
	expect(t, "at the end of time", g.timelineHP(0, g.Run.Elapsed()), one)
	g.Run.Clock = 0 // no run lasts so long, but the merges must work
	if _, err := world.Restore(g.Rules, g.Snapshot()); err != nil {
		t.Error(err)
	}
}

func TestTheTimelineBeginsWithTheRunAndKeepsGameTime(t *testing.T) {
	g := newLobby(t, 2, edit("modes/survival.toml", "spawning = 'none'"))
	g.Settings.StartAt, g.Settings.DoubleTime = 15*minute, true
	g.start()
	g.wait(5 * second)
	g.downHero(1)
	expect(t, "the first event", g.timelineEvents()[0], world.TimelineEvent{Second: 10, Kind: world.TimelineDowned, Seat: 1})
	expect(t, "folds", g.Run.Timeline.Merges, 0)
	expect(t, "the first span", g.timelineHP(1, 1), one)
}

func TestAFullTimelineDropsTheLeastImportantAndOldestEvents(t *testing.T) {
	g := newRun(t, 2)
	g.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDied})
	g.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineEvolved})
	for range world.MaxTimelineEvents {
		g.Run.Clock += second
		g.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDowned})
	}
	g.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineEvolved})
	events := g.timelineEvents()
	expect(t, "the first", events[0].Kind, world.TimelineDied)
	expect(t, "the second", events[1], world.TimelineEvent{Second: 2, Kind: world.TimelineDowned})
	expect(t, "the last", events[len(events)-1], world.TimelineEvent{Second: world.MaxTimelineEvents, Kind: world.TimelineDowned})
}

func TestANewPlayerDoesNotInheritASeatsTimeline(t *testing.T) {
	g := newRun(t, 4)
	g.Run.DropIn = world.DropInAnyTime
	g.Heroes[2].Pos, g.Heroes[3].Pos = at(500, 0), at(-500, 0)
	g.downHero(2)
	g.downHero(3)
	g.wait(3 * second)
	g.Seats[2].Presence = world.Vacant
	g.join(player(5))
	expect(t, "before they came", g.timelineHP(2, 1), -1)
	expect(t, "since", g.timelineHP(2, g.Run.Elapsed()), one)
	if got := g.timelineEvents(); len(got) != 1 || got[0].Seat != 3 {
		t.Errorf("the events are %v", got)
	}
}
