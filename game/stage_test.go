package game_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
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

func TestAnOlderModsTimesAndWeightsStillDecideWhoComesOnTheMoor(t *testing.T) {
	w := newLobby(t, 1, edit("enemies.toml", "cultist.from = '19:30'")).World
	expect(t, "cultists before their new time", kindsSentAt(w, 19*minute)["cultist"], 0)
	expect(t, "cultists after it, though no wave names them", kindsSentAt(w, 19*minute+40*second)["cultist"] > 0, true)

	var onlyWitches strings.Builder
	for _, kind := range data.BuiltIn().Enemies {
		if kind.Weight > 0 && len(kind.Stages) == 0 && kind.Key != "witch" {
			fmt.Fprintf(&onlyWitches, "%s.weight = 0\n", kind.Key)
		}
	}
	w = newLobby(t, 1, edit("enemies.toml", onlyWitches.String())).World
	for clock := 9 * minute; clock < 20*minute; clock += minute {
		expect(t, "witches, when they are all that is left", kindsSentAt(w, clock)["witch"] > 0, true)
	}
}

func TestAFormationWaitsForItsEnemysOwnTime(t *testing.T) {
	for from, want := range map[string]int{"0": 1, "5": 0} {
		g := newHorde(t, 1, 0, edit("enemies.toml", "bat.from = "+from), edit("stages/moor.toml",
			`waves = [{ until = "20:00", enemies = ["shambler"], formations = [{ shape = "ring", enemy = "bat", size = 9, after = 1 }] }]`))
		g.wait(2 * second)
		expect(t, "formations of bats that come from "+from, g.eventCount(world.FormationSpawned), want)
	}
}

func TestNoBuiltInFormationComesBeforeItsEnemysTime(t *testing.T) {
	rules := data.BuiltIn()
	forEachStage(t, func(t *testing.T, id data.MapID) {
		for _, wave := range rules.Maps[id].Waves {
			for _, formation := range wave.Formations {
				if kind := &rules.Enemies[formation.Enemy.ID]; rules.Maps[id].HasInRoster(kind) && kind.FirstSpawnTime > wave.From+formation.After {
					t.Errorf("the formation of %s in %s would be left out", kind.Key, wave.Name)
				}
			}
		}
	})
}

func TestALastBossThatAModHasMovedBeforeAnotherRaisesNoFence(t *testing.T) {
	g := newHorde(t, 1, 0, edit("bosses.toml", "terminus.from = 4"))
	g.stepUntil(world.BossArrived)
	expect(t, "the fence is up", g.Run.Fence.IsUp(), false)
}

func TestTheFenceTakesInAFarHeroADownedOneAndANewcomerInDoubleTime(t *testing.T) {
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		g := newHorde(t, 3, 20*minute-4*second)
		g.Run.Map, g.Run.DoubleTime, g.Run.Invulnerable = stage, true, false
		g.Seats[1].Machine = g.Seats[0].Machine
		g.Heroes[2].Pos = g.NearestFreePos(at(6000, 0))
		g.downHero(2)
		g.Run.Invulnerable = true
		g.stepUntil(world.BossArrived)
		g.Run.DropIn = world.DropInAnyTime
		g.join(player(3))
		g.walk(0, -1, 0)
		g.walk(1, 1, 0)
		expect(t, "heroes on the map", g.SeatsOnMap(), 0b1111)
		for range 2 * second {
			g.send()
			for id := range g.SeatsOnMap().All() {
				if h := &g.Heroes[id]; !g.Run.Fence.Area.Contains(terrain.CellOf(h.Pos)) || !g.IsInView(h, h.Pos, 0) {
					t.Fatalf("hero %d is at %v, and the fence round %v", id, h.Pos, g.Run.Fence.Area)
				}
			}
		}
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
