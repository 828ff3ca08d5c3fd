package cli

import (
	"context"
	"io"
	"strconv"
	"strings"
	"testing"

	"altair/data"
)

const playerFields = "name seat class state hp max_hp level coins x y"

func TestSimReportsEachRunInTheOrderOfItsSeeds(t *testing.T) {
	runs := mustSucceed(t, "sim --json --runs 5 --seed 7 --until 0:20").lines(t, "run")
	if len(runs) != 5 {
		t.Fatalf("%d runs, want 5", len(runs))
	}
	for i, run := range runs {
		run.wantFields(t, "event seed outcome clock_s ticks kills peak_enemies checksum players bosses damage evolved")
		run.want(t, "seed", strconv.Itoa(7+i), "outcome", `"stopped"`, "clock_s", "20", "bosses", "[]")
	}
	alone := mustSucceed(t, "sim --json --seed 9 --until 0:20").lastLine(t, "run")
	alone.want(t, "checksum", string(runs[2]["checksum"]))
}

func TestSimAssignsClassesAndUpgradesRoundRobin(t *testing.T) {
	run := mustSucceed(t, "sim --json --players 4 --class ranger,knight --meta none,none,full --until 0:01").lastLine(t, "run")
	run.want(t, "seed", "1")
	players := run.list(t, "players")
	players[0].wantFields(t, playerFields)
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
