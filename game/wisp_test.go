package game_test

import (
	"math/rand/v2"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/internal/combat"
	"altair/game/world"
)

// newWispRun has a wisp in the second seat, 600 pixels east of the first hero.
func newWispRun(t *testing.T, players int, edits ...data.File) (*fixture, *world.Hero) {
	t.Helper()
	g := newRun(t, players, append(edits, edit("multiplayer/wisp.toml", "rest = 60"))...)
	h := &g.Heroes[1]
	g.Seats[1].Bot, h.Pos = false, at(600, 0)
	g.bleedOut(1)
	g.send()
	return g, h
}

// carry has the wisp gather small gems where it is.
func (g *fixture) carry(count int) {
	pos := g.Heroes[1].Pos
	for range count {
		g.dropPickup(data.Gem, one/10, pos.X.Floor(), pos.Y.Floor())
	}
	g.send()
}

func (g *fixture) pressChill() {
	g.inputs[1].Buttons |= world.Dashing
	g.send()
	g.inputs[1].Buttons &^= world.Dashing
}

func (g *fixture) countWithStatus(key string) int32 {
	return world.Count(g.Enemies, func(e *world.Enemy) bool {
		return world.Find(e.Statuses().Active(), func(s *world.Status) bool { return g.Rules.Statuses[s.ID].Key == key }) != nil
	})
}

func TestOnlyADeadHumanInCoOpWithoutRespawnsHasAWisp(t *testing.T) {
	g, _ := newWispRun(t, 3)
	g.bleedOut(2)
	g.send()
	expect(t, "wisps, with a dead bot", g.WispSeats(), 0b010)
	for i, mode := range g.Rules.Modes {
		g.Run.Settings = world.DefaultSettings(g.Rules, data.ModeID(i))
		expect(t, mode.Key, g.HasWisps(), mode.Key == "survival" || mode.Key == "horde")
	}
	g, _ = newWispRun(t, 2, edit("multiplayer/wisp.toml", "enabled = false"))
	expect(t, "wisps, when turned off", g.WispSeats(), 0)
}

func TestAWispGlidesAndStopsAndIsFasterInDoubleTimeAsAHeroIs(t *testing.T) {
	for doubleTime, speed := range map[bool]int32{false: 340, true: 544} {
		g, h := newWispRun(t, 2)
		g.Run.DoubleTime = doubleTime
		g.walk(1, -1, 0)
		g.wait(second)
		from := h.Pos
		g.wait(second)
		expectBetween(t, "pixels in a second", distance(h.Pos, from), speed-2, speed+2)
		from, g.inputs[1] = h.Pos, world.Input{}
		g.wait(2 * second)
		expectBetween(t, "glide", distance(h.Pos, from), 20, 45)
		expect(t, "velocity", h.Vel, fixed.Vec{})
	}
}

func TestAWispIsHeldByTheLeashTheFenceAndACouchsView(t *testing.T) {
	fly := func(g *fixture) {
		g.walk(1, 1, 0)
		g.wait(6 * second)
	}
	g, h := newWispRun(t, 2)
	fly(g)
	expectBetween(t, "leash", distance(h.Pos, g.Heroes[0].Pos), 1400, 1560)

	g, h = newWispRun(t, 2)
	g.Run.Invulnerable = true
	g.summonFencedLantern()
	fly(g)
	expect(t, "inside the fence", g.Run.Fence.IsUp() && g.Run.Fence.Area.Clamp(h.Pos, 0) == h.Pos, true)

	g, h = newWispRun(t, 3)
	g.Seats[1].Machine = g.Seats[0].Machine
	fly(g)
	expect(t, "beside a living couchmate", h.Pos, at(610, 0))
	expect(t, "the couchmate", g.Heroes[0].Pos, at(0, 0))
	g.Seats[0].Bot = false
	g.bleedOut(0)
	fly(g)
	expect(t, "beside a couchmate's wisp", h.Pos, at(610, 0))
}

func TestAWispCarriesGemsToAFriendAndTakesNothingElse(t *testing.T) {
	g, h := newWispRun(t, 2)
	g.dropPickup(data.Coin, one, 600, 0)
	g.dropPickup(data.Food, one, 600, 0)
	g.carry(23)
	expect(t, "carried", h.Wisp.GemCount, 20)
	expect(t, "left", len(g.Pickups), 3+2)
	h.Pos, h.Wisp.Cooldown = at(100, 0), 8*second
	g.wait(2 * second)
	expect(t, "the friend's XP", g.Heroes[0].XP, 2*one)
	expect(t, "its own XP and coins", [2]int32{int32(h.XP), h.Earnings.Collected}, [2]int32{})
	expect(t, "counted", h.RunStats.Wisp.Gems, 20)
	expect(t, "the chill's cooldown", h.Wisp.Cooldown, 2*second)
}

func TestAWispLeavesTheGemsThatALivingHeroIsNear(t *testing.T) {
	g, h := newWispRun(t, 2)
	h.Pos = at(160, 0)
	g.carry(1)
	expect(t, "carried", h.Wisp.GemCount, 0)
	h.Pos = at(161, 0)
	g.carry(1)
	expect(t, "carried, a pixel further", h.Wisp.GemCount, 1)
}

func TestAWispsGemsReachAFriendHoweverItGoes(t *testing.T) {
	for name, end := range map[string]func(*fixture){
		"leaving": func(g *fixture) { g.send(leave(1)) },
		"displaced": func(g *fixture) {
			g.send(leave(1), world.Command{Kind: world.Join, Player: friend, Machine: friend.Key})
		},
		"following": func(g *fixture) { g.send(world.Command{Kind: world.FollowFriend, Seat: 1}) },
		"revived": func(g *fixture) {
			g.Run.BossRevives = true
			g.spawnAndKillBoss("hollow-king")
		},
		"dawn": func(g *fixture) { g.Run.Clock = g.Run.TimeLimit + g.Mode().Overtime },
		"with no room for a pickup": func(g *fixture) {
			for len(g.Pickups) < world.MaxPickups {
				g.dropPickup(data.Food, one, 9000, 0)
			}
			g.send(leave(1))
		},
	} {
		g, h := newWispRun(t, 4)
		g.Heroes[2].Pos, g.Heroes[3].Pos = at(-900, 0), at(-900, 0)
		g.carry(10)
		end(g)
		g.wait(3 * second)
		expect(t, name+": the friend's XP", g.Heroes[0].XP, one)
		expect(t, name+": carried", h.Wisp.GemCount, 0)
	}
}

func TestAWispMarksAnEliteForMoreDamage(t *testing.T) {
	g, h := newWispRun(t, 2)
	e := g.spawnElite(640, 0)
	g.dummy(600, 0)
	g.wait(second)
	expect(t, "marked", g.countWithStatus("haunted"), 1)
	expect(t, "vulnerability", e.Vulnerability, 250)
	expect(t, "marks counted", h.RunStats.Wisp.Marks, 1)
	h.Pos = at(0, 600)
	g.wait(8 * second)
	expect(t, "vulnerability after 8 s", e.Vulnerability, 0)
}

func TestAWispChillsTheNearestFewOnACooldownAndFriendsReactWithTheFrost(t *testing.T) {
	g, h := newWispRun(t, 2)
	g.pressChill()
	expect(t, "cooldown after a miss", h.Wisp.Cooldown, second/2)
	g.wait(second / 2)
	for i := range int32(12) {
		g.dummy(720-10*i, 0)
	}
	g.pressChill()
	for i := range g.Enemies {
		e := &g.Enemies[i]
		expect(t, "chilled", e.Slow == 600 && e.Elements.Has(data.Frost), i >= 4)
		expect(t, "damage", missingHP(e), 0)
	}
	combat.ApplyAutoHit(g.World, &g.Enemies[11], &combat.AutoHit{Source: world.Source{Element: data.Storm}, Damage: one})
	expect(t, "shared reactions", g.Run.Pair(0, 1).Reactions, 1)
	g.wait(8*second - 2)
	g.pressChill()
	expect(t, "chills before the cooldown is over", h.RunStats.Wisp.Chills, 8)
	g.send(leave(1))
	g.join(player(1))
	expect(t, "chilled after 8 s", g.countWithStatus("chilled"), 0)
	g.pressChill()
	expectBetween(t, "chills after it", h.RunStats.Wisp.Chills, 9, 16)
}

func TestRejoiningDoesNotRechargeTheChill(t *testing.T) {
	g, h := newWispRun(t, 2)
	g.dummy(600, 0)
	g.pressChill()
	g.send(leave(1))
	g.join(player(1))
	g.pressChill()
	expect(t, "chills", h.RunStats.Wisp.Chills, 1)
}

func TestAnIdleOrSilentWispFollowsAFriendAndDoesNothing(t *testing.T) {
	g, h := newWispRun(t, 3)
	g.Rules.Wisp.Rest, g.Heroes[2].Pos = second, at(-3000, 0)
	g.wait(3 * second)
	expect(t, "follows the nearest", g.WatchedBy(1), 0)
	g.send(world.Command{Kind: world.FollowFriend, Seat: 1, Value: 2}, world.Command{Kind: world.FollowFriend, Seat: 1, Value: 200})
	g.dropPickup(data.Gem, one, -1000, 0)
	g.spawnElite(-3100, 0)
	g.wait(2 * second)
	expectBetween(t, "distance to the chosen friend", distance(h.Pos, g.Heroes[2].Pos), 40, 50)
	expect(t, "what it did", h.RunStats.Wisp, world.WispStats{})
	expect(t, "carried", h.Wisp.GemCount, 0)

	g.send(silence(1, true))
	g.walk(1, 1, 0)
	g.pressChill()
	expect(t, "what it did while silent", h.RunStats.Wisp, world.WispStats{})
	g.send(silence(1, false))
	expect(t, "watched once it moves", g.WatchedBy(1), 1)
}

func TestAWispIsNotHurtTargetedOrCountedAndKeepsNoRunAlive(t *testing.T) {
	g, h := newWispRun(t, 2)
	g.Seats[0].Bot = false
	e := g.spawn("shambler", 600, 0)
	e.Target = 1
	g.walk(0, -1, 0)
	g.wait(12 * second)
	expect(t, "hits", g.eventCount(world.HeroHurt), 0)
	expect(t, "the enemy's target", e.Target, 0)
	expect(t, "party size", g.Run.Party.To, one)
	expect(t, "idle time", h.IdleTicks < second, true)
	g.downHero(0)
	expect(t, "outcome", g.Run.Outcome, world.Wiped)
}

func TestAWispNeitherMakesNorLosesXPAndAllocatesNothing(t *testing.T) {
	for seed := range uint64(5) {
		g, h := newWispRun(t, 2, edit("hero.toml", "levels.xp = [1000, 0, 0]"))
		rng := rand.New(rand.NewPCG(seed, 0))
		for range 100 {
			g.dropPickup(data.Gem, one, rng.Int32N(800)-200, rng.Int32N(400)-200)
			g.dummy(500+rng.Int32N(200), rng.Int32N(400)-200)
		}
		frames := make([]world.Frame, 10*second)
		for i := range frames {
			frames[i].Inputs[1] = world.Input{Buttons: world.Moving | world.Dashing, Move: world.Direction(128 + i/40*int(20+seed*9))}
		}
		frames[rng.IntN(len(frames))].Commands = []world.Command{leave(1), {Kind: world.Join, Player: player(1), Machine: player(1).Key}}
		start := g.Clone()
		expect(t, "allocations", testing.AllocsPerRun(1, func() {
			g.CopyFrom(start)
			for i := range frames {
				game.Step(g.World, &frames[i])
			}
		}), 0)
		total := g.Heroes[0].XP
		for _, gem := range g.Pickups {
			total += gem.Value
		}
		for _, xp := range h.Wisp.Gems() {
			total += xp
		}
		expect(t, "XP", total, 100*one)
		expect(t, "it gathered and chilled", int32(h.Wisp.GemCount)+h.RunStats.Wisp.Gems > 0 && h.RunStats.Wisp.Chills > 0, true)
	}
}
