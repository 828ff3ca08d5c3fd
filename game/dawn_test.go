package game_test

import (
	"testing"

	"altair/data"
	"altair/game/world"
)

func TestFromTheLastBossesDeathNothingHurtsAttacksOrSpawns(t *testing.T) {
	g := newHorde(t, 1, 19*minute+58*second)
	g.wait(3 * second)
	for i := range int32(20) {
		g.spawn("cultist", 20*i-200, 100)
	}
	g.stepUntilAttack(world.EnemyAttacked, "orb")
	g.spawn("soul-orb", 100, 0)
	g.dummy(0, 0)
	g.spawnAndKillBoss("terminus")
	g.Run.Invulnerable, g.events = false, nil
	expect(t, "hazards and orbs", len(g.Hazards)+len(g.enemiesOf("soul-orb")), 0)
	for count, clock := len(g.Enemies), g.Run.Clock; g.InRun(); count = len(g.Enemies) {
		if g.send(); len(g.Enemies) > count || len(g.Hazards) > 0 || g.Run.Clock != clock {
			t.Fatalf("something spawned, or the clock moved, %d ticks into the dawn", g.Run.Dawn.Age)
		}
	}
	expect(t, "hits and wind-ups", g.eventCount(world.HeroHurt)+g.eventCount(world.EnemyWindupStarted), 0)
	expect(t, "outcome", g.Run.Outcome, world.Victory)
}

func TestTheLightBurnsTheHordeFromNorthToSouthAndThenTheResultsFollow(t *testing.T) {
	g := newOvertime(t)
	north, south, far := g.dummy(300, -200).ID, g.dummy(300, 200).ID, g.dummy(0, 1100).ID
	g.spawnAndKillBoss("terminus")
	died, kills, timing := g.Tick, g.Run.Kills, g.Rules.Director.Dawn.Victory
	expect(t, "the wait", g.stepUntil(world.DawnBroke).Tick-died, timing.Wait+1)
	for g.Enemy(north) != nil && g.InRun() {
		g.send()
	}
	expect(t, "the southern one outlasts the northern", g.Enemy(south) != nil, true)
	expect(t, "the whole dawn", g.stepUntil(world.RunEnded).Tick-died, timing.Wait+timing.Sweep+timing.Rest+1)
	expect(t, "all have burnt", g.Enemy(south) == nil && g.Enemy(far) == nil, true)
	expect(t, "kills", g.Run.Kills, kills)
	expect(t, "it is still day behind the results", g.DawnSweep(), one)
}

func TestNoHandOrChestStopsTheDawnOrIsLost(t *testing.T) {
	for _, rest := range []string{"dawn.victory.rest = 4", "dawn.victory = { wait = 0, sweep = 0, rest = 0 }"} {
		g := newRun(t, 1, edit("director.toml", rest))
		g.Run.Clock = 20*minute - 1
		g.send()
		h := &g.Heroes[0]
		g.dropPickup(data.Gem, 20*one, 500, 300)
		g.dropPickup(data.Coin, 0, -500, 300)
		g.spawnAndKillBoss("terminus")
		for g.withHumans(); g.InRun(); g.send() {
			if g.IsPaused() || h.Offer.IsOpen() || h.Chest.IsOpen() {
				t.Fatal("a hand or a chest is waiting for the player")
			}
		}
		expect(t, "pickups left", len(g.Pickups), 0)
		expect(t, "the chest's coins and the loose one", h.Earnings.Chests > 0 && h.Earnings.Collected > 0, true)
		expect(t, "relics", g.PerkCount(h, data.Relic), 1)
		expect(t, "levelled up, with no hand left", h.Level > 1 && h.Offer.Pending == 0, true)
	}
}

func TestAVictoryRaisesTheDownedButNotTheDead(t *testing.T) {
	g := newRun(t, 3)
	g.Run.Clock = 20*minute - 1
	g.Heroes[1].Pos, g.Heroes[2].State = at(400, 0), world.Dead
	g.downHero(1)
	g.spawnAndKillBoss("terminus")
	g.stepUntil(world.RunEnded)
	expect(t, "the living", g.LivingSeats(), 0b011)
}

func TestAClearHasAShorterDawnInWhichTheBossLeavesUnbeaten(t *testing.T) {
	g := newOvertime(t)
	g.disableAttacks("terminus")
	g.summonBoss("terminus")
	g.dummy(200, 200)
	g.Run.Clock = 23*minute - 1
	g.send()
	began, victory := g.Tick, g.Rules.Director.Dawn.Victory
	expectBetween(t, "its length", g.stepUntil(world.RunEnded).Tick-began, second, victory.Wait+victory.Sweep+victory.Rest-second)
	expect(t, "outcome", g.Run.Outcome, world.Cleared)
	expect(t, "enemies, gems and boss coins", len(g.Enemies)+g.eventCount(world.PickupCollected)+int(g.Heroes[0].Earnings.Bosses), 0)
}

func TestTheLastBossSweepsAwayTheHordeAndFightsWithFewOfThem(t *testing.T) {
	g := newHorde(t, 1, 20*minute-4*second)
	g.disableAttacks("terminus")
	for i := range int32(100) {
		g.dummy(300+i, 200)
	}
	g.stepUntil(world.BossArrived)
	expectBetween(t, "the horde as it arrives", g.HordeCount(), 0, 30)
	g.Rules.Director.Bosses.FenceHorde = one / 20
	limit := g.Rules.MaxEnemies(g.Mode()).At(one).Mul(g.Rules.Director.Bosses.FenceHorde).Floor()
	g.wait(8 * second)
	expectBetween(t, "the horde later, give or take a pack", g.HordeCount(), 1, limit+25)
}

func TestDawnEndsABlizzardAndLoosensALeech(t *testing.T) {
	g, _ := newBlizzard(t, 1)
	g.Run.Invulnerable = true
	g.stepUntil(world.BlizzardGusted)
	leech := g.spawn("marsh-leech", 0, 0)
	leech.Latched, g.Run.ClearEarned, g.Run.TimeLimit = true, true, g.Run.Clock+1-g.Mode().Overtime
	g.send()
	expect(t, "dawn, blizzard and leech", [3]bool{g.Run.Dawn.HasBegun(), g.IsBlizzardDue(), leech.Latched}, [3]bool{true, false, false})
}
