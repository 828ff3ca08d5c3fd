package cli

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"altair/ui/internal/i18n"
)

func TestExportedRulesCheckCleanAndPlayTheSameRun(t *testing.T) {
	t.Chdir(t.TempDir())
	mustSucceed(t, "rules export new/mine --json").lastLine(t, "exported").want(t, "dir", `"new/mine"`)
	if text, err := os.ReadFile(filepath.Join("new", "mine", "weapons.toml")); !strings.HasPrefix(string(text), "# ") {
		t.Errorf("weapons.toml lacks its comments, or gives %v", err)
	}
	mustSucceed(t, "--json rules check new/mine").lastLine(t, "rules").want(t, "edited", "false", "changed", "[]", "added", "[]")
	builtIn := mustSucceed(t, "sim --until 0:20 --json").lastLine(t, "run")
	mustSucceed(t, "sim --until 0:20 --json --rules new/mine").lastLine(t, "run").want(t, "checksum", string(builtIn["checksum"]))
}

func TestExportWritesNothingIfARuleFileExists(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine", "tiers.toml", "# mine")
	o := runCLI(t, "rules export mine")
	left, _ := os.ReadDir("mine")
	text, _ := os.ReadFile(filepath.Join("mine", "tiers.toml"))
	if o.status != exitFailure || !strings.Contains(o.stderr, "tiers.toml exists already") || len(left) != 1 || string(text) != "# mine" {
		t.Errorf("%+v, leaving %v and %q", o, left, text)
	}
}

func TestCheckListsOnlyWhatDiffers(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine", "enemies.toml", "[bat]\nname = 'Bat'\nspeed = 1\n[ape]\nhp = 1\nradius = 9")
	mustSucceed(t, "rules check mine --json").lastLine(t, "rules").want(t, "edited", "true",
		"changed", `[{"file":"enemies.toml","key":"bat.speed"}]`, "added", `[{"file":"enemies.toml","key":"ape"}]`)
	if o := mustSucceed(t, "rules check mine"); !strings.Contains(o.stdout, "ape (with no look") || !strings.Contains(o.stdout, "1 changed, 1 added") {
		t.Errorf("it says:\n%s", o.stdout)
	}
}

func TestCheckListsEachFault(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine", "enemies.toml", "[bat]\nsped = 1\nhp = 0")
	o := runCLI(t, "rules check mine --json")
	faults := o.lines(t, "fault")
	if o.status != exitFailure || len(faults) != 2 || len(o.lines(t, "error")) != 1 {
		t.Fatalf("%+v", o)
	}
	faults[0].want(t, "file", `"enemies.toml"`, "line", "2", "key", `"bat.sped"`, "cause", `"unknown key (did you mean speed?)"`)
	if o := runCLI(t, "rules check mine"); !strings.HasSuffix(o.stdout, "enemies.toml:3: bat.hp: must be more than 0\n") {
		t.Errorf("it says:\n%s", o.stdout)
	}
}

func TestASyntaxFaultIsPrintedInEnglish(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine", "enemies.toml", "[bat]\nspeed = 1,5")
	cause := i18n.English("toml.decimal_comma", "1", "5")
	runCLI(t, "rules check mine --json").lastLine(t, "fault").want(t, "cause", strconv.Quote(cause))
	for _, command := range []string{"rules check mine", "sim --rules mine"} {
		if o := runCLI(t, command); !strings.Contains(o.stdout+o.stderr, "enemies.toml:2: bat: "+cause) {
			t.Errorf("%s gave %+v", command, o)
		}
	}
}

func TestEditedRulesOfTheFirstReleaseStillPlay(t *testing.T) {
	const sample = "testdata/rules-0.1"
	line := mustSucceed(t, "rules check --json "+sample).lastLine(t, "rules")
	if changed, added := line.list(t, "changed"), line.list(t, "added"); len(changed) != 2 || len(added) != 3 {
		t.Errorf("it changes %s, and adds %s", line["changed"], line["added"])
	}
	if damage := mustSucceed(t, "sim --json --until 0:20 --rules "+sample).lastLine(t, "run")["damage"]; !strings.Contains(string(damage), "frost-fan") {
		t.Errorf("the damage is %s", damage)
	}
	if players := mustSucceed(t, "sim --json --until 0:01 --mode duel --rules "+sample).lastLine(t, "run").list(t, "players"); len(players) != 2 {
		t.Errorf("the duel has %d players", len(players))
	}
}

// The sample is all that `rules export` of that release wrote.
func TestAFullExportOfTheFirstReleaseStillPlays(t *testing.T) {
	const sample = "testdata/rules-0.1-export"
	mustSucceed(t, "rules check "+sample)
	mustSucceed(t, "sim --json --until 0:20 --rules "+sample).lastLine(t, "run")
}
