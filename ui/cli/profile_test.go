package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"altair/ui/internal/save"
)

var veteranProfile = fmt.Sprintf("version = 3\nkey = %q\ncoins = 40\nruns = 3\ntier = 1\nclasses = ['berserker']\n[upgrades]\nmight = 2\n[end]", strings.Repeat("7", 64))

func mustFail(t *testing.T, args, cause string) {
	t.Helper()
	if o := runCLI(t, args); o.status != exitFailure || !strings.Contains(o.stderr, cause) {
		t.Errorf("altair %s: status %d: %s", args, o.status, o.stderr)
	}
}

func TestProfileOfANewPlayerCreatesNothing(t *testing.T) {
	folder := newHome(t)
	mustSucceed(t, "profile --json").lastLine(t, "profile").want(t, "coins", "0", "runs", "0", "upgrades", "{}", "classes", `["knight","arcanist","ranger"]`,
		"maps", `["moor"]`)
	mustFail(t, "profile --player 2", "no player 2")
	mustFail(t, "profile export "+filepath.Join(t.TempDir(), "out"), "nothing to export")
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the folder was made: %v", err)
	}
}

func TestProfileIsShownAndExportedWhileAGameHoldsIt(t *testing.T) {
	folder, file := newHome(t), filepath.Join(t.TempDir(), "out")
	writeFile(t, folder, "profile.toml", veteranProfile)
	writeFile(t, folder, "settings.toml", "name = 'Ann'")
	defer save.Folder(folder).ClaimPlayer().Release()
	mustSucceed(t, "profile export "+file)
	mustFail(t, "profile import "+file, "running game")

	newHome(t)
	mustSucceed(t, "profile import "+file)
	mustSucceed(t, "profile --json").lastLine(t, "profile").want(t, "name", `"Ann"`, "coins", "40", "runs", "3", "tier", `"nightfall"`,
		"upgrades", `{"might":2}`, "classes", `["knight","arcanist","ranger","berserker"]`)
}

func TestProfileTextHasGoalsBestsAndNights(t *testing.T) {
	newHome(t)
	mustSucceed(t, "profile import ../internal/save/testdata/export-v3.toml")
	text := strings.Join(strings.Fields(mustSucceed(t, "profile").stdout), " ")
	for _, want := range []string{"Keen Badger: 500 coins", "Might 0 of", "Your best is 0:15", "Knight The Endless Moor 0:15 1 6 48 1", "The Drowned Fen locked: Be alive at 10:00 on The Endless Moor.", "1 0:15, unfinished"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in: %s", want, text)
		}
	}
}

func TestLockedClassesAndTiersWorkOnlyInPracticeAndSim(t *testing.T) {
	writeFile(t, newHome(t), "profile.toml", veteranProfile)
	mustFail(t, "play --headless --class plague-doctor", "To earn it")
	mustFail(t, "play --headless --tier midnight", "your hardest is nightfall")
	mustSucceed(t, "play --headless --for 1ms --class berserker --tier 1")
	mustSucceed(t, briefRunArgs(t)+" --class plague-doctor --tier eclipse")
	mustSucceed(t, "sim --until 0:01 --class plague-doctor --tier 5")
}

func TestProfileListsANightWithNoRunOfSurvival(t *testing.T) {
	if err := os.CopyFS(filepath.Join(newHome(t), "history"), os.DirFS("../internal/save/historystore/testdata/v1-contests")); err != nil {
		t.Fatal(err)
	}
	if text := strings.Join(strings.Fields(mustSucceed(t, "profile").stdout), " "); !strings.Contains(text, "Apr 2026 2 - Bo") {
		t.Errorf("it says: %s", text)
	}
}

func TestNewIdentityChangesTheKeyOfAPlayerWhomNoGameHolds(t *testing.T) {
	folder := newHome(t)
	mustFail(t, "profile new-identity", "no player 1")
	writeFile(t, folder, "profile.toml", veteranProfile)
	before := save.Folder(folder).ClaimPlayer()
	name := fmt.Sprintf("%q", before.SavedName())
	mustFail(t, "profile new-identity", "running game")
	before.Release()

	mustSucceed(t, "profile new-identity --json").lastLine(t, "identity-renewed").want(t, "name", name)
	mustSucceed(t, "profile --json").lastLine(t, "profile").want(t, "name", name, "coins", "40")
	after := save.Folder(folder).ClaimPlayer()
	defer after.Release()
	if after.Identity().Equal(before.Identity()) {
		t.Error("the key is the same")
	}
}

func TestAnErrorPrintsAFilesControlCharactersAsText(t *testing.T) {
	writeFile(t, newHome(t), "profile.toml", `"\u009b2J" = 1`+"\n"+veteranProfile)
	mustFail(t, "profile", `\u009b2J`)
}

func TestALockedStageFailsExceptInPracticeAndWithoutAProfile(t *testing.T) {
	writeFile(t, newHome(t), "profile.toml", strings.Replace(veteranProfile, "[end]", "[nearest]\nalive_s = 600\n[end]", 1))
	mustSucceed(t, "profile --json").lastLine(t, "profile").want(t, "maps", `["moor","fen"]`)
	mustFail(t, "play --headless --map cathedral", "Be alive at 10:00 on The Drowned Fen")
	mustFail(t, "play --headless --mode horde --map pass", "Frostfang Pass is locked")
	mustSucceed(t, "play --headless --for 1ms --map fen")
	mustSucceed(t, briefRunArgs(t)+" --json --map pass").lastLine(t, "status").want(t, "map", `"pass"`)
	mustSucceed(t, "sim --json --until 0:01 --map cathedral").lastLine(t, "run").want(t, "map", `"cathedral"`)
}

func TestContinueNeedsASavedRunAndTheProfileListsIt(t *testing.T) {
	folder := newHome(t)
	mustFail(t, "play --continue --headless", "no saved run")
	mustFail(t, "host --continue --headless", "no saved run")
	mustSucceed(t, "profile --json").lastLine(t, "profile").want(t, "saved_runs", "[]")

	ctx, interrupt := context.WithCancel(t.Context())
	stopInRun := writerFunc(func(line string) {
		if strings.Contains(line, `"phase":"run"`) {
			interrupt()
		}
	})
	Main(ctx, strings.Fields("play --headless --json --status 10ms --invulnerable --map fen --at 19:59"+noOvertimeFlag(t)), stopInRun, io.Discard)
	saved := mustSucceed(t, "profile --json").lastLine(t, "profile").list(t, "saved_runs")
	if len(saved) != 1 {
		t.Fatalf("%d saved runs", len(saved))
	}
	saved[0].want(t, "clock_s", "1199", "map", `"fen"`, "pays", "false")

	// It ends at 20:00 only if it still has its edited rules.
	writeFile(t, filepath.Join(folder, "runs"), "broken.toml", "version = 1")
	o := mustSucceed(t, "play --continue --headless --json")
	if o.lastLine(t, "status").want(t, "map", `"fen"`, "phase", `"results"`); !strings.Contains(o.stderr, "a saved run is set aside") {
		t.Errorf("the log is %q", o.stderr)
	}
	mustFail(t, "play --continue --headless", "no saved run")
}
