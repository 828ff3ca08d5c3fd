package game_test

import (
	"fmt"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/combat"
	"altair/game/world"
)

// The chars of the Fen's tiles.
const (
	moss      = "."
	marsh     = ","
	mud       = ":"
	water     = "~"
	boardwalk = "="
)

// newFenRun is newRun on a Fen whose chunks all have one grid.
func newFenRun(t *testing.T, grid func(row int) string) *fixture {
	t.Helper()
	var rows strings.Builder
	for row := range terrain.ChunkSize {
		fmt.Fprintf(&rows, "%q,", grid(row))
	}
	g := newRun(t, 1, steadyDamage, edit("stages/fen.toml", "terrain.chunks = [{ grid = ["+rows.String()+"] }]"))
	g.Run.Map = must(g.Rules.FindMap("fen"))
	return g
}

func newFenFloor(t *testing.T, char string) *fixture {
	t.Helper()
	return newFenRun(t, func(int) string { return strings.Repeat(char, terrain.ChunkSize) })
}

// heroPace is the first hero's step, as a share of their speed.
func (g *fixture) heroPace() fixed.Num {
	g.walk(0, 1, 0)
	g.send()
	return g.Heroes[0].Vel.X.Div(g.MoveSpeedPerTick(&g.Heroes[0]))
}

// enemyPace is the step of a new enemy that is far from the hero, as a share of its speed.
func (g *fixture) enemyPace(key string) fixed.Num {
	g.Enemies = g.Enemies[:0]
	e := g.spawn(key, 700, 0)
	g.send()
	return (700*one - e.Pos.X).Div(e.Speed)
}

func TestWaterSlowsHeroesAndBoardwalksSpeedThem(t *testing.T) {
	expectNear(t, "on moss", newFenFloor(t, moss).heroPace(), one, 2)
	expectBetween(t, "in water", newFenFloor(t, water).heroPace(), one/2, one-50)
	expectBetween(t, "on a boardwalk", newFenFloor(t, boardwalk).heroPace(), one+50, 2*one)
}

func TestWaterSlowsWalkersButNotFliersOrStilts(t *testing.T) {
	g := newFenFloor(t, water)
	expectBetween(t, "a fisher", g.enemyPace("drowned-fisher"), one/2, one-50)
	expectNear(t, "a candle", g.enemyPace("corpse-candle"), one, 5)
	expectNear(t, "a gaffer", g.enemyPace("stilt-gaffer"), one, 5)
}

func TestSwimmersKeepTheirPaceInWater(t *testing.T) {
	g := newFenFloor(t, water)
	for _, key := range []string{"marsh-leech", "snapjaw", "wreck-crab", "mudskipper"} {
		expectBetween(t, key, g.enemyPace(key), one-5, 5*one)
	}
}

func TestEelsAreFastOnlyInWater(t *testing.T) {
	g := newFenFloor(t, water)
	expectNear(t, "in water", g.enemyPace("mire-eel"), max(g.enemyRow("mire-eel").SwimSpeed, 2*one), 5)
	expectNear(t, "on a boardwalk", newFenFloor(t, boardwalk).enemyPace("mire-eel"), one, 5)
}

func TestTheTideFloodsMudAndThenMarshAndEbbs(t *testing.T) {
	for char, want := range map[string]string{mud: ".~~~..~", marsh: "..~...~", moss: ".......", boardwalk: "......."} {
		g := newFenFloor(t, char)
		tide, got := &g.Stage().Terrain.Tide, ""
		ebb := tide.RiseTime + tide.HighTime
		for _, since := range []fixed.Ticks{0, tide.RiseTime / 2, tide.RiseTime, ebb + tide.RiseTime/2, ebb + tide.RiseTime, tide.Interval - 1, tide.Interval + ebb - 1} {
			g.Run.Clock = tide.From + since
			got += map[bool]string{true: water, false: moss}[g.heroPace() < one-50]
		}
		expect(t, "wading on "+char+" over one cycle", got, want)
	}
}

func TestEachTideIsAnnouncedOnceBeforeItRises(t *testing.T) {
	g := newFenFloor(t, mud)
	tide := &g.Stage().Terrain.Tide
	for cycle := range 2 {
		rise := tide.From + fixed.Ticks(cycle)*tide.Interval
		g.Run.Clock = rise - tide.Warning - second
		g.stepUntil(world.TideWarned)
		expect(t, "the time left", rise-g.Run.Clock, max(tide.Warning, second))
		g.wait(tide.Warning + second)
		expect(t, "warnings", g.eventCount(world.TideWarned), cycle+1)
	}
}

func (g *fixture) hitWithElement(e *world.Enemy, element data.Element) {
	g.RebuildEnemyGrid()
	combat.ApplyAutoHit(g.World, e, &combat.AutoHit{Source: world.Source{Element: element}, From: e.Pos, Damage: 100 * one})
}

func TestStormArcsOnlyBetweenEnemiesInWater(t *testing.T) {
	g := newFenRun(t, func(int) string { return "....~~~~~~~~...." })
	rule := &g.Stage().Terrain.Conduction
	struck, wet, dry, far := g.dummy(170, 0), g.dummy(120, 0), g.dummy(220, 0), g.dummy(170, rule.Reach.Floor()+40)
	g.hitWithElement(struck, data.Fire)
	g.hitWithElement(dry, data.Storm)
	expect(t, "damage from fire, or from storm on land", missingHP(wet), 0)
	g.hitWithElement(struck, data.Storm)
	expect(t, "damage in the water, on land and out of reach", [3]fixed.Num{missingHP(wet), missingHP(dry) - 100*one, missingHP(far)},
		[3]fixed.Num{max(100*rule.Share, one), 0, 0})
}

func TestArcsAreLimitedInNumberAndRate(t *testing.T) {
	g := newFenFloor(t, water)
	rule := &g.Stage().Terrain.Conduction
	for i := range 3 * rule.Count {
		g.dummy(300+i, 0)
	}
	g.hitWithElement(&g.Enemies[0], data.Storm)
	g.hitWithElement(&g.Enemies[1], data.Storm)
	arcs := world.Count(g.Events, func(e *world.Event) bool { return e.Kind == world.WaterConducted })
	expect(t, "arcs from two hits at once", arcs, rule.Count)
}

func TestBadWaterRulesAreRefused(t *testing.T) {
	for text, key := range map[string]string{
		`terrain.tide.tile = "W"`:    "tide.tile",
		`terrain.tide.every = 5`:     "tide.every",
		`terrain.tide.rises_for = 0`: "tide.rises_for",
	} {
		_, err := data.Load([]data.File{edit("stages/fen.toml", text)})
		expect(t, fmt.Sprint(text, " gives ", err), err != nil && strings.Contains(err.Error(), key), true)
	}
}
