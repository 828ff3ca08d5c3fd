package game_test

import (
	"reflect"
	"testing"

	"altair/game/profile"
	"altair/game/world"
)

var noOvertime = edit("modes/survival.toml", "overtime = 0")

// cloneForSplit copies the fixture, to act as the other side of a network split.
func (g *fixture) cloneForSplit() *fixture { return &fixture{World: g.Clone(), t: g.t} }

func TestAnAFKPlayerBanksNothingMoreAndUnlocksNothing(t *testing.T) {
	g := newRun(t, 2, noOvertime).withHumans()
	g.walk(0, 1, 0)
	g.Heroes[1].Earnings.Collected = 40
	g.wait(g.Rules.Presence.AFKFlag)
	flagged := g.bankedProgress(1).Coins
	expectBetween(t, "coins from before the flag", int32(flagged), 41, 42)

	g.Run.Kills = 3000
	g.stepToClock(10 * minute)
	g.spawnAndKillBoss("malachar")
	g.stepToClock(20 * minute)
	active, idle := g.bankedProgress(0), g.bankedProgress(1)
	expect(t, "the active player's classes, first clears and tier",
		[3]int{len(active.Classes), len(active.Cleared), int(active.Tier)}, [3]int{5, 1, 1})
	expect(t, "the idle player's", [3]int{len(idle.Classes), len(idle.Cleared), int(idle.Tier)}, [3]int{})
	expect(t, "coins", idle.Coins, flagged)
}

func TestPracticeAndEditedRulesLeaveAProfileUntouched(t *testing.T) {
	for name, corrupt := range map[string]func(*fixture){
		"invulnerable": func(g *fixture) { g.Run.Invulnerable = true },
		"begun late":   func(g *fixture) { g.Run.StartAt = minute },
		"edited":       func(g *fixture) { g.RulesEdited = true },
	} {
		g := newRun(t, 1, noOvertime)
		corrupt(g)
		g.Run.Kills = 3000
		g.stepToClock(20 * minute)
		expect(t, name+": untouched", reflect.DeepEqual(g.bankedProgress(0), &profile.Progress{}), true)
		expect(t, name+": the first clear is still to come", g.Seats[0].ClearedClasses, 0)
		expect(t, name+": the night has it as paid", g.Results[0].Paid, false)
	}
}

func TestAFirstClearIsPaidOnceThoughBothSidesOfASplitAwardIt(t *testing.T) {
	for _, idleInOvertime := range []bool{false, true} {
		here := newRun(t, 2)
		there := here.cloneForSplit()
		there.Run.Stamp++ // make it a different run
		here.stepToClock(20 * minute)
		there.stepToClock(20 * minute)
		if h := &there.Heroes[0]; idleInOvertime {
			h.IdlePayout, h.IdleTicks = there.Payout(h), there.Rules.Presence.AFKFlag
		}
		p := here.bankedProgress(0)
		p.BankEarnings(oneSession, there.World, 0)
		p.BankEarnings(oneSession, here.World, 0)
		expect(t, "two clears and one bonus", p.Coins, 400)
	}
}

func TestARunThatPaysOneFirstClearUsesUpNoOther(t *testing.T) {
	here := newRun(t, 1)
	there := here.cloneForSplit()
	there.Heroes[0].Class++
	here.stepToClock(20 * minute)
	there.stepToClock(20 * minute)
	p := here.bankedProgress(0)
	p.BankEarnings(oneSession, there.World, 0)
	expect(t, "coins", p.Coins, 300)
	expect(t, "first clears used", p.WorldUpgrades(here.Rules).ClearedClasses, 0b01)
}

func TestRunsBegunInTheSameTickOnBothSidesOfASplitEachPay(t *testing.T) {
	here := newLobby(t, 2)
	here.Settings.AutoStartPlayers = 2
	there := here.cloneForSplit()
	here.send()
	there.send(world.Command{Kind: world.TakeOver, Machine: player(1).Key})
	var p profile.Progress
	for _, g := range []*fixture{here, there} {
		g.start()
		g.Heroes[0].Earnings.Collected = 10
		p.BankEarnings(oneSession, g.World, 0)
	}
	expect(t, "coins", p.Coins, 20)
}

func TestAPlayerWhoseKeptSeatWasTakenKeepsTheirCoinsAndGetsNoneOfTheNewcomers(t *testing.T) {
	g := newRun(t, 4)
	g.Heroes[3].Earnings.Collected = 80
	p := g.bankedProgress(3)
	g.send(leave(3))
	g.join(friend)
	expect(t, "the newcomer's coins", g.bankedProgress(3).Coins, 0)
	g.Heroes[3].Earnings.Collected = 500

	g.send(leave(2))
	g.join(player(3))
	for _, step := range [][2]int32{{30, 80}, {95, 95}} {
		g.Heroes[2].Earnings.Collected = step[0]
		p.BankEarnings(oneSession, g.World, 2)
		expect(t, "with a new hero, the run's highest total", p.Coins, int64(step[1]))
	}
}

func TestTakingOverASubstituteBotBringsNoneOfItsCoinsOrUnlocks(t *testing.T) {
	g := newRunWithBots(t)
	g.Heroes[1].Earnings.Collected = 50
	g.stepToClock(10 * minute)
	g.join(friend)
	expect(t, "coins", g.bankedProgress(1).Coins, 0)
	expect(t, "unlocked", g.unlockedBy("plague-doctor"), 0b1101)
}

func TestRejoiningAfterTheRunPaysWhatACrashMissedAndNoMore(t *testing.T) {
	g := newRun(t, 2, noOvertime)
	g.Heroes[1].Earnings.Collected = 60
	p := g.bankedProgress(1)
	g.Heroes[1].Earnings.Collected = 70
	g.send(leave(1))
	g.stepToClock(20 * minute)

	richer := player(1)
	for i := range g.Rules.Upgrades {
		richer.UpgradeLevels[i] = 1
	}
	for range 2 {
		g.join(richer)
		p.BankEarnings(oneSession, g.World, 1)
		g.send(leave(1))
	}
	expect(t, "coins, without the Greed bought since", p.Coins, 70)
	expect(t, "runs, classes and tier", [3]int{p.Runs, len(p.Classes), int(p.Tier)}, [3]int{1, 0, 0})

	g.join(friend)
	expect(t, "the runs of someone who came afterward", g.bankedProgress(g.SeatsOf(friend.Key).Nth(0)).Runs, 0)
}
