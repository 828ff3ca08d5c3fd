package game_test

import (
	"fmt"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// newSwarm starts Horde at a given time, with heroes who don't attack and can't be hurt.
func newSwarm(t *testing.T, players int, clock fixed.Ticks, edits ...data.File) *fixture {
	t.Helper()
	g := newLobby(t, players, edits...)
	g.chooseGameType("horde")
	g.Settings.Invulnerable = true
	g.start()
	g.Run.Clock = clock
	for id := range g.PlayingSeats().All() {
		clear(g.Heroes[id].AutoWeapons[:])
	}
	return g
}

func TestTheSwarmFillsTheHordeAndMakesRoomForOthers(t *testing.T) {
	g := newSwarm(t, 4, 12*minute)
	g.wait(8 * second)
	expect(t, "enemies", g.HordeCount(), 3000)

	others := func() (count int) {
		for i := range g.Enemies {
			if !g.Mode().Swarm.Contains(g.Enemies[i].Kind) {
				count++
			}
		}
		return count
	}
	before := others()
	g.wait(2 * second)
	expect(t, "others still come", others() > before, true)
	expect(t, "the most enemies", g.Run.PeakEnemies, 3000)
	expectBetween(t, "work", g.WorkSpent(), 1, world.MaxWorkPerTick/10)

	snapshot := g.Snapshot()
	expectBetween(t, "the snapshot's bytes", len(snapshot), 1, 64<<10)
	expect(t, "the restored world", must(world.Restore(g.Rules, snapshot)).Checksum(), g.Checksum())
}

func TestTheSwarmKeepsItsRateAndSpawnsOffScreen(t *testing.T) {
	for players, want := range map[int]int32{1: 600, 3: 1200} {
		g := newSwarm(t, players, 0, edit("modes/horde.toml", "pressure.budget = 0\nswarm.rate = [300, 0, 0]"))
		for range 2 * second {
			g.send()
			for i := range g.Enemies {
				if e := &g.Enemies[i]; e.Age <= 1 && g.IsInAnyView(g.SeatsOnMap(), e.Pos, 0) {
					t.Fatalf("an enemy appeared in view, at %v", e.Pos)
				}
			}
		}
		expectBetween(t, fmt.Sprint("enemies for ", players), g.HordeCount(), want*3/4, want*5/4)
		expect(t, "those whose time has come", len(g.enemiesOf("grave-beetle")), int(g.HordeCount()))
	}
}

func TestTheSwarmDespawnsOnceItIsLeftBehind(t *testing.T) {
	g := newSwarm(t, 1, 0, edit("modes/horde.toml", "pressure.budget = 0\nswarm.rate = [0, 0, 0]"))
	near, far, other := g.spawn("grave-beetle", 0, 500).ID, g.spawn("grave-beetle", 0, -700).ID, g.spawn("shambler", 0, 700).ID
	g.wait(second)
	expect(t, "who is left", [3]bool{g.Enemy(near) != nil, g.Enemy(far) != nil, g.Enemy(other) != nil}, [3]bool{true, false, true})
}

func TestOnlyAShareOfTheSwarmLeavesLoot(t *testing.T) {
	for key, want := range map[string][2]int32{"grave-beetle": {30, 70}, "shambler": {200, 200}} {
		g := newSwarm(t, 1, 2*minute, edit("modes/horde.toml", "[swarm]\nloot = [0.75]\nloot_fades = 1"))
		g.Rules.Pickups.MergeThreshold = world.MaxPickups
		for range 200 {
			g.spawn(key, 300, 0).Action = world.Dying
		}
		g.send()
		expectBetween(t, key+"'s gems", g.pickupCount(data.Gem), want[0], want[1])
	}
}

func TestASwarmRaisesTheKillsThatGoalsAskFor(t *testing.T) {
	g := newSwarm(t, 1, 0, edit("modes/horde.toml", "swarm.kill_goals = 10"))
	g.Run.Kills = 4999
	g.send()
	expect(t, "coins short of the milestone", g.Heroes[0].Earnings.Milestones, 0)
	g.Run.Kills++
	expect(t, "the milestone", g.stepUntil(world.KillMilestoneReached).Amount, 5000*one)
	expect(t, "classes earned", g.Heroes[0].RunStats.EarnedClasses, 0)
}

func TestPressureMultipliesHPDamageAndXP(t *testing.T) {
	measure := func(factor int) (hp, damage, xp fixed.Num) {
		g := newSwarm(t, 1, 0, edit("modes/horde.toml", fmt.Sprintf("[pressure]\nhp = %[1]d\ndamage = %[1]d\nxp = %[1]d", factor)))
		g.Run.Invulnerable = false
		g.setStats(0, func(s *data.Stats) { s.Armor = 0 })
		g.spawn("shambler", 300, 0).Action = world.Dying
		hp = enemy.Spawn(g.World, must(g.Rules.FindEnemy("shambler")), g.Heroes[0].Pos, 0).MaxHP
		g.send()
		return hp, g.heroMissingHP(0), g.Pickups[0].Value
	}
	hp, damage, xp := measure(1)
	tripleHP, tripleDamage, tripleXP := measure(3)
	expectBetween(t, "damage", damage, one, 10*one)
	expect(t, "HP, damage and XP", [3]fixed.Num{tripleHP, tripleDamage, tripleXP}, [3]fixed.Num{3 * hp, 3 * damage, 3 * xp})
}
