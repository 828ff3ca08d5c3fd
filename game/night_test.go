package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

// leaveWith steps a frame with the first hero at a share of its HP.
func (g *fixture) leaveWith(share fixed.Num) {
	g.Heroes[0].HP = g.Heroes[0].Stats.MaxHP.Mul(share)
	g.send()
}

func TestTheNightRecordsEachRunWithALineForEveryoneWhoPlayed(t *testing.T) {
	g := newRun(t, 3, noOvertime)
	g.Run.Tier, g.Run.Kills, g.Heroes[1].Pos = 2, 123, g.Heroes[0].Pos
	g.arm("holy-water")
	g.Heroes[0].Powers[0].Dealt = 2500 * int64(one)
	g.down(1)
	g.until(world.HeroRevived)
	g.send(leave(2))
	expect(t, "matches before the end", len(g.Night), 0)
	g.strike(20 * minute)
	g.wait(second)
	expect(t, "matches", len(g.Night), 1)

	match := g.Night[0]
	rescuer, rescued := match.Lines[0], match.Lines[1]
	match.Lines = [len(match.Lines)]world.Line{}
	expect(t, "the match", match, world.Match{
		Stamp: g.Run.Stamp, Mode: g.Run.Mode, Map: g.Run.Map, Tier: 2, Paid: true, Standing: 0b111,
		Outcome: world.Cleared, Clock: 20 * minute, Kills: 123, Played: 0b111,
	})
	expect(t, "who", [2]world.Key{rescuer.Key, g.Night[0].Lines[2].Key}, [2]world.Key{player(0).Key, player(2).Key})
	expect(t, "damage", rescuer.Damage, 2500)
	expect(t, "coins", int64(rescuer.Coins), g.banked(0).Coins)
	expect(t, "rescues and downs", [4]int32{rescuer.Rescues, rescuer.Downs, rescued.Rescues, rescued.Downs}, [4]int32{1, 0, 0, 1})
	expect(t, "healing", rescuer.Healing, g.Heroes[1].Stats.MaxHP.Mul(g.Rules.Revival.HP).Floor())
}

func TestALongNightKeepsItsLatestMatches(t *testing.T) {
	g := newRun(t, 1)
	for run := range int32(world.MaxMatches + 2) {
		g.Run.Kills = run
		g.down(0)
		g.start()
	}
	expect(t, "matches", len(g.Night), world.MaxMatches)
	expect(t, "the oldest and the latest", [2]int32{g.Night[0].Kills, g.Night[world.MaxMatches-1].Kills}, [2]int32{2, world.MaxMatches + 1})
}

func TestTheClosestCallIsTheDeepestDipThatAHeroRecoveredFrom(t *testing.T) {
	g := newRun(t, 1)
	for _, step := range [][2]fixed.Num{{300, 0}, {100, 0}, {400, 0}, {500, 900}, {200, 900}, {1000, 900}} {
		g.leaveWith(step[0])
		expect(t, "share lost", g.Heroes[0].Tally.Escape, step[1])
	}
}

func TestAFallIsNoCloseCallButLimpingToTheClearIs(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].Pos = g.Heroes[0].Pos
	g.leaveWith(10)
	g.down(0)
	g.until(world.HeroRevived)
	g.leaveWith(one)
	expect(t, "only what the rescue left unhealed", g.Heroes[0].Tally.Escape, one-g.Rules.Revival.HP)
	g.leaveWith(50)
	g.strike(20 * minute)
	expect(t, "at the clear", g.Heroes[0].Tally.Escape, 950)
}
