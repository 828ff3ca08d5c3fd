package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

// stepWithHP steps a frame with the first hero at a share of its HP.
func (g *fixture) stepWithHP(share fixed.Num) {
	g.Heroes[0].HP = g.Heroes[0].Stats.MaxHP.Mul(share)
	g.send()
}

func TestTheNightRecordsEachRunWithALineForEveryoneWhoPlayed(t *testing.T) {
	g := newRun(t, 3, noOvertime)
	g.Run.Tier, g.Run.Kills, g.Heroes[1].Pos = 2, 123, g.Heroes[0].Pos
	g.giveAutoWeapon("holy-water")
	g.Heroes[0].AutoWeapons[0].DamageDealt = 2500 * int64(one)
	g.downHero(1)
	g.stepUntil(world.HeroRevived)
	g.send(leave(2))
	expect(t, "matches before the end", len(g.Results), 0)
	g.stepToClock(20 * minute)
	g.wait(second)
	expect(t, "matches", len(g.Results), 1)

	match := g.Results[0]
	rescuer, rescued := match.Players[0], match.Players[1]
	match.Players = [len(match.Players)]world.PlayerResult{}
	expect(t, "the match", match, world.MatchResult{
		Stamp: g.Run.Stamp, Mode: g.Run.Mode, Map: g.Run.Map, Tier: 2, Paid: true, Survivors: 0b111,
		Outcome: world.Cleared, Clock: 20 * minute, Kills: 123, Participants: 0b111,
	})
	expect(t, "who", [2]world.Key{rescuer.Key, g.Results[0].Players[2].Key}, [2]world.Key{player(0).Key, player(2).Key})
	expect(t, "damage", rescuer.Damage, 2500)
	expect(t, "coins", int64(rescuer.Coins), g.bankedProgress(0).Coins)
	expect(t, "rescues and downs", [4]int32{rescuer.Rescues, rescuer.Downs, rescued.Rescues, rescued.Downs}, [4]int32{1, 0, 0, 1})
	expect(t, "healing", rescuer.Healing, g.Heroes[1].Stats.MaxHP.Mul(g.Rules.Revival.HP).Floor())
}

func TestALongNightKeepsItsLatestResults(t *testing.T) {
	g := newRun(t, 1)
	for run := range int32(world.MaxResults + 2) {
		g.Run.Kills = run
		g.downHero(0)
		g.start()
	}
	expect(t, "matches", len(g.Results), world.MaxResults)
	expect(t, "the oldest and the latest", [2]int32{g.Results[0].Kills, g.Results[world.MaxResults-1].Kills}, [2]int32{2, world.MaxResults + 1})
}

func TestTheClosestCallIsTheLowestHPThatAHeroRecoveredFrom(t *testing.T) {
	g := newRun(t, 1)
	for _, step := range [][2]fixed.Num{{300, 0}, {100, 0}, {400, 0}, {500, 900}, {200, 900}, {1000, 900}} {
		g.stepWithHP(step[0])
		expect(t, "share lost", g.Heroes[0].RunStats.ClosestCall, step[1])
	}
}

func TestAFallIsNoCloseCallButClearingOnLowHPIs(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].Pos = g.Heroes[0].Pos
	g.stepWithHP(10)
	g.downHero(0)
	g.stepUntil(world.HeroRevived)
	g.stepWithHP(one)
	expect(t, "only what the rescue left unhealed", g.Heroes[0].RunStats.ClosestCall, one-g.Rules.Revival.HP)
	g.stepWithHP(50)
	g.stepToClock(20 * minute)
	expect(t, "at the clear", g.Heroes[0].RunStats.ClosestCall, 950)
}
