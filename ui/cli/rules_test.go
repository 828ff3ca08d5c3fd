package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportedRulesCheckCleanAndPlayTheSameRun(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "rules export new/mine --json").last(t, "exported").want(t, "dir", `"new/mine"`)
	if text, err := os.ReadFile(filepath.Join("new", "mine", "weapons.toml")); !strings.HasPrefix(string(text), "# ") {
		t.Errorf("weapons.toml lacks its comments, or gives %v", err)
	}
	succeed(t, "--json rules check new/mine").last(t, "rules").want(t, "edited", "false", "changed", "[]", "added", "[]")
	builtIn := succeed(t, "sim --until 0:20 --json").last(t, "run")
	succeed(t, "sim --until 0:20 --json --rules new/mine").last(t, "run").want(t, "checksum", string(builtIn["checksum"]))
}

func TestExportWritesNothingBesideAPlayersFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine", "tiers.toml", "# mine")
	o := altair(t, "rules export mine")
	left, _ := os.ReadDir("mine")
	text, _ := os.ReadFile(filepath.Join("mine", "tiers.toml"))
	if o.status != failed || !strings.Contains(o.stderr, "tiers.toml exists already") || len(left) != 1 || string(text) != "# mine" {
		t.Errorf("%+v, leaving %v and %q", o, left, text)
	}
}

func TestCheckListsOnlyWhatDiffers(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine", "enemies.toml", "[bat]\nname = 'Bat'\nspeed = 1\n[ape]\nhp = 1\nradius = 9")
	succeed(t, "rules check mine --json").last(t, "rules").want(t, "edited", "true",
		"changed", `[{"file":"enemies.toml","key":"bat.speed"}]`, "added", `[{"file":"enemies.toml","key":"ape"}]`)
	if o := succeed(t, "rules check mine"); !strings.Contains(o.stdout, "ape (with no look") || !strings.Contains(o.stdout, "1 changed, 1 added") {
		t.Errorf("it says:\n%s", o.stdout)
	}
}

func TestCheckListsEachFault(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "mine", "enemies.toml", "[bat]\nsped = 1\nhp = 0")
	o := altair(t, "rules check mine --json")
	faults := o.lines(t, "fault")
	if o.status != failed || len(faults) != 2 || len(o.lines(t, "error")) != 1 {
		t.Fatalf("%+v", o)
	}
	faults[0].want(t, "file", `"enemies.toml"`, "line", "2", "key", `"bat.sped"`, "cause", `"unknown key (did you mean speed?)"`)
	if o := altair(t, "rules check mine"); !strings.HasSuffix(o.stdout, "enemies.toml:3: bat.hp: must be more than 0\n") {
		t.Errorf("it says:\n%s", o.stdout)
	}
}

func TestEditedRulesOfTheFirstReleaseStillPlay(t *testing.T) {
	const sample = "testdata/rules-0.1"
	line := succeed(t, "rules check --json "+sample).last(t, "rules")
	if changed, added := line.list(t, "changed"), line.list(t, "added"); len(changed) != 2 || len(added) != 3 {
		t.Errorf("it changes %s, and adds %s", line["changed"], line["added"])
	}
	if damage := succeed(t, "sim --json --until 0:20 --rules "+sample).last(t, "run")["damage"]; !strings.Contains(string(damage), "frost-fan") {
		t.Errorf("the damage is %s", damage)
	}
	if players := succeed(t, "sim --json --until 0:01 --mode duel --rules "+sample).last(t, "run").list(t, "players"); len(players) != 2 {
		t.Errorf("the duel has %d players", len(players))
	}
}

// The sample is all that `rules export` of that release wrote.
func TestAFullExportOfTheFirstReleaseStillPlays(t *testing.T) {
	const sample = "testdata/rules-0.1-export"
	succeed(t, "rules check "+sample)
	succeed(t, "sim --json --until 0:20 --rules "+sample).last(t, "run")
}
