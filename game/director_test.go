package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

// arrivals calls back for each of the horde that comes in a while, and takes it off the map again.
func (g *fixture) arrivals(frames fixed.Ticks, each func(*world.Enemy)) {
	for range frames {
		g.send()
		for i := range g.Enemies {
			if e := &g.Enemies[i]; g.KindOf(e).OfHorde() {
				each(e)
			}
		}
		g.Enemies = g.Enemies[:0]
	}
}

func TestEnemiesAppearSixToNineHundredAwayAndOutOfEveryView(t *testing.T) {
	const firstStep = 10
	g, count := newHorde(t, 3, 13*minute), 0
	g.Heroes[1].Pos, g.Heroes[2].Pos = at(700, 0), at(0, 600)
	g.arrivals(20*second, func(e *world.Enemy) {
		count++
		expectBetween(t, "distance", distance(e.Pos, g.Heroes[e.Target].Pos), 600-firstStep, 900+firstStep)
		expect(t, "in view", g.AnySees(g.Living(), e.Pos, g.KindOf(e).Radius), false)
	})
	expectBetween(t, "enemies", count, 500, 2000)
}

func TestTopThreatDrawsSixtyPercentAndTheOthersShareTheRest(t *testing.T) {
	g := newHorde(t, 3, 30*second-1, edit("director.toml", "budget = [30, 0, 0]"), edit("enemies.toml", "[bat]\nweight = 0"))
	g.Heroes[1].Pos, g.Heroes[2].Pos = at(5000, 0), at(0, 5000)
	g.Run.Director.Threat[0], g.Run.Director.Threat[2] = 5*one, 9*one
	var drawn [3]int
	g.arrivals(4000, func(e *world.Enemy) { drawn[e.Target]++ })
	for seat, percent := range []int{20, 20, 60} {
		expectBetween(t, "share of spawns", 100*drawn[seat]/(drawn[0]+drawn[1]+drawn[2]), percent-3, percent+2)
	}
}

func TestNoEnemyComesBeforeItsTime(t *testing.T) {
	g, kinds := newHorde(t, 4, 2*minute+30*second), map[string]bool{}
	g.arrivals(29*second, func(e *world.Enemy) { kinds[g.KindOf(e).Key] = true })
	expect(t, "kinds before 3:00", len(kinds), 3)
	expect(t, "they are the first three", kinds["shambler"] && kinds["bat"] && kinds["skeleton-warrior"], true)
}

func TestAStragglerVanishesAndItsCostReturns(t *testing.T) {
	g := newHorde(t, 2, 0, edit("director.toml", "budget = [0, 0, 0]"))
	g.Heroes[1].Pos, g.Heroes[1].State = at(1250, 0), world.Dead // and so no reason to stay
	near, far := g.dummy(-1150, 0).ID, g.dummy(1250, 0).ID
	g.wait(second)
	expect(t, "the near one stays", g.Enemy(near) != nil, true)
	expect(t, "the far one stays", g.Enemy(far) != nil, false)
	expect(t, "enemies, with the one that the refund bought", g.Horde(), 2)
}

func TestNothingInViewMakesRoomAtTheCap(t *testing.T) {
	g := newHorde(t, 1, 30*second, edit("multiplayer/scaling.toml", "max_enemies = [2]"))
	seen, unseen := g.dummy(630, 0).ID, g.dummy(0, 500).ID
	g.wait(3 * second)
	expect(t, "the one in view stays", g.Enemy(seen) != nil, true)
	expect(t, "the one out of view stays", g.Enemy(unseen) != nil, false)
}

func TestARingClosesInAtEightMinutes(t *testing.T) {
	g := newHorde(t, 1, 8*minute-1, edit("director.toml", "budget = [0, 0, 0]"))
	g.send()
	expectBetween(t, "the ring", g.Horde(), 50, 80)
}

func TestSurgesComeEquallyForEveryPlayer(t *testing.T) {
	g := newHorde(t, 2, 19*minute-1, edit("director.toml", "budget = [0, 0, 0]"))
	g.Heroes[1].Pos = at(5000, 0)
	var sent [2]int
	g.arrivals(10*second+1, func(e *world.Enemy) { sent[e.Target]++ })
	expect(t, "two surges", sent, [2]int{2 * int(g.Rules.Director.Surges.Size[0]), 2 * int(g.Rules.Director.Surges.Size[0])})
}

func TestHordeFreezesAtNineteenFifty(t *testing.T) {
	g := newHorde(t, 1, 19*minute+50*second-1, edit("director.toml", "budget = [0, 0, 0]"))
	e := g.spawn("shambler", 500, 0)
	g.wait(2*second - 1)
	expect(t, "frozen", e.Pos, at(500, 0))
	g.wait(2)
	expect(t, "moving again", e.Pos != at(500, 0), true)
}
