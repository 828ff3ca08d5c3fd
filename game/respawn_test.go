package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func respawning(when data.RespawnTime) func(*world.Settings) {
	return func(s *world.Settings) { s.Respawn.When = when }
}

func TestARespawnComesAtOnceOrAfterItsDelay(t *testing.T) {
	for when, wait := range map[data.RespawnTime]fixed.Ticks{data.RespawnAtOnce: second / 2, data.RespawnDelayed: 3 * second} {
		g := newMatch(t, "teams", 2, respawning(when), withShields)
		g.giveAimedWeapon(1, "cannon")
		g.killHero(0, 1)
		died, h := g.Tick, &g.Heroes[1]
		expectBetween(t, "the wait", g.stepUntil(world.Respawned).Tick-died, wait-1, wait)
		expect(t, "damage, shield and ammo", [3]int32{g.heroMissingHP(1).Floor(), h.Shield.Floor(), h.Ammo}, [3]int32{0, 30, 0})
	}
}

func TestAWaveOfRespawnsBringsAllBackTogether(t *testing.T) {
	g := newMatch(t, "teams", 4, respawning(data.RespawnInWaves))
	g.killHero(0, 1)
	g.wait(second)
	g.killHero(0, 3)
	g.stepUntil(world.Respawned)
	expect(t, "the living", g.LivingSeats(), 0b1111)
}

func TestProtectionEndsWithTimeOrTheFirstAttack(t *testing.T) {
	for name, end := range map[string]func(*fixture){
		"time":      func(g *fixture) { g.wait(2 * second) },
		"an attack": func(g *fixture) { g.press(1, shoot, 0, 1) },
	} {
		g := newMatch(t, "teams", 2)
		g.killHero(0, 1)
		g.stepUntil(world.Respawned)
		g.shootHero(0, 1)
		expect(t, "damage before "+name, g.heroMissingHP(1), 0)
		end(g)
		g.shootHero(0, 1)
		expect(t, "damage after "+name, g.heroMissingHP(1), 20*one)
	}
}

func TestEveryoneBeginsOnAStartOfTheirOwnOnTheirTeamsSide(t *testing.T) {
	g, taken := newMatchLobby(t, "teams", 8), map[fixed.Vec]bool{}
	g.start()
	for id := range g.OccupiedSeats().All() {
		taken[g.Heroes[id].Pos] = true
		expect(t, "on the right", g.Heroes[id].Pos.X > 0, g.Seats[id].Team == 1)
	}
	expect(t, "starts taken", len(taken), 8)
}

func TestARespawnPrefersItsOwnSideUnlessFoesAreOnIt(t *testing.T) {
	for foeAt, wantRight := range map[int32]bool{-100: true, 384: false} {
		g := newMatch(t, "teams", 2)
		g.killHero(0, 1)
		g.placeHero(0, foeAt, -144)
		expect(t, "on the right", g.stepUntil(world.Respawned).Pos.X > 0, wantRight)
	}
}

func TestRejoiningKeepsAllAndGivesNoShieldEscapeOrReload(t *testing.T) {
	g := newMatch(t, "teams", 3, withShields)
	g.killHero(0, 1)
	h := &g.Heroes[0]
	g.giveAimedWeapon(0, "cannon")
	h.HP, h.Shield, h.TicksSinceHit, h.Cooldowns[data.DashSlot] = 40*one, 0, 0, 2*second
	before := *h
	g.send(leave(0))
	g.wait(5 * second)
	g.join(player(0))
	expect(t, "the dash's cooldown", h.Cooldowns[data.DashSlot], 2*second-1)
	expect(t, "score and ammo", [2]int32{h.RunStats.Score, h.Ammo}, [2]int32{10, 100})
	expect(t, "HP, shield and protection", [3]int32{h.HP.Floor(), h.Shield.Floor(), int32(h.ImmuneTimer)}, [3]int32{40, 0, 0})
	expect(t, "the place", h.Pos, before.Pos)

	g.send(world.Command{Kind: world.SetSilent, Seat: 0, Value: 1})
	g.shootHero(2, 0)
	g.join(player(0))
	g.shootHero(2, 0)
	expect(t, "the hero, after a hit on each side of a lost link", h.State, world.Dead)
}

func TestLeavingUnderFireIsADeath(t *testing.T) {
	g := newMatch(t, "melee", 3)
	g.shootHero(2, 1)
	g.shootHero(0, 1)
	g.send(leave(1))
	g.join(player(1))
	expect(t, "the hero", g.Heroes[1].State, world.Dead)
	expect(t, "scores", g.Run.Scores, [data.MaxSeats]int32{10, 0, 1})
	expect(t, "who respawns", g.stepUntil(world.Respawned).Seat, 1)
}

func TestANewcomerInheritsNoScoreOrRivalry(t *testing.T) {
	g := newMatch(t, "melee", 3, func(s *world.Settings) { s.MaxPlayers = 3 })
	g.killHero(1, 2)
	g.killHero(0, 1)
	g.send(leave(1))
	g.join(player(5))
	expect(t, "who sits there", g.Seats[1].Key, player(5).Key)
	expect(t, "scores", g.Run.Scores, [data.MaxSeats]int32{10})
	expect(t, "kills of that seat", g.Heroes[0].RunStats.KillsBySeat[1], 0)
}
