package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"altair/ui/internal/save"
)

// TestMain lets the test binary stand in for the executable, which starts itself as its own crash reporter.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && !strings.HasPrefix(os.Args[1], "-") {
		os.Exit(runCommand(context.Background(), os.Args[1:], crashingWriter(os.Getenv("TRAP")), os.Stderr, true))
	}
	m.Run()
}

// crashingWriter is a standard output that crashes whichever goroutine prints first.
type crashingWriter string

func (t crashingWriter) Write(line []byte) (int, error) {
	switch t {
	case "panic":
		panic("trapped")
	case "fatal":
		new(sync.Mutex).Unlock()
	case "exit":
		os.Exit(exitFailure)
	}
	return len(line), nil
}

const briefPlayArgs = "play --headless --json --status 100ms --for 30s"

// stderrOf returns once the crash reporter has exited too, since it holds the same pipe.
func stderrOf(t *testing.T, end crashingWriter, args ...string) string {
	t.Helper()
	game := newChildCmd(t.Context(), args[0])
	game.Args, game.Env = append(game.Args, args[1:]...), append(os.Environ(), "TRAP="+string(end))
	var stderr strings.Builder
	game.Stderr = &stderr
	if err := game.Run(); (err == nil) != (end == "none") {
		t.Fatalf("the game ended with %v: %s", err, &stderr)
	}
	return stderr.String()
}

func TestACrashLeavesALogAndSaysWhere(t *testing.T) {
	for end, cause := range map[crashingWriter]string{"panic": "panic: trapped", "fatal": "sync.fatal"} {
		newHome(t) // the flag must win
		folder := save.Folder(filepath.Join(t.TempDir(), "дом with spaces"))
		stderr := stderrOf(t, end, append(strings.Fields(briefPlayArgs), "--home", string(folder))...)
		logs, _ := filepath.Glob(filepath.Join(folder.ReportsDir(), "*"))
		if len(logs) != 1 {
			t.Fatalf("%s left %v, and said %s", end, logs, stderr)
		}
		log, _ := os.ReadFile(logs[0])
		for _, want := range []string{"altair play: version " + version, cause, "crashingWriter.Write"} {
			if !strings.Contains(string(log), want) {
				t.Errorf("%s: no %q in the log:\n%s", end, want, log)
			}
		}
		notice := folder.TakeExitNotice()
		if !strings.HasSuffix(stderr, logs[0]+"\n") || notice.ID != save.Crashed || notice.Args[0] != logs[0] {
			t.Errorf("%s: the title screen is told %q, and the terminal %q", end, notice, stderr)
		}
	}
}

func TestExitWithoutACrashLeavesNoLog(t *testing.T) {
	folder := save.Folder(newHome(t))
	stderr := stderrOf(t, "exit", strings.Fields(briefPlayArgs)...)
	stderr += stderrOf(t, "none", "play", "--headless", "--for", "1ms")
	if _, err := os.Stat(folder.ReportsDir()); err == nil || stderr != "" || !folder.TakeExitNotice().IsZero() {
		t.Errorf("something was left, or said: %q", stderr)
	}
}

func TestACrashOfSimStillSavesNothing(t *testing.T) {
	folder := newHome(t)
	stderr := stderrOf(t, "panic", "sim", "--until", "0:01")
	if _, err := os.Stat(folder); err == nil || !strings.Contains(stderr, "panic: trapped") {
		t.Errorf("a home folder was made, or there was no crash: %s", stderr)
	}
}

func TestACrashSaysWhenItsLogCannotBeSaved(t *testing.T) {
	folder := newHome(t)
	writeFile(t, folder, "reports", "A file in the way stops even root.")
	if stderr := stderrOf(t, "panic", strings.Fields(briefPlayArgs)...); !strings.Contains(stderr, "log could not be saved") {
		t.Errorf("said %s", stderr)
	}
}
