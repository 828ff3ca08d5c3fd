package data_test

import (
	"strings"
	"testing"

	"altair/data"
)

func mapFile(rows ...string) string {
	return "[pit]\nweapons = ['sword']\ngrid = ['" + strings.Join(rows, "', '") + "']"
}

func TestABadGameTypeOrMapIsRefusedWithItsLocationAndCause(t *testing.T) {
	const slayer, arena = "modes/team-slayer.toml", "modes/arena.toml"
	for _, bad := range []struct{ name, text, want string }{
		{"maps.toml", mapFile("1234567."), ":3: pit.grid: has too few starts: it needs 1 to 8, and lacks 8"},
		{"maps.toml", mapFile("123456788"), ":3: pit.grid: has start 8 more than once"},
		{"maps.toml", mapFile("1234567#8"), ":3: pit.grid: start 8 is inside a wall"},
		{"maps.toml", mapFile("12345678#.."), ":3: pit.grid: row 1, column 10 cannot be reached"},
		{"maps.toml", mapFile("12345678b"), ":2: pit.weapons: must name a weapon for each letter"},
		{"maps.toml", strings.Replace(mapFile("12345678"), "sword", "dash", 1), ":2: pit.weapons: dash has no ammo"},
		{slayer, "time_limit = 0", ":1: time_limit: must be more than 0, or a match has no way to end"},
		{slayer, "score_limit = 5\nscoring = { kill = 0, self_kill = -1 }", ":1: score_limit: cannot be reached"},
		{slayer, "map = 'moor'", ":1: map: needs walls and starts, which moor does not have"},
		{"modes/survival.toml", "map = 'crypt'", ":1: map: needs open land, which crypt does not have"},
		{slayer, "team_size = 3", ":1: team_size: seats only 6, and max_players is 8"},
		{slayer, "min_players = 1", ":1: min_players: must be at least 2"},
		{arena, "min_players = 9", ":1: min_players: is more than max_players"},
		{slayer, "loadout.arms = ['dash']", ":1: loadout.arms: needs a dash and a shot"},
		{slayer, "friendly_fire = 'heel'", `:1: friendly_fire: unknown choice "heel" (did you mean heal?)`},
		{slayer, "goal = 'survive'", `:1: goal: must be "score"`},
		{arena, "spawning = 'none'\ngoal = 'waves'", ":2: goal: needs spawning"},
		{"modes/crystal.toml", "enemy_ai = 'siege'\ngoal = 'survive'", `:1: enemy_ai: needs goal = "waves"`},
		{arena, "score_limit = 5\ngoal = 'survive'", ":1: score_limit: cannot be reached"},
		{arena, "waves.list = []", ":1: waves.list: needs a wave"},
		{arena, "waves.list = [{ enemies = ['hollow-king'], count = 1, hp = 1 }]", ":1: waves.list[1].enemies: hollow-king is not a horde enemy"},
		{"modes/crystal.toml", "waves.crystal_hp = 0", ":1: waves.crystal_hp: must be more than 0"},
	} {
		faults := loadFaults(t, data.File{Name: bad.name, Text: bad.text})
		if want := bad.name + bad.want; len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), want) {
			t.Errorf("got %v, want only %s", []data.Fault(faults), want)
		}
	}
}

func TestFeaturesThatAFileOmitsFollowFromItsTeamsAndSpawner(t *testing.T) {
	const waves = "map = 'cloister'\nwaves.crystal_hp = 1\nwaves.list = [{ enemies = ['bat'], count = 1, hp = 1 }]\n"
	const versus = "teams = 2\nmin_players = 2\nmap = 'crypt'\nloadout.arms = ['dash', 'shot']\n"
	const newType = "max_players = 4\ntime_limit = 60\n"
	featuresOf := func(rules *data.Rules, key string) data.Features {
		id, err := rules.FindMode(key)
		if err != nil {
			t.Fatal(err)
		}
		return rules.Modes[id].Features
	}
	for _, c := range []struct{ mode, text, like string }{
		{"survival", "time_limit = 60", "survival"},
		{"survival", waves + "spawning = 'patrols'", "arena"},
		{"survival", versus + "spawning = 'none'", "slayer"},
		{"crystal", "spawning = 'patrols'", "arena"},
		{"arena", "spawning = 'director'\nmap = 'moor'", "survival"},
		{"mine", newType + "teams = 1\nmap = 'crypt'", "survival"},
		{"mine", newType + waves + "teams = 1\nspawning = 'siege'", "crystal"},
		{"mine", newType + versus, "slayer"},
	} {
		rules, err := data.Load([]data.File{{Name: "modes/" + c.mode + ".toml", Text: c.text}})
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		if got, want := featuresOf(rules, c.mode), featuresOf(data.BuiltIn(), c.like); got != want {
			t.Errorf("%s with %q has %+v, want %+v", c.mode, c.text, got, want)
		}
	}

	rules, err := data.Load([]data.File{{Name: "modes/crystal.toml", Text: "spawning = 'patrols'\nenemy_ai = 'chase'\ntiers = false"}})
	if err != nil {
		t.Fatal(err)
	}
	if got := featuresOf(rules, "crystal"); got.EnemyAI != data.ChaseAI || got.Tiers || got.Goal != data.ClearWaves {
		t.Errorf("the features that a file gives became %+v", got)
	}
}

func TestCoOpTypesSeatFourByDefaultAndUpToEight(t *testing.T) {
	for _, mode := range data.BuiltIn().Modes {
		want := uint8(4)
		if mode.HasOpponents() {
			want = data.MaxSeats
		}
		if mode.DefaultSeats() != want || mode.MaxPlayers != data.MaxSeats {
			t.Errorf("%s seats %d by default and %d at most", mode.Key, mode.DefaultSeats(), mode.MaxPlayers)
		}
	}
}

func TestAnEditKeepsItsSeats(t *testing.T) {
	for text, want := range map[string][2]uint8{
		"time_limit = 60":                      {4, 8},
		"max_players = 2":                      {2, 2},
		"max_players = 4":                      {4, 4},
		"max_players = 6":                      {6, 6},
		"team_size = 4":                        {4, 4},
		"min_players = 5":                      {5, 8},
		"default_players = 6":                  {6, 8},
		"max_players = 6\ndefault_players = 3": {3, 6},
	} {
		rules, err := data.Load([]data.File{{Name: "modes/survival.toml", Text: text}})
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got := [2]uint8{rules.Modes[0].DefaultSeats(), rules.Modes[0].MaxPlayers}; got != want {
			t.Errorf("%q: the default and the limit are %v, want %v", text, got, want)
		}
	}
}
