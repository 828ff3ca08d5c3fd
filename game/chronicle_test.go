package game_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func (g *fixture) deeds() []world.Deed {
	return slices.DeleteFunc(slices.Clone(g.Run.Chronicle.Deeds[:]), func(d world.Deed) bool { return d.Kind == world.NoDeed })
}

// charted is a hero's share of health in the span of a moment, or -1 if it was not on the map.
func (g *fixture) charted(id world.SeatID, played fixed.Ticks) fixed.Num {
	chronicle := &g.Run.Chronicle
	if share, onMap := chronicle.Health[chronicle.SpanAt(played)].Share(id); onMap {
		return share
	}
	return -1
}

func TestTheChronicleIsSmall(t *testing.T) {
	expectBetween(t, "bytes", binary.Size(world.Chronicle{}), 1, 768)
}

func TestTheChronicleTellsOfDownsRescuesAndDeaths(t *testing.T) {
	g := newRun(t, 2)
	g.wait(5 * second)
	g.down(0)
	g.Heroes[1].Pos = at(80, 0)
	g.until(world.HeroRevived)
	g.Heroes[1].Pos = at(500, 0)
	g.wait(4 * second)
	g.down(0)
	g.wait(20 * second)
	if got, want := g.deeds(), []world.Deed{
		{Second: 5, Kind: world.DeedFell}, {Second: 8, Kind: world.DeedRose, By: 1},
		{Second: 12, Kind: world.DeedFell}, {Second: 27, Kind: world.DeedDied},
	}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	expect(t, "unhurt", g.charted(0, 2*second), one)
	expect(t, "down", g.charted(0, 6*second), 0)
	expectBetween(t, "rescued", g.charted(0, 10*second), 400, 480)
	expect(t, "dead", g.charted(0, 30*second), -1)
	expect(t, "the friend", g.charted(1, 30*second), one)
	expect(t, "an empty seat", g.charted(2, 30*second), -1)
}

func TestAFullChronicleKeepsTheWorstOfEachMoment(t *testing.T) {
	g := newRun(t, 1)
	hero := &g.Heroes[0]
	g.wait(30 * second)
	g.dummy(500, 0)
	g.dummy(-500, 0)
	hero.HP = 1
	g.send()
	hero.HP, g.Enemies = hero.Stats.MaxHP, g.Enemies[:0]
	g.wait(4 * minute)
	chronicle := &g.Run.Chronicle
	expect(t, "a span", chronicle.SpanLength(), 6*second)
	expectBetween(t, "a tick on the brink", g.charted(0, 31*second), 1, one/10)
	expect(t, "before it", g.charted(0, 29*second), one)
	expect(t, "the horde then", chronicle.Horde[chronicle.SpanAt(31*second)], 2)
	expect(t, "the horde later", chronicle.Horde[chronicle.SpanAt(minute)], 0)

	g.Run.Clock = math.MaxInt32
	g.KeepChronicle()
	expect(t, "at the end of time", g.charted(0, g.Run.Played()), one)
	g.Run.Clock = 0 // no run lasts so long, but the folds must pass
	if _, err := world.Restore(g.Rules, g.Snapshot()); err != nil {
		t.Error(err)
	}
}

func TestTheChronicleBeginsWithTheRunAndKeepsGameTime(t *testing.T) {
	g := newLobby(t, 2, edit("modes/survival.toml", "spawning = 'none'"))
	g.Settings.StartAt, g.Settings.DoubleTime = 15*minute, true
	g.start()
	g.wait(5 * second)
	g.down(1)
	expect(t, "the first deed", g.deeds()[0], world.Deed{Second: 10, Kind: world.DeedFell, Seat: 1})
	expect(t, "folds", g.Run.Chronicle.Folds, 0)
	expect(t, "the first span", g.charted(1, 1), one)
}

func TestTooManyDeedsPushOutTheSlightestAndOldest(t *testing.T) {
	g := newRun(t, 2)
	g.Note(world.Deed{Kind: world.DeedDied})
	g.Note(world.Deed{Kind: world.DeedEvolved})
	for range world.MaxDeeds {
		g.Run.Clock += second
		g.Note(world.Deed{Kind: world.DeedFell})
	}
	g.Note(world.Deed{Kind: world.DeedEvolved})
	deeds := g.deeds()
	expect(t, "the first", deeds[0].Kind, world.DeedDied)
	expect(t, "the second", deeds[1], world.Deed{Second: 2, Kind: world.DeedFell})
	expect(t, "the last", deeds[len(deeds)-1], world.Deed{Second: world.MaxDeeds, Kind: world.DeedFell})
}

func TestANewPlayerDoesNotInheritASeatsStory(t *testing.T) {
	g := newRun(t, 4)
	g.Run.DropIn = world.DropInAnyTime
	g.Heroes[2].Pos, g.Heroes[3].Pos = at(500, 0), at(-500, 0)
	g.down(2)
	g.down(3)
	g.wait(3 * second)
	g.Seats[2].Presence = world.Vacant
	g.join(player(5))
	expect(t, "before they came", g.charted(2, 1), -1)
	expect(t, "since", g.charted(2, g.Run.Played()), one)
	if got := g.deeds(); len(got) != 1 || got[0].Seat != 3 {
		t.Errorf("the deeds are %v", got)
	}
}
