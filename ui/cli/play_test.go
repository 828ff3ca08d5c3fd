package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"altair/ui/internal/save"
)

// noOvertimeFlag is the flag for rules under which a run ends at the time limit.
func noOvertimeFlag(t *testing.T) string {
	rules := t.TempDir()
	writeFile(t, filepath.Join(rules, "modes"), "survival.toml", "overtime = 0")
	return " --rules " + rules
}

// briefRunArgs ends by itself at once.
func briefRunArgs(t *testing.T) string {
	return "play --headless --json --invulnerable --at 19:59.9" + noOvertimeFlag(t)
}

// writerFunc lets a test act while a command is in the middle of printing.
type writerFunc func(line string)

func (f writerFunc) Write(line []byte) (int, error) {
	f(string(line))
	return len(line), nil
}

func TestHeadlessPlayReportsUntilItsRunEnds(t *testing.T) {
	newHome(t)
	o := mustSucceed(t, "play --headless --bot --json --invulnerable --at 19:58.5 --status 50ms --name Zoë --class ranger"+noOvertimeFlag(t))
	statuses := o.lines(t, "status")
	for _, status := range statuses {
		status.wantFields(t, "event phase map tick clock_s host leader enemies rtt_ms online resyncs inputs late_inputs players")
	}
	statuses[0].want(t, "phase", `"connecting"`, "players", "[]")
	last := o.lastLine(t, "status")
	last.want(t, "phase", `"results"`, "clock_s", "1200", "host", `"Zoë"`)
	player := last.list(t, "players")[0]
	player.wantFields(t, playerFields)
	player.want(t, "name", `"Zoë"`, "seat", "1", "class", `"ranger"`, "state", `"alive"`, "coins", "0")
	check := o.lines(t, "check")[0]
	check.wantFields(t, "event tick checksum")
	check.want(t, "tick", "60")
}

func TestBotsFillTheParty(t *testing.T) {
	newHome(t)
	if players := mustSucceed(t, briefRunArgs(t)+" --bots --boss-revives --lan").lastLine(t, "status").list(t, "players"); len(players) != 4 {
		t.Errorf("%d players, want 4", len(players))
	}
}

func TestInterruptExitsWith0(t *testing.T) {
	newHome(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	stdout := writerFunc(func(line string) {
		if strings.Contains(line, `"phase":"run"`) {
			interrupt()
		}
	})
	if status := Main(ctx, strings.Fields("play --headless --json --invulnerable --status 10ms"), stdout, io.Discard); status != exitOK {
		t.Errorf("status %d", status)
	}
}

func TestForFlagExitsWith0(t *testing.T) {
	newHome(t)
	mustSucceed(t, "play --headless --invulnerable --for 20ms")
}

func TestReaderWhoStallsDoesNotStallTheRun(t *testing.T) {
	newHome(t)
	stalled := writerFunc(func(string) { <-t.Context().Done() })
	if status := Main(t.Context(), strings.Fields(briefRunArgs(t)+" --status 1us"), stalled, io.Discard); status != exitOK {
		t.Errorf("status %d", status)
	}
}

func TestFlagsOverrideSettingsWithoutChangingThem(t *testing.T) {
	const settings = "name = 'Ann' # mine\nclass = 'arcanist'\n"
	folder := newHome(t)
	writeFile(t, folder, "settings.toml", settings)
	ownSeat(t, briefRunArgs(t)).want(t, "name", `"Ann"`, "class", `"arcanist"`)
	ownSeat(t, briefRunArgs(t)+" --name Bo --class knight").want(t, "name", `"Bo"`, "class", `"knight"`)
	if text, _ := os.ReadFile(filepath.Join(folder, "settings.toml")); string(text) != settings {
		t.Errorf("the settings became %q", text)
	}
}

func TestSecondCopyIsASecondPlayer(t *testing.T) {
	folder := newHome(t)
	writeFile(t, folder, "settings.toml", "name = 'Ann'")
	defer save.Folder(folder).ClaimPlayer().Release()
	ownSeat(t, briefRunArgs(t)).want(t, "name", `"Ann 2"`)
}

func TestHomeFlagOverridesTheEnvironmentAndNeedNotBeWritable(t *testing.T) {
	unused := newHome(t)
	t.Chdir(t.TempDir())
	writeFile(t, ".", "file", "")
	if o := mustSucceed(t, briefRunArgs(t)+" --home file/home"); !strings.Contains(o.stderr, "not be saved") {
		t.Errorf("no warning in %q", o.stderr)
	}
	if _, err := os.Stat(unused); err == nil {
		t.Error("the variable's folder was made")
	}
}

func ownSeat(t *testing.T, args string) jsonObject {
	t.Helper()
	return mustSucceed(t, args).lastLine(t, "status").list(t, "players")[0]
}
