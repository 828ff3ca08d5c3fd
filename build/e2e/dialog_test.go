//go:build e2e

package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// commandWithDeadline returns a command that runs the game, and is killed after waitTimeout.
func commandWithDeadline(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), waitTimeout)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, executable, args...)
}

// fakeZenity logs its arguments, and stays open until the test has removed its folder.
const fakeZenity = `#!/bin/sh
echo "$* END" >>"$0.log"
while [ -e "$0" ]; do /bin/sleep 0.1; done
`

func TestAFailedLaunchShowsADialogAndDoesNotWaitForIt(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	zenity := filepath.Join(folder, "zenity")
	must(t, os.WriteFile(zenity, []byte(fakeZenity), 0o700))
	fail := func(args string) {
		game := commandWithDeadline(t, strings.Fields(args)...)
		game.Env = []string{"PATH=" + folder, "ALTAIR_HOME=" + folder} // and no DISPLAY
		if output, _ := game.CombinedOutput(); game.ProcessState.ExitCode() < 1 {
			t.Fatalf("altair %s ended with %v: %s", args, game.ProcessState, output)
		}
	}
	for _, args := range []string{"--json", "play --headless --class bard", "server --port x", "sim --runs 0", "hots"} {
		fail(args)
	}
	causes := map[string]string{"": "graphics driver", "play --class bard": "bard", "--window big": "--window"}
	for args := range causes {
		fail(args)
	}
	var shown string
	for deadline := time.Now().Add(waitTimeout); strings.Count(shown, " END") < len(causes) && time.Now().Before(deadline); {
		time.Sleep(50 * time.Millisecond)
		log, _ := os.ReadFile(zenity + ".log") // missing until the first dialog
		shown = string(log)
	}
	for args, cause := range causes {
		if !strings.Contains(shown, cause) || strings.Count(shown, " END") != len(causes) {
			t.Errorf("altair %s: want %d dialogs, one with %q, in:\n%s", args, len(causes), cause, shown)
		}
	}
}
