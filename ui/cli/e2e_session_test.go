//go:build e2e

package cli

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"altair/ui/internal/save"
)

// process is a real copy of the game. These use multicast, so run them in build/sandbox.
type process struct {
	*exec.Cmd
	lines *bufio.Scanner
}

func buildGame(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "altair")
	compiler := exec.Command("go", "build", "-o", path, "altair")
	compiler.Env = append(compiler.Environ(), "CGO_ENABLED=0")
	if output, err := compiler.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return path
}

func startProcess(t *testing.T, executable, args string) process {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), executable, strings.Fields(args+" --lan --json --status 50ms --for 1m")...)
	cmd.Stderr = t.Output()
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	return process{cmd, bufio.NewScanner(stdout)}
}

// awaitLine reads on to the next line that holds the text.
func (p process) awaitLine(t *testing.T, text string) jsonObject {
	t.Helper()
	for p.lines.Scan() {
		if strings.Contains(p.lines.Text(), text) {
			return decode[jsonObject](t, p.lines.Text())
		}
	}
	t.Fatalf("%v ended without printing %s", p.Args[1:], text)
	return nil
}

func (p process) wantExit(t *testing.T, status int) {
	t.Helper()
	if err := p.Wait(); p.ProcessState.ExitCode() != status {
		t.Errorf("%v: %v, want status %d", p.Args[1:], err, status)
	}
}

func (p process) signal(t *testing.T, signal syscall.Signal) {
	t.Helper()
	if err := p.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

func TestE2ECrashedGuestRejoinsAndThenLeavesCleanly(t *testing.T) {
	executable, guestHome := buildGame(t), t.TempDir()
	newHome(t)
	host := startProcess(t, executable, "host --headless --bot --invulnerable --start-with 2")
	lobby := host.awaitLine(t, `"event":"lobby"`)
	lobby.wantFields(t, "event code port")
	join := "join " + lobby.text(t, "code") + " --headless --home " + guestHome

	guest := startProcess(t, executable, join)
	check := guest.awaitLine(t, `"event":"check"`)
	host.awaitLine(t, string(check["checksum"])).want(t, "tick", string(check["tick"]))
	guest.awaitLine(t, `"event":"check"`)
	guest.signal(t, syscall.SIGKILL)
	guest.wantExit(t, -1)
	if !offersRejoin(guestHome) {
		t.Error("a crash left nothing to rejoin")
	}

	guest = startProcess(t, executable, join)
	if players := guest.awaitLine(t, `"phase":"run"`).list(t, "players"); len(players) != 2 {
		t.Errorf("%d players after the rejoin, want 2", len(players))
	}
	guest.signal(t, syscall.SIGTERM)
	guest.wantExit(t, exitOK)
	if offersRejoin(guestHome) {
		t.Error("a clean exit left a session to rejoin")
	}
	host.awaitLine(t, `"state":"away"`)
	host.signal(t, syscall.SIGINT)
	host.wantExit(t, exitOK)
}

func offersRejoin(folder string) bool {
	player := save.Folder(folder).ClaimPlayer()
	defer player.Release()
	_, offered := player.RejoinCode(time.Now())
	return offered
}

func TestE2EFailedJoinsGiveTheirReasons(t *testing.T) {
	executable := buildGame(t)
	newHome(t)
	lobby := startProcess(t, executable, "host --headless --visibility private --max-players 1").awaitLine(t, `"event":"lobby"`)
	address := "127.0.0.1:" + string(lobby["port"])
	for reason, target := range map[string]string{
		"locked":    address,
		"full":      address + " --code " + lobby.text(t, "code"),
		"not-found": newInviteCode(),
	} {
		guest := startProcess(t, executable, "join --headless "+target)
		guest.awaitLine(t, `"event":"error"`).want(t, "reason", `"`+reason+`"`)
		guest.wantExit(t, exitFailure)
	}
}

func TestE2ENoDisplaySuggestsHeadless(t *testing.T) {
	executable := buildGame(t)
	newHome(t)
	t.Setenv("DISPLAY", "")
	game := startProcess(t, executable, "")
	game.awaitLine(t, "--headless").want(t, "event", `"error"`)
	game.wantExit(t, exitFailure)
}
