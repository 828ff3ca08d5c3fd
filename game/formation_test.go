package game_test

import (
	"fmt"
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

const formationSize = 24

// newFormation spawns nothing but one formation of shamblers, round a hero at the origin. It returns the way that the formation goes.
func newFormation(t *testing.T, shape string) (*fixture, fixed.Angle) {
	t.Helper()
	g := newHorde(t, 1, 0, edit("director.toml", "budget = [0, 0, 0]\nprops.every = 0"), edit("stages/moor.toml", fmt.Sprintf(
		`waves = [{ until = "20:00", enemies = ["shambler"], formations = [{ shape = %q, enemy = "shambler", size = %d, after = 1 }] }]`,
		shape, formationSize)))
	heading := g.stepUntil(world.FormationSpawned).Heading
	expect(t, "its size", g.HordeCount(), formationSize)
	for i := range g.Enemies {
		expect(t, "one is in view", g.IsInView(&g.Heroes[0], g.Enemies[i].Pos, 0), false)
	}
	return g, heading
}

// offsetsAlong is how far each enemy is from the origin in a direction.
func (g *fixture) offsetsAlong(heading fixed.Angle) (offsets []int32) {
	for i := range g.Enemies {
		offsets = append(offsets, int32(g.Enemies[i].Pos.Dot(heading.Vec(one))/1_000_000))
	}
	return offsets
}

func spread(values []int32) int32 { return slices.Max(values) - slices.Min(values) }

func TestAWallCrossesTheViewInLineAndThenTurnsOnTheHero(t *testing.T) {
	g, heading := newFormation(t, "wall")
	for g.offsetsAlong(heading)[0] < 200 {
		g.send()
	}
	expect(t, "its depth, past the hero", spread(g.offsetsAlong(heading)), 0)
	expectBetween(t, "its length", spread(g.offsetsAlong(heading+fixed.QuarterTurn)), 650, 1280)
	g.wait(30 * second)
	expectBetween(t, "the first one's distance in the end", distance(g.Enemies[0].Pos, fixed.Vec{}), 0, 150)
}

func TestAStampedeChargesPastAHeroWhoStepsAside(t *testing.T) {
	g, heading := newFormation(t, "stampede")
	rules, before := &g.Rules.Director.Formations, g.offsetsAlong(heading)[0]
	g.Heroes[0].Pos, g.Run.Invulnerable = (heading + fixed.QuarterTurn).Vec(rules.StampedeWidth), false
	g.wait(2 * second)
	expectBetween(t, "its run", g.offsetsAlong(heading)[0]-before, 2*rules.StampedeSpeed.Floor()-2, 2*rules.StampedeSpeed.Floor()+2)
	expectBetween(t, "its width", spread(g.offsetsAlong(heading+fixed.QuarterTurn)), 100, rules.StampedeWidth.Floor())
	expect(t, "the hero's loss", g.heroMissingHP(0), 0)
}

func TestAPincerLeavesTwoSidesOpen(t *testing.T) {
	g, heading := newFormation(t, "pincer")
	sides := map[bool]int{}
	for _, offset := range g.offsetsAlong(heading) {
		sides[offset > 0]++
		expectBetween(t, "the offset along its axis", max(offset, -offset), 690, 830)
	}
	expect(t, "on one side", sides[true], formationSize/2)
}

func TestARingIsRoundAndASpiralWindsOutward(t *testing.T) {
	for shape, depth := range map[string]int32{"ring": 0, "spiral": 335} {
		g, _ := newFormation(t, shape)
		var radii []int32
		for i := range g.Enemies {
			radii = append(radii, distance(g.Enemies[i].Pos, fixed.Vec{}))
		}
		expectBetween(t, shape+": how much farther the last is", radii[formationSize-1]-radii[0], depth-10, depth+10)
		expectBetween(t, shape+": its width", spread(g.offsetsAlong(0)), 1600, 2300)
		expectBetween(t, shape+": its height", spread(g.offsetsAlong(fixed.QuarterTurn)), 1600, 2300)
	}
}
