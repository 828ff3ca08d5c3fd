package game_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/bot"
	"altair/game/internal/director"
	"altair/game/world"
)

// newStageRun is a run of one expert bot, who cannot be hurt.
func newStageRun(rules *data.Rules, mode data.ModeID, stage data.MapID, seed uint64, start fixed.Ticks) *bot.Simulation {
	settings := world.DefaultSettings(rules, mode)
	settings.Map, settings.Seed, settings.StartAt, settings.Invulnerable = stage, seed, start, true
	return must(bot.NewSimulation(rules, settings, bot.Player{}))
}

func forEachStage(t *testing.T, test func(*testing.T, data.MapID)) {
	t.Helper()
	for _, stage := range data.BuiltIn().Stages() {
		t.Run(data.BuiltIn().Maps[stage].Key, func(t *testing.T) { test(t, stage) })
	}
}

// kindsSentAt is the keys of the enemies that the director picks at a time.
func kindsSentAt(w *world.World, clock fixed.Ticks) map[string]int {
	w.Run.Clock = clock
	picks := map[string]int{}
	for i := range world.ID(2000) {
		if kind, available := director.ChooseEnemyKind(w, new(w.RNG(world.ForPackKind, i))); available {
			picks[w.Rules.Enemies[kind].Key]++
		}
	}
	return picks
}

func TestKindsComeAndGoWithTheWavesAndTheFeaturedOneGetsItsShare(t *testing.T) {
	w := newLobby(t, 1, edit("stages/moor.toml", `waves = [
		{ from = 0, until = "18:00", enemies = ["shambler", "bat", "ghost"] },
		{ from = "18:00", until = "20:00", enemies = ["shambler"], featured = ["lich"] }]`),
		edit("enemies.toml", "ghost.from = 0\nlich.cost = 1\nlich.weight = 1\nshambler.weight = 1000")).World
	expect(t, "ghosts, whose time the mod made earlier", kindsSentAt(w, second)["ghost"] > 0, true)
	expect(t, "bats before their time", kindsSentAt(w, second)["bat"], 0)
	expect(t, "werewolves, whom no wave names", kindsSentAt(w, 7*minute)["werewolf"] > 0, true)
	late := kindsSentAt(w, 19*minute)
	expect(t, "ghosts and bats after their wave", late["ghost"]+late["bat"], 0)
	share := w.Rules.Director.Waves.FeaturedShare
	expectBetween(t, "the featured liches' share", one.MulDiv(int32(late["lich"]), 2000), share-one/20, share+one/10)
}

func TestAModsEnemyAndBossThatNameNoStageJoinOnlyTheMoor(t *testing.T) {
	rules := rulesWith([]data.File{
		edit("enemies.toml", "mod-rat = { hp = 1, radius = 9, cost = 1, weight = 500 }"),
		edit("bosses.toml", "mod-boss = { hp = 1, radius = 9, from = '2:00', phases = [{ speed = 1 }] }\nhollow-king.from = '4:00'"),
	})
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		w := newStageRun(rules, 0, stage, 1, 0).World
		isMoor, bosses := w.Stage().Key == "moor", slices.Collect(w.PlannedBosses())
		expect(t, "the rat comes", kindsSentAt(w, 15*minute)["mod-rat"] > 0, isMoor)
		expect(t, "the boss comes", rules.Enemies[bosses[0].Kind].Key == "mod-boss", isMoor)
		expect(t, "the King comes at his new time", bosses[1].At == 4*minute, isMoor)
	})
}

func TestALullCutsTheBudget(t *testing.T) {
	sentIn := func(from fixed.Ticks) (count int) {
		g := newHorde(t, 1, from, edit("director.toml", "budget = [20, 0, 0]\nwaves.lull_rate = 0.25"),
			edit("stages/moor.toml", `waves = [{ until = 50, enemies = ["shambler"], lull = 10 }, { from = 50, until = "20:00", enemies = ["bat"] }]`))
		g.forEachSpawn(9*second, func(*world.Enemy) { count++ })
		return count
	}
	expectBetween(t, "before the lull", sentIn(30*second), 170, 180)
	expectBetween(t, "in the lull", sentIn(40*second), 40, 45)
}

func TestTheSeedDrawsEachCandidateForABossSlot(t *testing.T) {
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		w, drawn := newStageRun(data.BuiltIn(), 0, stage, 0, 0).World, map[data.EnemyID]bool{}
		for w.Run.Seed = range 20 {
			for boss := range w.PlannedBosses() {
				drawn[boss.Kind] = true
			}
		}
		for _, slot := range w.Stage().BossSchedule() {
			for _, kind := range slot.Candidates {
				expect(t, w.Rules.Enemies[kind].Key+" was drawn", drawn[kind], true)
			}
		}
	})
}

func TestTheLastFightKeepsTheHeroAndTheBossInsideAClearFence(t *testing.T) {
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		g := &fixture{World: newStageRun(data.BuiltIn(), 0, stage, 1, 20*minute).World, t: t}
		id := g.stepUntil(world.BossArrived).Subject
		h, area := &g.Heroes[0], g.Run.Fence.Area
		h.AutoWeapons = [len(h.AutoWeapons)]world.WeaponState{}
		g.walk(0, 1, 1)
		for range 6 * second {
			if g.send(); !area.Contains(terrain.CellOf(h.Pos)) || !g.IsInView(h, g.Enemy(id).Pos, 0) {
				t.Fatalf("the hero is at %v, the boss at %v, and the fence round %v", h.Pos, g.Enemy(id).Pos, area)
			}
		}
		expect(t, "the fence is free of terrain", g.MoveBody(area.Min.Center(), at(900, 0)), area.Min.Center().Add(at(900, 0)))
		g.killAndDropLoot(g.Enemy(id))
		expect(t, "the fence is up after the fight", g.Run.Fence.IsUp(), false)
	})
}

func TestHordeFillsEveryStageWithItsSwarm(t *testing.T) {
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		sim := newStageRun(data.BuiltIn(), must(data.BuiltIn().FindMode("horde")), stage, 1, 12*minute)
		for range 2 * second {
			sim.Step()
		}
		w := sim.World
		expectBetween(t, "the swarm", world.Count(w.Enemies, func(e *world.Enemy) bool { return w.IsSwarmKind(e.Kind) }), 200, 1500)
	})
}

func TestTheManualsFifthStagePlaysToAVictory(t *testing.T) {
	var files []data.File
	page := string(must(os.ReadFile("../docs/mod/stages.md")))
	for _, example := range regexp.MustCompile("(?s)`mine/([a-z/.]+)`[^`]*```toml\n(.*?)```").FindAllStringSubmatch(page, -1) {
		files = append(files, edit(example[1], example[2]))
	}
	rules := rulesWith(files)
	orchard := must(rules.FindMap("orchard"))
	sim := newStageRun(rules, 0, orchard, 1, 3*minute+29*second)
	w := sim.World
	for range 2 * second {
		sim.Step()
	}
	isMarchingPicker := func(e *world.Enemy) bool { return w.KindOf(e).Key == "picker" && e.March.Ticks > 0 }
	expectBetween(t, "pickers in the wall", world.Count(w.Enemies, isMarchingPicker), 12, 24)
	expect(t, "it has trees", w.TileAt(terrain.Cell{X: -1, Y: -4}).Solid || w.TileAt(terrain.Cell{X: 0, Y: -4}).Solid ||
		w.TileAt(terrain.Cell{X: -1, Y: 3}).Solid || w.TileAt(terrain.Cell{X: 0, Y: 3}).Solid, true)

	sim = newStageRun(rules, 0, orchard, 1, 20*minute-5*second)
	for sim.World.InRun() {
		sim.Step()
	}
	expect(t, "the last boss", rules.Enemies[sim.World.Run.BossFights[0].Kind].Key, "the-reaper")
	expect(t, "the outcome", sim.World.Run.Outcome, world.Victory)
}

func TestAStagesGrowthAddsToTheHordesHPAndDamage(t *testing.T) {
	measure := func(growth string) (hp, damage fixed.Num) {
		g := newRun(t, 1, steadyDamage, edit("stages/moor.toml", "growth = "+growth))
		g.Run.Clock = 10 * minute
		hp = g.spawn("shambler", 0, 0).MaxHP
		g.send()
		return hp, g.heroMissingHP(0)
	}
	hp, damage := measure("{ hp = [0, 0, 0], damage = [0, 0, 0] }")
	moreHP, moreDamage := measure("{ hp = [0, 0.1, 0], damage = [2, 0, 0] }")
	expect(t, "HP", moreHP, 2*hp)
	expect(t, "damage", moreDamage, 3*damage)
}
