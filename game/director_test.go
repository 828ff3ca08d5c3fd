package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

var noElites = edit("elites.toml", "count = 0")

// forEachSpawn calls back for each horde enemy that spawns in a duration, and then removes it.
func (g *fixture) forEachSpawn(frames fixed.Ticks, each func(*world.Enemy)) {
	for range frames {
		g.send()
		for i := range g.Enemies {
			if e := &g.Enemies[i]; g.KindOf(e).IsHorde() {
				each(e)
			}
		}
		g.Enemies = g.Enemies[:0]
	}
}

// newSpawner has a director that sends a pack of one kind on every tick, and nothing else.
func newSpawner(t *testing.T, players int, key string) *fixture {
	t.Helper()
	g := newHorde(t, players, 0, edit("director.toml", "budget = [6000, 0, 0]\nrings.every = 0\nprops.every = 0"))
	for i := range g.Rules.Enemies {
		if kind := &g.Rules.Enemies[i]; kind.Key != key {
			kind.Weight = 0
		}
	}
	g.Run.Clock, g.Enemies = g.enemyRow(key).FirstSpawnTime+1, g.Enemies[:0] // starting took a tick
	return g
}

func TestEnemiesAppearSixToNineHundredAwayAndOutOfEveryView(t *testing.T) {
	const firstStep = 10
	g, count := newHorde(t, 3, 13*minute, edit("director.toml", "budget = [40, 0, 0]")), 0
	g.Heroes[1].Pos, g.Heroes[2].Pos = at(700, 0), at(0, 600)
	g.forEachSpawn(20*second, func(e *world.Enemy) {
		count++
		expectBetween(t, "distance", distance(e.Pos, g.Heroes[e.Target].Pos), 600-firstStep, 900+firstStep)
		expect(t, "in view", g.IsInAnyView(g.LivingSeats(), e.Pos, g.KindOf(e).Radius), false)
	})
	expectBetween(t, "enemies", count, 200, 4000)
}

func TestEnemiesKeepTheirDistanceAtTheSideOfAValley(t *testing.T) {
	const firstStep = 10
	g, count := newHorde(t, 1, 0, edit("director.toml", "budget = [200, 0, 0]")), 0
	g.Run.Map = must(g.Rules.FindMap("pass"))
	cliffFoot := g.NearestFreePos(at(0, -5000))
	g.Heroes[0].Pos, g.Enemies = g.PlaceNear(cliffFoot, at(0, 500)), g.Enemies[:0]
	g.forEachSpawn(2*second, func(e *world.Enemy) {
		count++
		expectBetween(t, "distance", distance(e.Pos, g.Heroes[0].Pos), 600-firstStep, 900+firstStep)
	})
	expectBetween(t, "enemies", count, 100, 400)
}

func TestTopThreatDrawsSixtyPercentAndTheOthersShareTheRest(t *testing.T) {
	g := newHorde(t, 3, 30*second-1, edit("director.toml", "budget = [30, 0, 0]"))
	g.Heroes[1].Pos, g.Heroes[2].Pos = at(5000, 0), at(0, 5000)
	g.Run.Director.Threat[0], g.Run.Director.Threat[2] = 5*one, 9*one
	for i := range g.Rules.Enemies {
		g.Rules.Enemies[i].Weight = 0
	}
	g.enemyRow("shambler").Weight, g.enemyRow("shambler").Cost = 1, one
	var drawn [3]int
	g.forEachSpawn(4000, func(e *world.Enemy) { drawn[e.Target]++ })
	for seat, percent := range []int{20, 20, 60} {
		expectBetween(t, "share of spawns", 100*drawn[seat]/(drawn[0]+drawn[1]+drawn[2]), percent-3, percent+2)
	}
}

func TestEachHordeEnemyComesFromItsTimeOn(t *testing.T) {
	kinds := 0
	for _, kind := range data.BuiltIn().Enemies {
		if kind.Weight == 0 {
			continue
		}
		kinds++
		g, first := newSpawner(t, 1, kind.Key), fixed.Ticks(0)
		if g.Run.Clock = max(kind.FirstSpawnTime-second, 0); len(kind.Stages) > 0 {
			g.Run.Map = kind.Stages[0].ID
		}
		g.forEachSpawn(2*second, func(e *world.Enemy) {
			if first == 0 && g.KindOf(e).Key == kind.Key {
				first = g.Run.Clock
			}
		})
		expectBetween(t, kind.Key+" first came", first, max(kind.FirstSpawnTime, 1), kind.FirstSpawnTime+second)
	}
	expect(t, "some kind was checked", kinds > 0, true)
}

func TestAStragglerDespawnsAndItsCostIsRefunded(t *testing.T) {
	g := newHorde(t, 2, 0, edit("director.toml", "budget = [0, 0, 0]"))
	vanish := g.Rules.Director.DespawnDistance.Floor()
	g.Heroes[1].Pos, g.Heroes[1].State = at(vanish+50, 0), world.Dead // a dead hero doesn't keep enemies from despawning
	near, far := g.dummy(50-vanish, 0).ID, g.dummy(vanish+50, 0).ID
	g.wait(second)
	expect(t, "the near one stays", g.Enemy(near) != nil, true)
	expect(t, "the far one stays", g.Enemy(far) != nil, false)
	expect(t, "enemies, with the one that the refund bought", g.HordeCount(), 2)
}

func TestVisibleEnemiesAreNotDespawnedAtTheCap(t *testing.T) {
	g := newHorde(t, 1, 10*second, edit("multiplayer/scaling.toml", "max_enemies = [2]"))
	seen, unseen := g.dummy(630, 0).ID, g.dummy(0, 500).ID
	g.wait(3 * second)
	expect(t, "the one in view stays", g.Enemy(seen) != nil, true)
	expect(t, "the one out of view stays", g.Enemy(unseen) != nil, false)
}

func TestARingClosesInFromAllRoundAgainAndAgain(t *testing.T) {
	rings := data.BuiltIn().Director.Rings
	for _, due := range []fixed.Ticks{rings.From, rings.From + rings.Interval} {
		g := newHorde(t, 1, due-2, edit("director.toml", "budget = [0, 0, 0]"))
		g.send()
		expect(t, "a tick before", g.HordeCount(), 0)
		var quarters [4]int32
		g.forEachSpawn(1, func(e *world.Enemy) {
			quarters[e.Pos.Angle()/fixed.QuarterTurn]++
			expect(t, "in view", g.IsInView(&g.Heroes[0], e.Pos, g.KindOf(e).Radius), false)
		})
		for _, count := range quarters {
			expectBetween(t, "a quarter of the ring", count, rings.Size[0]/4-1, rings.Size[1]/4+2)
		}
	}
}

func TestASurgeAtTheCapSharesOutWhatRoomThereIs(t *testing.T) {
	g := newHorde(t, 2, 19*minute-1, noElites, edit("director.toml", "budget = [0, 0, 0]"), edit("multiplayer/scaling.toml", "max_enemies = [11]"))
	g.Heroes[1].Pos = at(5000, 0)
	var sent [2]int
	g.forEachSpawn(1, func(e *world.Enemy) { sent[e.Target]++ })
	expect(t, "the surge", sent, [2]int{5, 5})
}

func TestSpawnRateRisesBeforeABossAndDropsDuringAndAfterTheFight(t *testing.T) {
	g := newHorde(t, 1, 0, edit("director.toml", "budget = [60, 0, 0]\nmost_saved = 1000"))
	for i := range g.Rules.Enemies {
		g.Rules.Enemies[i].Cost = 1000 * one // so that the budget only grows
	}
	rate := func() fixed.Num {
		before := g.Run.Director.Budget
		g.send()
		return g.Run.Director.Budget - before
	}
	pacing := g.Rules.Director.Bosses
	expect(t, "at first", rate(), one)
	g.Run.Clock = 5*minute - pacing.BuildUp
	expect(t, "before the king", rate(), pacing.BuildUpRate)
	g.Run.Clock = 5*minute - 1
	expect(t, "in the fight", rate(), pacing.FightRate)
	g.killAndDropLoot(g.Enemy(g.fight().Boss))
	expect(t, "after it", rate(), pacing.LullRate)
	g.Run.Clock += pacing.Lull
	expect(t, "at last", rate(), one)
}

func TestSurgesComeEquallyForEveryPlayer(t *testing.T) {
	g := newHorde(t, 2, 19*minute-1, noElites, edit("director.toml", "budget = [0, 0, 0]"))
	g.Heroes[1].Pos = at(5000, 0)
	var sent [2]int
	g.forEachSpawn(g.Rules.Director.Surges.Interval+1, func(e *world.Enemy) { sent[e.Target]++ })
	expect(t, "sent at the second player", sent[1], sent[0])
	expectBetween(t, "two surges", int32(sent[0]), 2*g.Rules.Director.Surges.Size[0], 2*g.Rules.Director.Surges.Size[1])
}

func TestHordeFreezesAtNineteenFifty(t *testing.T) {
	g := newHorde(t, 1, 19*minute+50*second-1, edit("director.toml", "budget = [0, 0, 0]"))
	e := g.spawn("shambler", 500, 0)
	g.wait(g.Rules.Director.Finale.Freeze - 1)
	expect(t, "frozen", e.Pos, at(500, 0))
	g.wait(2)
	expect(t, "moving again", e.Pos != at(500, 0), true)
}
