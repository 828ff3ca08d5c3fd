package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/internal/combat"
	"altair/game/world"
)

func TestLinksAndRejoinsGiveAtMostFiveImmuneSecondsAMinute(t *testing.T) {
	cutOff := world.Command{Kind: world.TakeOver, Machine: player(1).Key, Value: 1}
	rejoin := world.Command{Kind: world.Join, Player: player(1), Machine: player(1).Key}
	moves := []world.Command{cutOff, rejoin, rejoin, timeOut(1), leave(1), silence(1, true), silence(1, false)}
	for seed := range uint64(20) {
		g, rng := newRun(t, 2), rand.New(rand.NewPCG(seed, 0))
		g.Run.DoubleTime = seed%2 == 1
		var immune []fixed.Ticks
		for range 4 * minute {
			if rng.IntN(30+20*int(seed)) == 0 {
				g.send(moves[rng.IntN(len(moves))])
			} else {
				g.send()
			}
			if g.ActiveSeats().Has(1) && g.Heroes[1].ImmuneTimer > 0 {
				immune = append(immune, g.Tick)
			}
		}
		for i := int(5 * second); i < len(immune); i++ {
			if span := immune[i] - immune[i-int(5*second)]; span < minute {
				t.Fatalf("seed %d: over 5 s of immunity within %d ticks", seed, span)
			}
		}
		if len(immune) <= int(5*second) {
			t.Errorf("seed %d: only %d immune ticks, so the shield never came back", seed, len(immune))
		}
	}
}

func TestASilentHeroDealsNoDamageWithAnyAutoWeapon(t *testing.T) {
	rules := rulesWith(nil)
	for i := range rules.AutoWeapons {
		row := &rules.AutoWeapons[i]
		if !row.IsWeapon && row.UnlockLevel == 0 { // an effect, which only another weapon triggers
			continue
		}
		g := newRun(t, 2)
		g.Heroes[1].Pos = at(5000, 0)
		g.giveAutoWeapon(row.Key)
		dummies := slices.Concat(g.dummyRing(6, 40*one), g.dummyRing(6, 120*one))
		poisoned(dummies[0])
		g.Run.Invulnerable = true
		g.wait(second / 2)
		left := func() (hp fixed.Num) {
			for _, e := range dummies {
				hp += e.HP
			}
			return hp
		}
		before := left()
		g.send(silence(0, true))
		g.wait(5 * second)
		g.send(timeOut(0))
		g.wait(second)
		expect(t, row.Key, left(), before)
	}
}

func TestASilentHerosProjectilesHitNoEnemy(t *testing.T) {
	for _, silent := range []bool{false, true} {
		g := newMatch(t, "patrols", 2)
		g.placeHero(0, -400, 0)
		g.placeHero(1, 400, 0)
		e := g.dummy(-100, 0)
		combat.StunEnemy(g.World, e, minute)
		g.press(0, world.Shooting, 1, 0)
		g.send(silence(0, silent))
		g.wait(second / 2)
		expect(t, "unharmed", missingHP(e) == 0, silent)
	}
}

func TestASilentHeroGainsNothingAndRevivesNobody(t *testing.T) {
	g := newRun(t, 3)
	h := &g.Heroes[1]
	g.Heroes[0].Pos, g.Heroes[0].Level, g.Heroes[2].Pos = at(-900, 0), 10, h.Pos
	h.HP = 10 * one
	g.setStats(h.Seat, func(s *data.Stats) { s.Regen = one })
	g.dropPickup(data.Gem, one, 120, 0)
	g.send() // it is in flight
	g.send(silence(1, true))
	for _, kind := range []data.PickupKind{data.Coin, data.Food, data.Chest} {
		g.dropPickup(kind, one, 100, 0)
	}
	earnings := h.Earnings
	g.downHero(2)
	g.wait(10 * second)
	expect(t, "pickups left", len(g.Pickups), 4)
	expect(t, "HP and XP", [2]fixed.Num{h.HP, h.XP}, [2]fixed.Num{10 * one, 0})
	expect(t, "earnings", h.Earnings, earnings)
	expect(t, "the teammate", g.Heroes[2].State, world.Downed)

	g.send(silence(1, false))
	g.wait(4 * second)
	expect(t, "pickups left once back", len(g.Pickups), 0)
	expect(t, "the teammate once back", g.Heroes[2].State, world.Alive)
}

func TestEnemiesDoNotTargetASilentHero(t *testing.T) {
	g := newRun(t, 2)
	g.Run.Invulnerable, g.Heroes[1].Pos = true, at(600, 0)
	g.spawn("shambler", -50, 0)
	g.summonBoss("hollow-king").Pos = at(-50, 0)
	for want, silent := range []bool{false, true} {
		g.send(silence(0, silent))
		g.wait(3 * second)
		expect(t, "the shambler's target", int(g.Enemies[0].Target), want)
		expect(t, "the boss's target", int(g.Enemies[1].Target), want)
	}
}

func TestLeavingWhileDownedNeitherStopsTheCountdownNorMovesTheBody(t *testing.T) {
	g := newRun(t, 2)
	h := &g.Heroes[1]
	h.Pos = at(900, 0)
	g.downHero(1)
	fell := g.Tick
	g.send(leave(1))
	g.wait(5 * second)
	g.join(player(1))
	expect(t, "place", h.Pos, at(900, 0))
	g.send(timeOut(1))
	g.Heroes[0].Pos = h.Pos // nobody can revive a hero who is off the map
	expect(t, "died after", g.stepUntil(world.HeroDied).Tick-fell, 15*second-1)
}

func TestRejoiningMovesAHeroToTheHostOnlyWithAShield(t *testing.T) {
	g := newRun(t, 2)
	for _, want := range []fixed.Vec{at(0, 0), at(0, 0), at(900, 0)} {
		g.Heroes[1].Pos = at(900, 0)
		g.send(leave(1))
		g.join(player(1))
		expect(t, "place", g.Heroes[1].Pos, want)
	}
}

func TestAPlayerWhoseSeatWasTakenComesBackAsTheyWere(t *testing.T) {
	couchmate := player(9)
	kick := world.Command{Kind: world.Kick, Machine: player(1).Key}
	for name, c := range map[string]struct {
		bots  bool
		steps []world.Command
	}{
		"by a newcomer": {steps: []world.Command{leave(1), {Kind: world.Join, Player: friend, Machine: friend.Key}, leave(1)}},
		"after a kick":  {steps: []world.Command{kick, {Kind: world.Join, Player: friend, Machine: friend.Key}, leave(1)}},
		"from a couch": {steps: []world.Command{
			timeOut(1), {Kind: world.AddPlayer, Player: couchmate}, {Kind: world.RemovePlayer, Player: couchmate},
		}},
		"with a bot's to come back to": {bots: true, steps: []world.Command{leave(1), {Kind: world.Join, Player: friend, Machine: friend.Key}}},
	} {
		for _, state := range []world.HeroState{world.Alive, world.Downed, world.Dead} {
			g := newRun(t, 4)
			h := &g.Heroes[1]
			h.State, h.HP, h.Level, h.DownedTimer, h.Pos, h.Earnings.Collected = state, 7*one, 9, 10*second, at(5000, 0), 30
			left := g.Run.Clock
			for _, command := range c.steps {
				g.send(command)
			}
			if g.wait(2 * second); c.bots {
				g.Seats[3].Machine, g.Run.DropIn = world.Key{}, world.DropInNever
			}
			expect(t, name+": displaced", len(g.Displaced), 1)
			g.join(player(1))
			h = &g.Heroes[g.SeatsOf(player(1).Key).Nth(0)]
			expect(t, name+": state", h.State, state)
			expect(t, name+": HP, level and coins", [3]int32{h.HP.Floor(), h.Level, h.Earnings.Collected}, [3]int32{7, 9, 30})
			if state == world.Downed {
				expect(t, name+": countdown", h.DownedTimer, 10*second-(g.Run.Clock-left))
			}
		}
	}
}

func TestSwappingSeatsAndWaitingAllocateNothing(t *testing.T) {
	g := newRun(t, 4)
	var frames []world.Frame
	for n := range 2 * world.MaxDisplaced {
		p := player(8 + n%(world.MaxDisplaced+3))
		frames = append(frames, world.Frame{Commands: []world.Command{leave(1), {Kind: world.Join, Player: p, Machine: p.Key}}})
	}
	frames = append(frames, world.Frame{Commands: []world.Command{timeOut(0), timeOut(1), timeOut(2), timeOut(3)}}, world.Frame{})
	var w world.World
	expect(t, "allocations", testing.AllocsPerRun(1, func() {
		w.CopyFrom(g.World)
		for i := range frames {
			game.Step(&w, &frames[i])
		}
	}), 0)
	expect(t, "displaced and waited for", len(w.Displaced) == world.MaxDisplaced && w.WaitingFor == 0b1111, true)
}
