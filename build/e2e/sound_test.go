//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// soundCard is a private PulseAudio server for one copy of the game. Its speaker is a null sink,
// and its microphone records whatever is played into a second sink, named "mouth".
type soundCard struct {
	tb     testing.TB
	folder string
	server string
	kill   func()
}

// newSoundCard has no microphone yet.
func newSoundCard(tb testing.TB) *soundCard {
	tb.Helper()
	folder, err := os.MkdirTemp("", "pulse") //nolint:usetesting // a test's own folder is too long a path for a socket
	must(tb, err)
	tb.Cleanup(func() { must(tb, os.RemoveAll(folder)) })
	c := &soundCard{tb: tb, folder: folder, server: "unix:" + filepath.Join(folder, "native")}
	c.start()
	return c
}

// start starts the server, or another at the same address after kill.
func (c *soundCard) start() {
	c.tb.Helper()
	// A PulseAudio rewind would overwrite sound that has already been recorded.
	server := exec.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--realtime=no", "--high-priority=no", "--use-pid-file=no",
		"-L", "module-null-sink sink_name=speaker rate=48000 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1")
	server.Env = []string{"HOME=" + c.folder, "PULSE_RUNTIME_PATH=" + c.folder}
	c.kill = runUntilCleanup(c.tb, server)
	eventually(c.tb, "the sound server answers", func() bool { return c.command("pactl", "info").Run() == nil })
}

func (c *soundCard) withMicrophone() *soundCard {
	c.pactl("set-default-sink", "speaker")
	c.pactl("load-module", "module-null-sink", "sink_name=mouth", "rate=16000", "channels=1", "norewinds=1")
	c.plugMicrophone()
	return c
}

func (c *soundCard) plugMicrophone() {
	c.pactl("load-module", "module-remap-source", "master=mouth.monitor", "source_name=microphone")
}

func (c *soundCard) unplugMicrophone() { c.pactl("unload-module", "module-remap-source") }

// isRecorded reports whether the game has a capture stream, on any source.
func (c *soundCard) isRecorded() bool {
	return strings.Contains(strings.ToLower(c.pactl("list", "source-outputs")), `application.name = "altair"`)
}

// isPlayedBy reports whether a process has opened the speaker.
func (c *soundCard) isPlayedBy(p *process) bool {
	return strings.Contains(c.pactl("list", "sink-inputs"), fmt.Sprintf(`application.process.id = "%d"`, p.command.Process.Pid))
}

// attachTo makes a process use the card, with music and effects off so that only voices are played.
func (c *soundCard) attachTo(l launchOptions) launchOptions {
	l.home = writeRules(c.tb, map[string]string{"settings.toml": "music_volume = 0.0\neffects_volume = 0.0\n"})
	l.wrapper = slices.Concat(l.wrapper, []string{"env", "PULSE_SERVER=" + c.server})
	return l
}

func (c *soundCard) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, append([]string{"--server", c.server}, args...)...)
	command.Env = append(os.Environ(), "LC_ALL=C")
	return command
}

func (c *soundCard) pactl(args ...string) string {
	c.tb.Helper()
	return outputOf(c.tb, c.command("pactl", args...))
}

func outputOf(tb testing.TB, command *exec.Cmd) string {
	tb.Helper()
	var stderr strings.Builder
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		tb.Fatalf("%v: %v\n%s", command, err, &stderr)
	}
	return string(output)
}

// runUntilCleanup starts a command, and returns a function that stops it early.
func runUntilCleanup(tb testing.TB, command *exec.Cmd) (stop func()) {
	tb.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(tb, command.Start())
	stop = func() {
		_ = command.Process.Kill() // fails only if it has exited
		_ = command.Wait()
	}
	tb.Cleanup(stop)
	return stop
}

// eventually polls a condition until it holds, and fails after waitTimeout.
func eventually(tb testing.TB, what string, condition func() bool) {
	tb.Helper()
	for polls, deadline := time.Tick(50*time.Millisecond), time.Now().Add(waitTimeout); !condition(); <-polls {
		if time.Now().After(deadline) {
			tb.Fatalf("timed out after %v waiting until %s", waitTimeout, what)
		}
	}
}
