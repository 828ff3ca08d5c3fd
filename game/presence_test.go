package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestDropInIsAtTheHostShieldedAndTwoLevelsBehind(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[0].Pos, g.Heroes[0].Level, g.Heroes[1].Level = at(700, 700), 24, 20
	g.withoutRarity()
	g.wait(20 * second)
	g.join(player(2))
	h := &g.Heroes[2]
	expect(t, "place", h.Pos, at(700, 700))
	expect(t, "level", h.Level, 20)
	expect(t, "immune for", h.ImmuneTimer, 3*second-1)
	expect(t, "coins", g.Payout(h), 0)
	expect(t, "choosing", h.Offer.IsOpen(), false)
	expect(t, "cards", g.cardsTaken(h), 20)
	expectBetween(t, "the class's own weapon", int(h.AutoWeapons[0].Level), 4, 8)
	expect(t, "second ability", h.Abilities()[1].Level, 1)
}

func TestAfterTheDropInWindowANewcomerWatchesAndPlaysTheNextRun(t *testing.T) {
	for window, closes := range map[world.DropIn]fixed.Ticks{world.DropInEarly: 5 * minute, world.DropInMiddle: 10 * minute} {
		g := newRun(t, 1)
		g.Run.DropIn, g.Run.Clock = window, closes-1
		g.join(player(1))
		g.join(player(2))
		expect(t, "playing", g.PlayingSeats(), 0b011)
		g.Heroes[1].HP = 0
		g.downHero(0)
		g.start()
		expect(t, "playing the next run", g.PlayingSeats(), 0b111)
	}
}

func TestDoubleTimeHalvesTheDropInWindowButNotTheShield(t *testing.T) {
	g := newRun(t, 1)
	g.Run.DoubleTime, g.Run.DropIn = true, world.DropInEarly
	g.wait(5*minute/2 - 1)
	g.join(player(1))
	arrived := g.Tick
	g.join(player(2))
	expect(t, "playing", g.PlayingSeats(), 0b011)
	g.Heroes[0].Pos = at(500, 0)
	g.dummy(0, 0)
	expect(t, "first hurt after", g.stepUntil(world.HeroHurt).Tick-arrived, 3*second)
}

func TestALeaverKeepsTheirCoinsAndComesBackAsTheyWere(t *testing.T) {
	g := newRun(t, 2)
	h := &g.Heroes[1]
	h.HP, h.Level, h.Earnings.Collected, h.AutoWeapons[0] = 33*one, 7, 12, world.WeaponState{Level: 1, Cooldown: 5 * second}
	g.send(leave(1))
	g.wait(minute)
	expect(t, "on the map", g.SeatsOnMap(), 0b01)
	expect(t, "payout", g.Payout(h), 12)
	g.join(player(2))
	g.join(player(1))
	expect(t, "on the map, with a newcomer in another seat", g.SeatsOnMap(), 0b111)
	expect(t, "HP, level and cooldown", [3]int32{h.HP.Floor(), h.Level, int32(h.AutoWeapons[0].Cooldown)}, [3]int32{33, 7, int32(5*second - 1)})
	expect(t, "place", h.Pos, g.Heroes[0].Pos)
}

func TestJoiningAgainNeitherRaisesTheDeadNorShieldsThePresent(t *testing.T) {
	g := newRun(t, 3)
	g.Heroes[1].State = world.Dead
	g.send(leave(1))
	g.join(player(1))
	g.join(player(2))
	expect(t, "state", g.Heroes[1].State, world.Dead)
	expect(t, "immune for", g.Heroes[2].ImmuneTimer, 0)
}

func TestASilentPlayerCannotBeHurt(t *testing.T) {
	g := newRun(t, 2)
	g.dummy(100, 0)
	for _, silent := range []bool{true, false} {
		g.send(world.Command{Kind: world.SetSilent, Seat: 1, Value: world.BoolToByte(silent)})
		expect(t, "unharmed", g.heroMissingHP(1) == 0, silent)
	}
}

func TestAnIdlerIsFlaggedAtThirtySecondsAndRemovedAtSixty(t *testing.T) {
	g := newRun(t, 2).withHumans()
	h := &g.Heroes[1]
	g.walk(0, 1, 0)
	g.walk(1, 1, 0)
	g.wait(second)
	g.inputs[1] = world.Input{}
	g.wait(30*second - 1)
	expect(t, "flagged early", g.IsAFK(h), false)
	g.send()
	expect(t, "flagged", g.IsAFK(h), true)
	g.Run.Kills = 500
	g.wait(30*second - 1)
	expect(t, "seated", g.Seats[1].IsOccupied(), true)
	g.send()
	expect(t, "why they left", g.Seats[1].Departure, world.Idled)
	expect(t, "coins, as at the flag", g.Payout(h), 2)
}

func TestAnIdleHostOrCouchPlayerKeepsTheSeatAndReturnsByMoving(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.send(world.Command{Kind: world.Join, Player: player(2), Machine: player(1).Key})
	g.walk(1, 1, 0)
	g.wait(minute)
	expect(t, "on the map", g.SeatsOnMap(), 0b010)
	expect(t, "seated", g.OccupiedSeats(), 0b111)
	g.walk(0, 1, 0)
	g.send()
	expect(t, "on the map once the host moves", g.SeatsOnMap(), 0b011)
}

func TestTheAFKCountStopsWhenAlonePausedOrDowned(t *testing.T) {
	for name, excuse := range map[string]func(*fixture){
		"alone":  func(g *fixture) { g.send(leave(0)) },
		"downed": func(g *fixture) { g.downHero(1) },
		"paused": func(g *fixture) {
			g.send(world.Command{Kind: world.VotePause, Value: 1}, world.Command{Kind: world.VotePause, Seat: 1, Value: 1})
		},
	} {
		g := newRun(t, 2).withHumans()
		g.walk(0, -1, 0)
		g.wait(29 * second)
		excuse(g)
		count := g.Heroes[1].IdleTicks
		g.wait(minute)
		expectBetween(t, name+": the count", count, 29*second, 29*second+1)
		expect(t, name+": a minute later", g.Heroes[1].IdleTicks, count)
	}
}

func TestOnlyInputResetsTheAFKCount(t *testing.T) {
	for name, dodge := range map[string]func(*fixture){
		"a revival": func(g *fixture) {
			g.inputs[0], g.Heroes[0].Pos = world.Input{}, g.Heroes[1].Pos
			g.downHero(1)
			g.stepUntil(world.HeroRevived)
		},
		"a lost link":    func(g *fixture) { g.send(timeOut(1)); g.join(player(1)) },
		"a moment alone": func(g *fixture) { g.send(timeOut(0)); g.join(player(0)) },
	} {
		g := newRun(t, 2).withHumans()
		for range 3 {
			g.walk(0, -1, 0)
			g.wait(19 * second)
			dodge(g)
		}
		g.walk(0, -1, 0)
		g.wait(3 * second)
		expect(t, name+": removed", g.Seats[1].Departure == world.Idled && !g.Seats[1].IsOccupied(), true)
	}
}

func TestAnIdlerWhoRejoinsEarnsNothingUntilTheyMove(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.walk(0, 1, 0)
	g.wait(minute)
	g.join(player(1))
	g.wait(20 * second)
	expect(t, "on the map and flagged", g.Heroes[1].Alive() && g.IsAFK(&g.Heroes[1]), true)
	g.downHero(1)
	g.walk(1, 1, 0)
	g.send()
	expect(t, "flagged after input while downed", g.IsAFK(&g.Heroes[1]), false)
}
