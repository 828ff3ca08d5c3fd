package game_test

import (
	"fmt"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

var byParty = []struct {
	players                     int
	hp, damage, budget          fixed.Num
	mostEnemies, coinsPerMyriad int32
}{
	{1, 1000, 1000, 1000, 300, 300},
	{2, 1650, 1100, 1500, 400, 250},
	{3, 2300, 1200, 2000, 475, 220},
	{4, 2950, 1300, 2500, 550, 200},
}

func TestEnemiesScaleWithTheParty(t *testing.T) {
	for _, party := range byParty {
		g := newRun(t, party.players, steadyDamage)
		expect(t, "a shambler's HP", g.spawn("shambler", 0, 0).HP, g.enemyRow("shambler").HP.Mul(party.hp))
		g.send()
		expect(t, "its damage", g.heroMissingHP(0), g.enemyRow("shambler").Damage.Mul(party.damage))
	}
}

func TestBudgetScalesWithTheParty(t *testing.T) {
	for _, party := range byParty {
		g := newHorde(t, party.players, 0, edit("director.toml", "budget = [12, 0, 0]"))
		g.enemyRow("shambler").Cost = one
		g.wait(5 * second)
		expect(t, "shamblers in 5 s", g.HordeCount(), (60 * party.budget).Floor())
	}
}

func TestHordeFillsThePartysCapAndNoMore(t *testing.T) {
	for _, party := range byParty {
		g := newHorde(t, party.players, 18*minute, edit("director.toml", "budget = [600, 0, 0]"))
		g.wait(7 * second)
		expect(t, "the most enemies", g.Run.PeakEnemies, party.mostEnemies)
	}
}

func TestBossHPScalesWithThePartyButItsDamageSpeedAndCoinsDoNot(t *testing.T) {
	for key, want := range map[string]struct {
		hp    [4]int32
		coins int32
	}{
		"hollow-king":      {[4]int32{800, 1440, 2080, 2720}, 25},
		"crimson-countess": {[4]int32{2000, 3600, 5200, 6800}, 50},
		"malachar":         {[4]int32{4500, 8100, 11_700, 15_300}, 75},
		"terminus":         {[4]int32{8000, 14_400, 20_800, 27_200}, 100},
	} {
		for i, hp := range want.hp {
			g, e := newFight(t, key, i+1)
			expect(t, key+"'s HP", e.HP, fixed.FromInt(hp))
			expect(t, key+"'s speed", e.Speed, g.KindOf(e).Speed.PerTick())
			e.Pos = g.Heroes[0].Pos
			g.send()
			expect(t, key+"'s touch", g.heroMissingHP(0), g.KindOf(e).Damage)
			g.killAndDropLoot(e)
			for id := range g.LivingSeats().All() {
				expect(t, key+"'s coins", g.Heroes[id].Earnings.Bosses, want.coins)
			}
		}
	}
}

func TestCoinsDropLessOftenForALargerParty(t *testing.T) {
	for _, party := range byParty {
		g, coins := newRun(t, party.players), int32(0)
		for range 200 {
			for range 500 {
				g.spawn("shambler", 9000, 0).Action = world.Dying
			}
			g.send()
			coins += g.pickupCount(data.Coin)
			g.Pickups, g.events = g.Pickups[:0], nil
		}
		expectBetween(t, fmt.Sprint("coins from 10,000 kills for ", party.players), coins/10, party.coinsPerMyriad-12, party.coinsPerMyriad+12)
	}
}

func TestEnemiesGrowWithTheClock(t *testing.T) {
	g := newRun(t, 1, edit("director.toml", "hp = [1, 0.12, 0.008]\ndamage = [1, 0.06, 0]\nspeed = [1, 0.015, 0]"))
	g.Run.Clock = 10 * minute
	e := g.spawn("bat", 0, 0)
	expect(t, "HP", e.HP, 3*g.KindOf(e).HP)
	expect(t, "speed", e.Speed, g.KindOf(e).Speed.Mul(1150).PerTick())
	g.send()
	expect(t, "damage", g.heroMissingHP(0), g.KindOf(e).Damage.Mul(1600))
}

func TestScalingEasesFromFourToOneOverFifteenSeconds(t *testing.T) {
	g := newRun(t, 4)
	g.send(leave(1), leave(2), leave(3))
	g.wait(5*second - 1)
	expect(t, "after 5 s", g.Run.Party.Size, 3*one)
	g.wait(10*second - 1)
	expectBetween(t, "a tick short of 15 s", g.Run.Party.Size, one+1, one+10)
	g.send()
	expect(t, "after 15 s", g.Run.Party.Size, one)
}

func TestScalingEasesUpOverTenSeconds(t *testing.T) {
	g := newRun(t, 1)
	g.join(player(1))
	g.wait(5*second - 1)
	expect(t, "after 5 s", g.Run.Party.Size, 1500)
	g.wait(5 * second)
	expect(t, "after 10 s", g.Run.Party.Size, 2*one)
}

func TestDoubleTimeRunsTheClockTwiceAndHeroesAtOnePointSix(t *testing.T) {
	g, king := newFight(t, "hollow-king", 1)
	g.Run.DoubleTime = true
	began, speed := g.Run.Clock, g.Heroes[0].Stats.Speed
	g.walk(0, 0, 1)
	g.wait(second)
	expect(t, "game time in a second", g.Run.Clock-began, 2*second)
	expect(t, "pixels walked", distance(g.Heroes[0].Pos, at(0, 0)), speed.Mul(1600).Floor())
	expect(t, "the king's HP", king.MaxHP, (800 * one).Mul(g.Rules.DoubleTime.BossHP))
}

func TestTheHordeGrowsFasterOnlyWhereHeroesTakeCards(t *testing.T) {
	g := newRun(t, 1, steadyDamage, edit("director.toml", "hp = [2, 0, 0]\nwith_cards = { hp = [1, 1, 0], damage = [3, 0, 0] }"))
	g.Run.Clock = 4 * minute
	e := g.spawn("shambler", 0, 0)
	expect(t, "HP with cards", e.MaxHP, 10*g.KindOf(e).HP)
	expect(t, "damage with cards", g.stepUntil(world.HeroHurt).Amount, 3*g.KindOf(e).Damage)
	g.Mode().Loadout.Cards = false
	expect(t, "HP without", g.spawn("shambler", 500, 0).MaxHP, 2*g.KindOf(e).HP)
}
