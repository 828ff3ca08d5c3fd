package game_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"altair/data"
	"altair/game/bot"
	"altair/game/world"
)

// extremeRules all pass validation, but would stall or overflow a run without the limits in the game code.
var extremeRules = map[string][]data.File{
	"every hit of a storm triggers a storm": {
		edit("effects.toml", "storm = { behaviour = 'smite', count = 200, chains = 200, targets = 200, reach = 9000, radius = 9000 }"),
		edit("weapons.toml", "broad-sword = { behaviour = 'smite', damage = 0, cooldown = 0, count = 200, chains = 200, targets = 200, "+
			"reach = 9000, radius = 9000, on_hit = 'storm' }"),
	},
	"shots that summon shots": {
		edit("attacks.toml", "breed = { behaviour = 'summon', free = true, windup = 0.017, count = 200, summons = ['mote', 'shambler'] }"),
		edit("enemies.toml", "shambler = { attacks = ['breed'], radius = 9000 }\nmote = { role = 'prop', hp = 1, radius = 1 }"),
		edit("multiplayer/scaling.toml", "max_enemies = [100000]"),
	},
	"stats under nothing": {
		edit("hero.toml", "least = { max_hp = 0, cooldown = 0 }"),
		edit("classes.toml", "knight.bonus = { max_hp = -100000, area = -9, duration = -9, growth = -9, cooldown = -9, armor = -100000 }"),
	},
	"stats past all": {
		edit("hero.toml", "most = { area = 0, might = 0, speed = 0 }\nbase = { area = 100000, duration = 100000, speed = 100000, speed_factor = 100000 }"),
		edit("weapons.toml", "broad-sword = { behaviour = 'nova', radius = 100000, reach = 100000, speed = 100000 }"),
	},
	"a boomerang that never gets there": {
		edit("weapons.toml", "broad-sword = { behaviour = 'boomerang', count = 1, reach = 100000, speed = 0.01 }"),
	},
	"every trigger of a full build on every hit": {
		edit("statuses.toml", "glow = { stacks = 200, bonus = { might = 100000, area = 100000 }, scale = { speed = 100000, armor = -100000 } }"),
		edit("relics.toml", eachOf(data.RelicSlots, "\n", "busy-%d = { triggers = ["+eachOf(8, ", ",
			"{ on = 'hit', do = { gain = 'glow', amount = 1%d, lose = 'glow', to = 'party', radius = 9000, drop = 'chest', xp = 100000 } }")+"] }")),
		edit("classes.toml", "knight.kit.perks = ["+eachOf(data.RelicSlots, ", ", "'busy-%d'")+"]"),
		edit("weapons.toml", "broad-sword = { behaviour = 'smite', damage = 0, cooldown = 0, count = 200, targets = 200, reach = 9000, radius = 9000 }"),
	},
	"a start off the map": {edit("hero.toml", "start_radius = 100000"), edit("maps.toml", "moor.edge = 500")},
}

// eachOf joins copies of a text, with their numbers in place of %d.
func eachOf(count int, separator, text string) string {
	copies := make([]string, count)
	for i := range copies {
		copies[i] = strings.ReplaceAll(text, "%d", strconv.Itoa(i))
	}
	return strings.Join(copies, separator)
}

func newFullHordeSimulation(t *testing.T, rules *data.Rules, party ...bot.Player) *bot.Simulation {
	t.Helper()
	settings := world.DefaultSettings(rules, 0)
	settings.Invulnerable = true
	m, err := bot.NewSimulation(rules, settings, party...)
	if err != nil {
		t.Fatal(err)
	}
	m.FillHorde(300)
	return m
}

func TestExtremeRulesNeitherStallNorOverflow(t *testing.T) {
	for name, edits := range extremeRules {
		t.Run(name, func(t *testing.T) {
			playCheckingOverflow(t, newFullHordeSimulation(t, rulesWith(edits), bot.Player{}, bot.Player{}), 2*second)
		})
	}
}

func TestATickThatRunsOutOfWorkIsTheSameInACopy(t *testing.T) {
	m := newFullHordeSimulation(t, rulesWith(extremeRules["every hit of a storm triggers a storm"]), bot.Player{})
	m.Step()
	twin := &bot.Simulation{World: m.World.Clone(), Bots: slices.Clone(m.Bots)}
	m.Step()
	twin.Step()
	expect(t, "the work is spent", m.World.WorkSpent() >= world.MaxWorkPerTick, true)
	expect(t, "the difference", m.World.Diff(&twin.World.State), "")
}

func TestTheBuiltInRulesStayFarBelowTheWorkLimit(t *testing.T) {
	for first := 0; first < len(data.BuiltIn().Classes); first += 4 {
		m := newBotParty(19*minute, classesFrom(first, 4)...)
		equipFullBuilds(m.World, first)
		m.World.Run.Invulnerable = true
		m.FillHorde(550)
		busiest := playCheckingOverflow(t, m, 10*second)
		t.Log("the busiest tick took", busiest)
		expect(t, "it is under a tenth of the limit", busiest < world.MaxWorkPerTick/10, true)
	}
}

func TestTotalsStopShortOfWrapping(t *testing.T) {
	var coins int32
	for range 30_000 {
		world.AddClamped(&coins, 100_000)
	}
	expect(t, "the total", coins, 100_000_000)
}

func TestTheManualsEnemyAndWeaponWorkInARun(t *testing.T) {
	files := manualExamples(t, "rules.md")
	expect(t, "examples", len(files), 3)
	rules := rulesWith(files)
	m, err := bot.NewSimulation(rules, world.DefaultSettings(rules, 0), bot.Player{})
	if err != nil {
		t.Fatal(err)
	}
	chilledRat := func(e world.Enemy) bool { return rules.Enemies[e.Kind].Key == "dire-rat" && e.Slow > 0 }
	for !slices.ContainsFunc(m.World.Enemies, chilledRat) {
		if m.Step(); !m.World.InRun() || m.World.Run.Clock > 2*minute {
			t.Fatal("the frost fan chilled no dire rat")
		}
	}
}
