package cli

import (
	"os"
	"strings"
	"testing"

	"altair/net/signalling"
)

func TestWrongUsageExitsWith2AndNamesTheCause(t *testing.T) {
	home := newHome(t)
	for args, cause := range map[string]string{
		"hots":                                              "hots",
		"--nonsense":                                        "--nonsense",
		"join":                                              "<code>",
		"sim --players 9":                                   "--players",
		"sim --players 0":                                   "--players",
		"sim --runs 0":                                      "--runs",
		"sim --meta some":                                   "--meta",
		"sim --class knight,bard":                           "bard",
		"sim --mode golf":                                   "golf",
		"sim --map moon":                                    "moon",
		"sim --at 25:00":                                    "20:00",
		"sim --at 5:00 --until 4:00":                        "--until",
		"sim --at 19":                                       "19:00",
		"--seed 1 simm":                                     "unknown command \"simm\"",
		"sim --until soon":                                  "soon",
		"bench --enemies 0":                                 "--enemies",
		"play --headless --class bard":                      "bard",
		"play --headless --for 30":                          "--for",
		"play --headless --status 0s":                       "--status",
		"play --headless --window big":                      "--window",
		"play --headless --name=":                           "--name",
		"play --headless --lan --stun stun:a:1":             "--lan",
		"sim --tier 6":                                      "--tier",
		"sim --tier noon":                                   "noon",
		"profile --player 0":                                "--player",
		"profile export":                                    "file",
		"bench --class bard":                                "bard",
		"host --headless --lan --loss 101":                  "--loss",
		"host --headless --lan --lag=-1s":                   "--lag",
		"host --headless --lan --port 70000":                "--port",
		"host --headless --lan --max-players 9":             "1 to 8 players (see --help)",
		"host --headless --lan --start-with 5":              "start with 5",
		"host --headless --lan --drop-in 7m":                "--drop-in",
		"host --headless --lan --stun stun:a:1":             "--lan",
		"host --headless --broker nonsense":                 "tcp://HOST:PORT",
		"join --headless --lan --code X " + newInviteCode(): "--code",
	} {
		o := runCLI(t, args)
		if o.status != exitUsage || o.stdout != "" || !strings.Contains(o.stderr, cause) || strings.Count(o.stderr, "\n") != 1 {
			t.Errorf("altair %s: %+v, want status 2 and one line with %q", args, o, cause)
		}
	}
	if _, err := os.Stat(home); err == nil {
		t.Error("wrong usage made a home folder")
	}
}

func TestFlagsMayPrecedeTheCommand(t *testing.T) {
	after := mustSucceed(t, "sim --json --seed 3 --still --until 0:05").lastLine(t, "run")
	before := mustSucceed(t, "--seed 3 --still --json sim --until=0:05").lastLine(t, "run")
	if before.text(t, "checksum") != after.text(t, "checksum") {
		t.Errorf("%s before the command, and %s after", before, after)
	}
}

func newInviteCode() string { return signalling.NewInviteCode().String() }

func TestHelpSucceedsForEveryCommand(t *testing.T) {
	for command, mention := range map[string]string{
		"": "join", "title": "--lan", "play": "--headless", "host": "--start-with",
		"join": "HOST:PORT", "sim": "--meta", "bench": "--enemies", "version": "--json",
	} {
		if o := mustSucceed(t, command+" --help"); !strings.Contains(o.stdout, mention) || o.stderr != "" {
			t.Errorf("altair %s --help: %+v, want a mention of %s", command, o, mention)
		}
	}
}

func TestMistypedTargetFailsTheJoinWithAnyFlagOrder(t *testing.T) {
	newHome(t)
	for _, args := range []string{
		"join ABCDE --json --lan --headless",
		"join --json --lan ABCDE-FGHJU",
		"--json join --lan ABCDE FGHJU --headless",
		"join localhost:none --json --lan",
		"join :7000 --json --lan",
		"join localhost:7000 --code ABCDE --json --lan",
	} {
		o := runCLI(t, args)
		if o.status != exitFailure || strings.Count(o.stderr, "\n") != 1 {
			t.Errorf("altair %s: %+v, want status 1 and one line", args, o)
		}
		line := o.lastLine(t, "error")
		line.wantFields(t, "event message reason")
		line.want(t, "reason", `"mistyped"`)
	}
}

func TestBadRulesFailWithFileAndKey(t *testing.T) {
	rules := t.TempDir()
	writeFile(t, rules, "hero.toml", "raduis = 3")
	t.Chdir(rules)
	o := runCLI(t, "sim --json --rules .")
	line := o.lastLine(t, "error")
	line.wantFields(t, "event message")
	if message := line.text(t, "message"); o.status != exitFailure || !strings.Contains(message, "hero.toml") || !strings.Contains(message, "raduis") {
		t.Errorf("got %+v", o)
	}
}

func TestVersionAndMeasurementsSaveNothing(t *testing.T) {
	home := newHome(t)
	mustSucceed(t, "version --json").lastLine(t, "version").wantFields(t, "event version commit protocol")
	bench := mustSucceed(t, "bench --enemies 20 --json").lastLine(t, "bench")
	bench.wantFields(t, "event map players enemies tick_us tick_p99_us allocs_per_tick rollback_us snapshot_bytes minions")
	bench.want(t, "enemies", "20")
	mustSucceed(t, "sim --until 0:01")
	if _, err := os.Stat(home); err == nil {
		t.Error("a home folder was made")
	}
}
