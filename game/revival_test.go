package game_test

import (
	"testing"

	"altair/data"
	"altair/game/world"
)

func TestTheDownedNeitherMoveNorAttackAndDieAfterFifteenSeconds(t *testing.T) {
	g := newRun(t, 2)
	g.downHero(0)
	g.giveAutoWeapon("broad-sword")
	g.walk(0, 1, 0)
	g.wait(15*second - 2)
	expect(t, "state", g.Heroes[0].State, world.Downed)
	expect(t, "place", g.Heroes[0].Pos, at(0, 0))
	expect(t, "swings", g.eventCount(world.AutoWeaponFired), 0)
	g.send()
	expect(t, "state after 15 s", g.Heroes[0].State, world.Dead)
	g.Heroes[1].Pos = at(0, 0)
	g.wait(4 * second)
	expect(t, "state with a friend beside them", g.Heroes[0].State, world.Dead)
}

func TestThreeSecondsWithinEightyPixelsRevive(t *testing.T) {
	g := newRun(t, 2)
	downed, rescuer := &g.Heroes[0], &g.Heroes[1]
	g.downHero(0)
	rescuer.Pos = at(80, 0)
	began := g.Tick
	expect(t, "the channel", g.stepUntil(world.HeroRevived).Tick-began, 3*second)
	expect(t, "HP", downed.HP, downed.Stats.MaxHP.Mul(400))
	expect(t, "the rescuer's might", rescuer.Stats.Might, 1100)
	g.dummy(-20, 0)
	expect(t, "first hurt after", g.stepUntil(world.HeroHurt).Tick-began, 5*second+1)
	g.Enemies = g.Enemies[:0]
	g.wait(13 * second)
	expect(t, "the rescuer's might after 15 s", rescuer.Stats.Might, one)
}

func TestReviveResetsWhenRescuerLeavesRange(t *testing.T) {
	g := newRun(t, 2)
	g.downHero(0)
	g.Heroes[1].Pos = at(80, 0)
	g.wait(3*second - 1)
	g.Heroes[1].Pos = at(81, 0)
	g.send()
	g.Heroes[1].Pos = at(80, 0)
	returned := g.Tick
	expect(t, "the channel", g.stepUntil(world.HeroRevived).Tick-returned, 3*second)
}

func TestDoubleTimeHalvesTheCountdownButNotTheRescueTime(t *testing.T) {
	g := newRun(t, 3)
	g.Run.DoubleTime = true
	g.Heroes[0].HP, g.Heroes[2].HP, g.Heroes[1].Pos = 0, 0, at(50, 0)
	began := g.Tick
	expect(t, "revived after", g.stepUntil(world.HeroRevived).Tick-began, 3*second)
	expect(t, "dead after", g.stepUntil(world.HeroDied).Tick-began, 15*second/2)
}

func TestARevivalChargeIsSpentBeforeGoingDown(t *testing.T) {
	g := newRun(t, 2)
	h := &g.Heroes[0]
	g.setStats(h.Seat, func(s *data.Stats) { s.Revivals = one })
	g.downHero(0)
	expect(t, "HP", h.HP, h.Stats.MaxHP/2)
	g.downHero(0)
	expect(t, "state the second time", h.State, world.Downed)
}

func TestALobbyMayHaveABossesDeathBringBackTheDead(t *testing.T) {
	expect(t, "by default", newLobby(t, 1).Settings.BossRevives, false)
	for chosen, want := range map[bool]world.HeroState{false: world.Dead, true: world.Alive} {
		g := newRun(t, 2)
		dead := &g.Heroes[1]
		g.Run.BossRevives, dead.State, dead.HP = chosen, world.Dead, 0
		g.spawnAndKillBoss("hollow-king")
		expect(t, "state", dead.State, want)
		expect(t, "back beside a friend, with full HP", dead.Pos == g.Heroes[0].Pos && dead.HP == dead.Stats.MaxHP, chosen)
	}
}
