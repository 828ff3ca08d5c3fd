package game_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// newCathedralRun is newDurableRun with the cathedral's tiles, on one chunk that is bare except for some rows. Column 8 of row 8 is
// cell 0, 0. No embers fall.
func newCathedralRun(t *testing.T, players int, rows map[int]string) *fixture {
	t.Helper()
	var grid strings.Builder
	for y := range terrain.ChunkSize {
		fmt.Fprintf(&grid, "%q,", cmp.Or(rows[y], strings.Repeat(".", terrain.ChunkSize)))
	}
	stage := edit("stages/cathedral.toml", "embers.every = 0\nterrain.layout = []\nterrain.chunks = [{ grid = ["+grid.String()+"] }]")
	g := newRun(t, players, steadyDamage, stage)
	g.Run.Map = must(g.Rules.FindMap("cathedral"))
	for !g.hasUnmirroredStart(rows) {
		g.Run.Seed++
	}
	for id := range g.LivingSeats().All() {
		g.Heroes[id].HP = 10_000 * one
		g.setStats(id, func(s *data.Stats) { s.MaxHP = 10_000 * one })
	}
	return g
}

func (g *fixture) hasUnmirroredStart(rows map[int]string) bool {
	for y, row := range rows {
		for x := range row {
			if g.TileAt(terrain.Cell{X: int32(x - 8), Y: int32(y - 8)}).Char != row[x:x+1] {
				return false
			}
		}
	}
	return true
}

func (g *fixture) isInSolidTile(pos fixed.Vec) bool { return g.Terrain().IsSolid(terrain.CellOf(pos)) }

func middleOf(x, y int32) fixed.Vec { return terrain.Cell{X: x, Y: y}.Center() }

func TestAWinchDropsItsChandelierOnTheHordeAndNeverOnHeroes(t *testing.T) {
	g := newCathedralRun(t, 2, map[int]string{8: "........C...w...", 9: "......=........."})
	g.enemyRow("shambler").Damage, g.Run.Clock = 0, 10*minute
	row := &g.TileAt(terrain.Cell{}).Trap
	under, outside := g.dummy(60, 24), g.dummy(24, row.Radius.Floor()+80)
	g.wait(2 * second)
	expect(t, "drops with nobody on the winch", g.eventCount(world.TrapReleased), 0)

	g.Heroes[1].Pos = middleOf(4, 0)
	g.wait(row.Delay)
	expect(t, "damage while it falls", missingHP(under), 0)
	g.send()
	want := row.Damage.Mul(g.HordeHPGrowth())
	expectBetween(t, "damage, grown with the horde's HP", missingHP(under), max(want, row.Damage+one), 2*want)
	expect(t, "stunned", under.Stunned, true)
	expect(t, "damage outside", missingHP(outside), 0)
	expect(t, "damage to the hero under it", g.heroMissingHP(0), 0)
	expect(t, "credit", g.Heroes[1].TotalDamage(), int64(missingHP(under)))
	expect(t, "pews lit", len(g.hazardsOf("pew-fire")), 1)

	g.wait(row.Rearm - 1)
	expect(t, "drops before it is back", g.eventCount(world.TrapReleased), 1)
	g.wait(2)
	expect(t, "drops once it is back", g.eventCount(world.TrapReleased), 2)
}

func TestAChandelierStunsAnEliteBrieflyAndABossNotAtAll(t *testing.T) {
	g := newCathedralRun(t, 1, map[int]string{8: "........C...w..."})
	g.disableAttacks("hollow-king")
	boss, e := g.summonBoss("hollow-king"), g.spawnElite(60, 24, "commanding")
	g.Heroes[0].Pos = middleOf(4, 0)
	g.stepUntil(world.TrapLanded)
	expect(t, "the boss is hurt, and stunned", [2]bool{missingHP(boss) > 0, boss.Stunned}, [2]bool{true, false})
	expect(t, "the elite's stun", e.Statuses().Get(data.Stunned).Remaining, g.TileAt(terrain.Cell{}).Trap.Stun.Mul(g.Rules.Elites.StunShare))
}

func TestFireWarnsRunsAlongThePewsHurtsBothSidesAndGoesOut(t *testing.T) {
	g := newCathedralRun(t, 1, map[int]string{6: "....========....", 13: "....=..........."})
	fire := g.attackRow("pew-fire")
	g.Heroes[0].Pos = middleOf(-4, -1)
	atFarEnd := g.dummy(3*48+24, -30)
	enemy.Ignite(g.World, middleOf(-4, -2), one)
	g.wait(fire.Windup)
	expect(t, "fires during the warning", len(g.Hazards), 1)
	expect(t, "damage during the warning", g.heroMissingHP(0), 0)
	g.send()
	expect(t, "damage beside the pew", g.heroMissingHP(0), fire.Damage)
	expect(t, "damage at the far end, so far", missingHP(atFarEnd), 0)

	g.wait(8*fire.Windup + fire.Duration)
	expect(t, "the far end burned", missingHP(atFarEnd) > 0, true)
	expect(t, "pews lit: each of the row once, and not the lone one", g.eventCount(world.EnemyWindupStarted), 7)
	expect(t, "fires left", len(g.Hazards), 0)
	expect(t, "the pew is still solid", g.isInSolidTile(middleOf(-4, -2)), true)
}

func TestFireStaysWithinItsLimitAmongEndlessPews(t *testing.T) {
	rows := map[int]string{}
	for y := 1; y < terrain.ChunkSize-1; y += 2 {
		rows[y] = ".==============."
	}
	g, most := newCathedralRun(t, 1, rows), 0
	enemy.Ignite(g.World, middleOf(0, 1), one)
	for range 10 * second {
		g.send()
		most = max(most, len(g.Hazards))
	}
	expect(t, "the most fires", most, enemy.MaxFires)
}

func TestEmbersFallNearTheHeroAndLightThePews(t *testing.T) {
	g := newCathedralRun(t, 1, map[int]string{5: ".==============.", 11: ".==============."})
	builtIn := data.BuiltIn()
	g.Stage().Embers.Interval = builtIn.Maps[must(builtIn.FindMap("cathedral"))].Embers.Interval
	g.stepUntilAttack(world.EnemyWindupStarted, "falling-ember")
	ember := g.Hazards[0].Pos
	expect(t, "it is in view", g.IsInView(&g.Heroes[0], ember, 0), true)
	g.stepUntilAttack(world.EnemyWindupStarted, "pew-fire")
	expect(t, "the pew that it lit", g.hazardsOf("pew-fire")[0].Pos, ember)
}

func TestEveryWinchOfTheCathedralHasAChandelierAndEveryChandelierAWinch(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Map = must(g.Rules.FindMap("cathedral"))
	var traps, worked []terrain.Cell
	const from, size = -8, 6 * terrain.ChunkSize
	for i := range int32(size * size) {
		cell := terrain.Cell{X: from + i%size, Y: from + i/size}
		if g.TileAt(cell).Trap.Radius > 0 {
			traps = append(traps, cell)
		}
		if g.TileAt(cell).IsLever {
			trap, _ := g.TrapOfLever(cell)
			worked = append(worked, trap)
		}
	}
	slices.SortFunc(worked, func(a, b terrain.Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	expect(t, "some chandeliers, with a winch each", len(traps) > 0 && slices.Equal(traps, worked), true)
}
