package data_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
)

const oneWave = "last_boss = 'terminus'\nwaves = [{ from = 0, until = '20:00', enemies = ['bat'] }]\n"

// chunkFile is a stage with one chunk, whose first rows are given. The rest are open.
func chunkFile(rows ...string) string {
	rows = append(rows, slices.Repeat([]string{strings.Repeat(".", 16)}, 16-len(rows))...)
	return oneWave + fmt.Sprintf("[terrain]\ntiles = [{ char = '.' }, { char = '#', solid = true }]\nchunks = [{ grid = ['%s'] }]",
		strings.Join(rows, "', '"))
}

func TestABadStageIsRefusedWithItsFileKeyAndCause(t *testing.T) {
	for fault, c := range map[string]struct{ text, want string }{
		"unknown enemy": {"last_boss = 'terminus'\n[[waves]]\nuntil = '20:00'\nenemies = ['batt']",
			`:2: waves[1].enemies[1]: unknown enemy "batt" (did you mean bat?)`},
		"gap": {"last_boss = 'terminus'\n[[waves]]\nuntil = 60\nenemies = ['bat']\n[[waves]]\nfrom = 90\nuntil = '20:00'\nenemies = ['bat']",
			":5: waves[2].from: leaves a gap in the timeline, from 1:00 to 1:30"},
		"gap at the start": {strings.Replace(oneWave, "from = 0", "from = 5", 1), ":2: waves[1].from: leaves a gap in the timeline, from 0:00 to 0:05"},
		"gap at the end": {strings.Replace(oneWave, "20:00", "19:00", 1),
			":2: waves[1].until: leaves a gap in the timeline, from 19:00 to the last boss at 20:00"},
		"no waves":               {"last_boss = 'terminus'", ": waves: the timeline is empty"},
		"no last boss":           {strings.Replace(oneWave, "last_boss = 'terminus'", "", 1), ": last_boss: must be given: a stage needs a last boss"},
		"last boss is no boss":   {strings.Replace(oneWave, "terminus", "bat", 1), ":1: last_boss: bat is not a boss"},
		"last boss is early":     {oneWave + "bosses = [{ at = '21:00' }]", ":1: last_boss: comes at 20:00, and another boss comes later"},
		"boss in a wave":         {strings.Replace(oneWave, "bat", "malachar", 1), ":2: waves[1].enemies: malachar is not a horde enemy"},
		"enemy that never comes": {strings.Replace(oneWave, "bat", "grave-beetle", 1), ":2: waves[1].enemies: has no enemy with a weight"},
		"unlocks itself":         {oneWave + "unlock = { stage = 'x', alive_at = 60 }", ":3: unlock.stage: can never be met"},
		"short row":              {chunkFile("..."), ":5: terrain.chunks[1].grid: row 1 needs 16 ASCII characters, and has 3"},
		"unknown char":           {chunkFile("...?............"), `:5: terrain.chunks[1].grid: row 1, column 4: no tile has the char "?"`},
		"closed room":            {chunkFile("....#.#.........", ".....#.........."), ":5: terrain.chunks[1].grid: row 1, column 6 cannot be reached"},
		"doors that miss":        {chunkFile(".###############"), ":5: terrain.chunks[1].grid: has no opening that meets one of chunks[1]"},
		"empty group":            {chunkFile() + "\nlayout = ['ab']", `:6: terrain.layout: no chunk is in group "b"`},
		"open outside":           {chunkFile() + "\noutside = '.'", ":6: terrain.outside: must be the char of a solid tile"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			if _, err := data.Load([]data.File{{Name: "stages/x.toml", Text: c.text}}); err == nil || !strings.HasPrefix(err.Error(), "stages/x.toml"+c.want) {
				t.Errorf("got %v, want stages/x.toml%s", err, c.want)
			}
		})
	}
}

func TestAnEditMayNotLeaveABuiltInStageWithoutWavesOrALastBoss(t *testing.T) {
	for file, want := range map[data.File]string{
		{Name: "stages/fen.toml", Text: "waves = []"}:                       "stages/fen.toml:1: waves: the timeline is empty",
		{Name: "stages/fen.bosses.toml", Text: "lantern-below.phases = []"}: "stages/fen.toml: last_boss: lantern-below is not a boss",
		{Name: "director.toml", Text: "bosses.fence = [20, 1]"}:             "director.toml:1: bosses.fence: must be at least 6 tiles",
	} {
		if _, err := data.Load([]data.File{file}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnOlderModsRowsSurviveTheStagesThatTookTheirKeys(t *testing.T) {
	rules, err := data.Load([]data.File{
		{Name: "enemies.toml", Text: "yeti = { hp = 1, radius = 9, cost = 1, weight = 5, attacks = ['avalanche'] }\ngem-thief = { hp = 2, radius = 9 }"},
		{Name: "attacks.toml", Text: "avalanche = { behaviour = 'blast', windup = 1 }"},
		{Name: "bosses.toml", Text: "frostfang = { hp = 3, radius = 9, from = '2:00', phases = [{ speed = 1 }] }"},
		{Name: "maps.toml", Text: "fen = { name = 'Mine', edge = 900 }\ncathedral.grid = ['##########', '#12345678#', '##########']"},
	})
	if err != nil {
		t.Fatal(err)
	}
	enemy := func(key string) *data.Enemy { id, _ := rules.FindEnemy(key); return &rules.Enemies[id] }
	stage := func(key string) *data.Map { id, _ := rules.FindMap(key); return &rules.Maps[id] }
	for claim, holds := range map[string]bool{
		"the mod's yeti is the Moor's, and is calm": stage("moor").HasInRoster(enemy("yeti")) && enemy("yeti").Enrage == data.Enrage{},
		"it has the mod's attack":                   rules.Attacks[enemy("yeti").Attacks[0].ID].Behaviour == data.Blast,
		"the mod's thief is of the horde":           enemy("gem-thief").IsHorde(),
		"the pass keeps its own yeti":               stage("pass").HasInRoster(enemy("built-in-yeti")),
		"the pass keeps its last boss":              rules.Enemies[stage("pass").LastBoss.ID].Flies,
		"the mod's open map is plain, and open":     stage("fen").Terrain.Parsed() == nil && stage("fen").Unlock.Stage.Key == "",
		"the built-in fen keeps its roster":         stage("built-in-fen").HasInRoster(enemy("snapjaw")),
		"the mod's cathedral is walled":             !stage("cathedral").IsStage(),
	} {
		if !holds {
			t.Errorf("it is not true that %s", claim)
		}
	}
}

// A built-in row or stage may name any of these, and must not be blamed for what a mod has made of it.
func TestAnOlderModMayChangeWhatKindOfEnemyARowIs(t *testing.T) {
	for _, text := range []string{
		"banshee = { weight = 0, role = 'prop' }",
		"banshee = { weight = 0, phases = [{ speed = 1 }] }\nwitch.weight = 0\nghost.weight = 0",
		"hollow-king.from = '30:00'\nmalachar.wards = []\nterminus.from = '1:00'",
		"terminus.phases = []\nhollow-king.phases = []\ncrimson-countess.phases = []",
	} {
		if _, err := data.Load([]data.File{{Name: "enemies.toml", Text: text}}); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestEachBuiltInStageHasThemedWavesAndFourBosses(t *testing.T) {
	rules := data.BuiltIn()
	for _, id := range rules.Stages() {
		stage := &rules.Maps[id]
		for _, wave := range stage.Waves {
			if length := wave.Until - wave.From; wave.Name == "" || length < fixed.Minute || length > 90*fixed.Second {
				t.Errorf("%s: the wave at %v has no name, or lasts %v", stage.Key, wave.From, length)
			}
		}
		var times []fixed.Ticks
		for _, boss := range stage.BossSchedule() {
			times = append(times, boss.At)
			for _, kind := range boss.Candidates {
				if row := &rules.Enemies[kind]; row.FirstSpawnTime != boss.At {
					t.Errorf("%s: %s may come at %v, and is made for %v", stage.Key, row.Key, boss.At, row.FirstSpawnTime)
				}
			}
		}
		if want := []fixed.Ticks{5 * fixed.Minute, 10 * fixed.Minute, 15 * fixed.Minute, 20 * fixed.Minute}; !slices.Equal(times, want) {
			t.Errorf("%s: its bosses come at %v", stage.Key, times)
		}
	}
}
