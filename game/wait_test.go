package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func silence(id world.SeatID, silent bool) world.Command {
	return world.Command{Kind: world.SetSilent, Seat: id, Value: world.BoolToByte(silent)}
}

func timeOut(id world.SeatID) world.Command {
	return world.Command{Kind: world.Leave, Seat: id, Value: uint8(world.TimedOut)}
}

// newOneHeroAlive has the leader dead, the second player downed, and the third alive.
func newOneHeroAlive(t *testing.T) *fixture {
	t.Helper()
	g := newRun(t, 3)
	g.Heroes[0].State, g.Heroes[2].Pos = world.Dead, at(900, 0)
	g.downHero(1)
	return g
}

// stoppedFor steps until the run's clock moves, and returns how many frames it stood still.
func (g *fixture) stoppedFor() (frames fixed.Ticks) {
	clock := g.Run.Clock
	for g.send(); g.Run.Clock == clock && frames < 5*minute; g.send() {
		frames++
	}
	return frames
}

func TestTheWorldStopsUntilTheLastHeroStandingIsBack(t *testing.T) {
	g := newOneHeroAlive(t)
	clock, countdown := g.Run.Clock, g.Heroes[1].DownedTimer
	g.send(silence(2, true))
	expect(t, "waited for while silent", g.WaitingFor, 0b100)
	g.wait(5 * second)
	g.send(timeOut(2))
	g.wait(30 * second)
	expect(t, "waited for once dropped", g.WaitingFor, 0b100)
	expect(t, "clock and countdown", [2]fixed.Ticks{g.Run.Clock, g.Heroes[1].DownedTimer}, [2]fixed.Ticks{clock, countdown})
	g.join(player(2))
	g.wait(g.Rules.Presence.ResumeCountdown)
	expect(t, "goes on", g.InRun() && g.WaitingFor == 0 && g.Run.Clock > clock && g.Heroes[2].Alive(), true)
}

func TestAWaitLastsOneMinuteAndARunWaitsTwoInTotal(t *testing.T) {
	for _, doubleTime := range []bool{false, true} {
		g := newOneHeroAlive(t)
		g.Run.DoubleTime = doubleTime
		g.send(silence(2, true))
		g.wait(20*second - 1)
		for _, want := range []fixed.Ticks{minute, 40 * second, 0} {
			g.send(silence(2, false))
			g.wait(g.Rules.Presence.ResumeCountdown)
			g.Seats[2].Presence = world.Silent
			expect(t, "stopped for", g.stoppedFor(), want)
		}
		g.send(timeOut(2))
		expect(t, "outcome", g.Run.Outcome, world.Wiped)
	}
}

func TestTheWaitBeginsInTheTickThatTheLastConnectedHeroFalls(t *testing.T) {
	g := newRun(t, 2)
	g.Run.DoubleTime = true
	g.send(timeOut(1))
	clock := g.Run.Clock
	g.downHero(0)
	expect(t, "ticks played", g.Run.Clock-clock, 1)
	expect(t, "stopped for", g.stoppedFor(), minute)
	expect(t, "outcome", g.Run.Outcome, world.Wiped)
}

func TestOnlyTheLeaderEndsAWait(t *testing.T) {
	g := newOneHeroAlive(t)
	g.send(world.Command{Kind: world.EndWait}) // too early to count
	g.send(timeOut(2))
	g.send(world.Command{Kind: world.EndWait, Seat: 1})
	expect(t, "waited for", g.WaitingFor, 0b100)
	g.send(world.Command{Kind: world.EndWait})
	expect(t, "wiped by the leader's choice", g.Run.Outcome == world.Wiped && g.Run.ReconnectWait.EndedByLeader, true)
}

func TestNobodyWaitsForAPlayerWhoIsNotComingBack(t *testing.T) {
	kick := world.Command{Kind: world.Kick, Machine: player(2).Key}
	for name, goes := range map[string]func(*fixture){
		"quit":                func(g *fixture) { g.send(leave(2)) },
		"quit once dropped":   func(g *fixture) { g.send(timeOut(2)); g.send(leave(2)) },
		"kicked":              func(g *fixture) { g.send(kick) },
		"kicked once dropped": func(g *fixture) { g.send(timeOut(2)); g.send(kick) },
		"off the map for idling": func(g *fixture) {
			g.Heroes[2].IdleTicks, g.Heroes[2].Away = minute, true
			g.send(timeOut(2))
		},
	} {
		g := newOneHeroAlive(t)
		goes(g)
		expect(t, name, g.Run.Outcome, world.Wiped)
	}
}

func TestOvertimeWaitsToo(t *testing.T) {
	g := newOneHeroAlive(t)
	g.Run.Clock = g.Run.TimeLimit
	g.send()
	g.send(timeOut(2))
	expect(t, "waited for", g.WaitingFor, 0b100)
}

func TestAMatchWaitsOnlyIfItWouldBeLost(t *testing.T) {
	for _, c := range []struct {
		mode     string
		everyone bool // is disconnected, as a server would see it
		want     world.SeatSet
	}{
		{"patrols", false, 0b10}, {"patrols", true, 0b10},
		{"siege", false, 0}, {"siege", true, 0b11}, // the dead come back by themselves
		{"melee", false, 0},
	} {
		g := newMatch(t, c.mode, 2)
		g.Run.Wave = world.Wave{Number: 1, RemainingSpawns: 100}
		g.downHero(0)
		if c.everyone {
			g.send(timeOut(0), timeOut(1))
		} else {
			g.send(timeOut(1))
		}
		expect(t, c.mode+": waited for", g.WaitingFor, c.want)
		expect(t, c.mode+": under way", g.InRun(), true)
	}
}

func TestANewcomerCannotTakeTheSeatThatTheRunIsWaitingFor(t *testing.T) {
	g := newOneHeroAlive(t)
	g.Run.DropIn = world.DropInNever
	g.send(timeOut(2))
	g.join(player(3))
	g.join(player(4))
	expect(t, "seated", g.OccupiedSeats(), 0b1011)
	g.join(player(2))
	expect(t, "living", g.LivingSeats(), 0b100)
}
