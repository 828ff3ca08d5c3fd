package game_test

import (
	"math"
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/game/internal/director"
	"altair/game/world"
)

func TestShamblerWalksStraightIn(t *testing.T) {
	g := newRun(t, 1)
	e := g.spawn("shambler", 400, 0)
	g.wait(second)
	expectBetween(t, "x", e.Pos.X.Floor(), 312, 328)
	expect(t, "y", e.Pos.Y, 0)
}

func TestContactHurtsOnceInFourTenthsOfASecondAndAtLeastOne(t *testing.T) {
	for armor, want := range map[fixed.Num]fixed.Num{0: 6 * one, 2 * one: 4 * one, 20 * one: one} {
		g := newRun(t, 1, steadyDamage)
		g.Heroes[0].Stats.Armor = armor
		g.dummy(20, 0)
		g.dummy(-20, 0)
		g.wait(2 * second)
		expect(t, "harm in 2 s", g.harm(0), 5*want)
	}
}

func TestBatWeavesToBothSides(t *testing.T) {
	g := newRun(t, 1)
	e := g.spawn("bat", 5000, 0)
	var up, down fixed.Num
	for range 2 * second {
		before := e.Pos.Y
		g.send()
		up, down = min(up, e.Pos.Y-before), max(down, e.Pos.Y-before)
	}
	expect(t, "it swings a pixel a tick each way", up < -one && down > one, true)
}

func TestRatsComeByTheDozenAtUnevenSpeeds(t *testing.T) {
	g := newHorde(t, 1, 4*minute, edit("enemies.toml", "[swarm-rat]\nweight = 100000"))
	for g.Horde() == 0 {
		g.send()
	}
	expectBetween(t, "the pack", g.Horde(), 8, 12)
	bySpeed := func(a, b world.Enemy) int { return int(a.Speed - b.Speed) }
	expectBetween(t, "fastest over slowest", slices.MaxFunc(g.Enemies, bySpeed).Speed.Div(slices.MinFunc(g.Enemies, bySpeed).Speed), 1100, 1500)
}

func TestDashersStandShowTheirLaneAndRunIt(t *testing.T) {
	for key, dash := range map[string]struct {
		from, reach int32
		windup      fixed.Ticks
	}{"skeleton-warrior": {85, 70, second / 2}, "werewolf": {190, 250, second}} {
		g := newRun(t, 1)
		e := g.spawn(key, dash.from, 0)
		g.wait(dash.windup)
		expect(t, key+" stands", e.Pos, at(dash.from, 0))
		expect(t, "its lane shows", g.Hazards[0].Covers(at(dash.from-dash.reach, 0), 0), true)
		g.Heroes[0].Pos = at(0, 60)
		g.wait(second / 2)
		expectBetween(t, key+" ran", dash.from-e.Pos.X.Floor(), dash.reach-5, dash.reach)
		expect(t, "harm to one who stepped aside", g.harm(0), 0)
	}
}

func TestStunCutsAWindUpShort(t *testing.T) {
	g := newRun(t, 1)
	e := g.spawn("werewolf", 80, 0)
	g.wait(second / 2)
	g.arm("rally-cry")
	g.wait(2)
	expect(t, "telegraphs", len(g.Hazards), 0)
	g.wait(second)
	expect(t, "it stays", e.Pos, at(80, 0))
}

func TestGhostIsUntouchableOneAndAHalfSecondsInFour(t *testing.T) {
	g := newRun(t, 1, edit("weapons.toml", "[broad-sword]\ncooldown = 0\nknockback = 0"))
	g.arm("broad-sword")
	g.spawn("ghost", 10, 0).HP = 100_000 * one
	g.wait(4 * second)
	expect(t, "ticks on which it was hit", g.count(world.EnemyHit), 150)
}

func TestGhostPassesThroughTheCrowd(t *testing.T) {
	g := newRun(t, 1)
	ghost, wall := g.spawn("ghost", 300, 0), g.dummy(250, 0)
	g.wait(second)
	expect(t, "the ghost", ghost.Pos, at(180, 0))
	expect(t, "the one in its way", wall.Pos, at(250, 0))
}

func TestCultistKeepsItsDistanceAndCastsAnOrbEveryThreeSeconds(t *testing.T) {
	for _, from := range []int32{100, 300} {
		g := newRun(t, 1, steadyDamage)
		e := g.spawn("cultist", from, 0)
		g.wait(9 * second)
		expectBetween(t, "its distance", e.Pos.X.Floor(), 180, 200)
		expect(t, "orbs", g.count(world.EnemyStruck), 3)
	}
}

func TestEnemiesIgnoreTheDowned(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].Pos = at(900, 0)
	e := g.spawn("shambler", 0, 0)
	g.down(0)
	g.wait(second)
	expect(t, "its target", e.Target, 1)
	expectBetween(t, "it has walked off", e.Pos.X.Floor(), 70, 90)
}

func TestACrowdOfFiveHundredAndFiftyNeverStacks(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Clock, g.Run.Invulnerable = 12*minute, true
	director.Flood(g.World, 550)
	g.wait(20 * second)
	var gaps []fixed.Num // to the nearest neighbour, as a share of the distance at which the two touch
	for _, e := range g.Enemies {
		gap, kind := fixed.Num(math.MaxInt32), g.KindOf(&e)
		for _, other := range g.Enemies {
			if otherKind := g.KindOf(&other); other.ID != e.ID && otherKind.Ethereal == kind.Ethereal {
				gap = min(gap, e.Pos.Sub(other.Pos).Len().Div(kind.Radius+otherKind.Radius))
			}
		}
		gaps = append(gaps, gap)
	}
	slices.Sort(gaps)
	expectBetween(t, "the median gap", gaps[len(gaps)/2], 750, one)
	expectBetween(t, "the gap that 98% exceed, since a dash cuts through", gaps[len(gaps)/50], 400, one)
}
