package cli

import (
	"context"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"altair/data"
)

const playerFields = "name seat class state hp max_hp level coins x y"

const runPlayerFields = playerFields + " weapons talents class_cards relics damage levels_at_s evolutions_at_s"

func TestSimReportsEachRunInTheOrderOfItsSeeds(t *testing.T) {
	runs := mustSucceed(t, "sim --json --runs 5 --seed 7 --until 0:20").lines(t, "run")
	if len(runs) != 5 {
		t.Fatalf("%d runs, want 5", len(runs))
	}
	for i, run := range runs {
		run.wantFields(t, "event seed map outcome clock_s ticks kills peak_enemies elites events checksum players bosses damage evolved reactions pairs")
		run.want(t, "seed", strconv.Itoa(7+i), "outcome", `"stopped"`, "clock_s", "20", "bosses", "[]", "pairs", "[]")
	}
	alone := mustSucceed(t, "sim --json --seed 9 --until 0:20").lastLine(t, "run")
	alone.want(t, "checksum", string(runs[2]["checksum"]))
}

func TestSimAssignsClassesAndUpgradesRoundRobin(t *testing.T) {
	run := mustSucceed(t, "sim --json --players 4 --class ranger,knight --meta none,none,full --until 0:01").lastLine(t, "run")
	run.want(t, "seed", "1")
	players := run.list(t, "players")
	players[0].wantFields(t, runPlayerFields)
	players[2].want(t, "seat", "3", "class", `"ranger"`)
	players[3].want(t, "seat", "4", "class", `"knight"`, "max_hp", string(players[1]["max_hp"]))
	if string(players[0]["max_hp"]) == string(players[2]["max_hp"]) {
		t.Error("every upgrade adds no HP")
	}
}

func TestHalfOfTheUpgradesRoundsDown(t *testing.T) {
	rules := &data.Rules{Upgrades: []data.Upgrade{{Costs: make([]int32, 5)}, {Costs: make([]int32, 1)}}}
	if got := upgradeLevels(rules, "half"); got != [data.MaxUpgrades]uint8{2, 0} {
		t.Errorf("got %v", got)
	}
}

func TestSimReportsOutcomesAndBosses(t *testing.T) {
	wiped := mustSucceed(t, "sim --json --still").lastLine(t, "run")
	wiped.want(t, "outcome", `"wiped"`)
	wiped.list(t, "players")[0].want(t, "x", "0", "hp", "0")
	mustSucceed(t, "sim --json --at 19:58 --invulnerable"+noOvertimeFlag(t)).lastLine(t, "run").want(t, "outcome", `"cleared"`, "clock_s", "1200")

	boss := mustSucceed(t, "sim --json --at 4:55 --until 5:02 --invulnerable").lastLine(t, "run").list(t, "bosses")[0]
	boss.wantFields(t, "id fight_s killed")
	boss.want(t, "id", `"hollow-king"`, "fight_s", "2", "killed", "false")
}

func TestSimPrintsATextSummary(t *testing.T) {
	text := mustSucceed(t, "sim --runs 2 --at 4:55 --until 5:10 --invulnerable").stdout
	for _, part := range []string{"seed 1", "seed 2", "Median survival", "0 of 2 (0%)", "Median level", "hollow-king", "broad-sword"} {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestInterruptedMeasurementsExitWith0(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, args := range [][]string{{"sim", "--runs=60000"}, {"bench"}} {
		if status := Main(ctx, args, io.Discard, io.Discard); status != exitOK {
			t.Errorf("%v: status %d", args, status)
		}
	}
}

func TestSimPlaysTheChosenSkill(t *testing.T) {
	checksum := func(flag string) string {
		return mustSucceed(t, "sim --json --until 0:10"+flag).lastLine(t, "run").text(t, "checksum")
	}
	expert, novice, circle := checksum(" --skill expert"), checksum(" --skill novice"), checksum(" --skill circle")
	if checksum("") != expert || expert == novice || expert == circle || novice == circle {
		t.Errorf("checksums: default %s, expert %s, novice %s, circle %s", checksum(""), expert, novice, circle)
	}
	if o := runCLI(t, "sim --skill master"); o.status != 2 || !strings.Contains(o.stderr, "expert, novice, circle") {
		t.Errorf("an unknown skill: status %d and %q", o.status, o.stderr)
	}
}

func TestSimReportsEachPlayersWeaponsLevelUpsAndEvolutions(t *testing.T) {
	mustSucceed(t, "sim --json --until 0:01").lastLine(t, "run").list(t, "players")[0].
		want(t, "weapons", `{"broad-sword":1}`, "levels_at_s", "[]", "evolutions_at_s", "[]", "talents", "[]", "class_cards", "[]", "relics", "[]")

	rules := t.TempDir()
	writeFile(t, rules, "hero.toml", "[levels]\nxp = [1, 0, 0]") // so that weapons evolve in minutes
	var run struct {
		Clock   float64 `json:"clock_s"`
		Evolved map[string]string
		Players []struct {
			Level        int
			Weapons      map[string]int
			LevelsAt     []float64 `json:"levels_at_s"`
			EvolutionsAt []float64 `json:"evolutions_at_s"`
		}
	}
	line := mustSucceed(t, "sim --json --players 2 --invulnerable --until 2:00 --rules "+rules).stdout
	if err := json.Unmarshal([]byte(line), &run); err != nil {
		t.Fatal(err)
	}
	for _, p := range run.Players {
		if len(p.LevelsAt) != p.Level-1 || len(p.EvolutionsAt) == 0 || !slices.IsSorted(p.LevelsAt) {
			t.Fatalf("got %+v", p)
		}
		if p.LevelsAt[0] <= 0 || p.EvolutionsAt[0] <= p.LevelsAt[0] || slices.Max(p.LevelsAt) > run.Clock {
			t.Errorf("the times are not the run's clock: %+v", p)
		}
		evolutions := 0
		for base, evolution := range run.Evolved {
			if p.Weapons[evolution] == 8 && p.Weapons[base] == 0 {
				evolutions++
			}
		}
		if evolutions != len(p.EvolutionsAt) {
			t.Errorf("%d evolved weapons in %+v", evolutions, p)
		}
	}
}
