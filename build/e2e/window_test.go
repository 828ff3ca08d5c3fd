//go:build e2e

package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// window is a copy of the game on its own X display. Tests press keys, and follow it through its log.
type window struct {
	*process
	display string
	log     *windowLog
}

func openWindow(tb testing.TB, name string, args ...string) *window {
	tb.Helper()
	return startWindow(tb, launchOptions{name: name, args: append(args, "--lan", "--status", "50ms")})
}

func startWindow(tb testing.TB, l launchOptions) *window {
	tb.Helper()
	screen := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "960x540x24", "-nolisten", "tcp")
	screen.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := screen.StdoutPipe()
	must(tb, err)
	must(tb, screen.Start())
	tb.Cleanup(func() {
		_ = screen.Process.Signal(syscall.SIGTERM) // fails only if it has exited
		_ = screen.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	must(tb, err)

	w := &window{display: "DISPLAY=:" + strings.TrimSpace(number), log: &windowLog{changed: make(chan struct{}, 1)}}
	l.args, l.wrapper, l.log = append(l.args, "--verbose", "--window", "960x540"), append(l.wrapper, "env", w.display), w.log
	w.process = startProcess(tb, l)
	w.await(w.started, "it has drawn a frame", func(l outputLine) bool { return l.Draw > 0 })
	return w
}

func (w *window) xdotool(args ...string) {
	w.tb.Helper()
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), w.display)
	if output, err := cmd.CombinedOutput(); err != nil {
		w.tb.Fatalf("xdotool %v: %v\n%s", args, err, output)
	}
}

// press leaves time between keys for a frame that is drawn in software.
func (w *window) press(keys ...string) {
	w.tb.Helper()
	for _, key := range keys {
		w.xdotool("key", key, "sleep", "0.8")
	}
}

// awaitLog waits for text to appear in the log, after the previous match. Meanwhile it
// keeps pressing the keys, if there are any.
func (w *window) awaitLog(logged string, keys ...string) {
	w.tb.Helper()
	deadline := time.After(2 * waitTimeout)
	for !w.log.skipPast(logged) {
		if len(keys) > 0 {
			w.press(keys...)
			w.log.notify()
		}
		select {
		case <-w.log.changed:
		case <-deadline:
			w.tb.Fatalf("%s never logged %s", w.name, logged)
		}
	}
}

// moveFocusTo presses Down until a control has the focus, and waits for each press to take effect.
func (w *window) moveFocusTo(label string) {
	w.tb.Helper()
	eventually(w.tb, w.name+" finds "+label, func() bool {
		before := w.log.focusedLabel()
		if before != "" && before != label {
			w.xdotool("key", "Down")
			eventually(w.tb, "the focus leaves "+before, func() bool { return w.log.focusedLabel() != before })
		}
		return before == label
	})
}

// accept presses the focused control, and waits until the focused control has the next label.
func (w *window) accept(next string) {
	w.tb.Helper()
	w.xdotool("key", "Return")
	eventually(w.tb, w.name+" is offered "+next, func() bool { return w.log.focusedLabel() == next })
}

// windowLog is what a window has logged.
type windowLog struct {
	mutex   sync.Mutex
	text    string
	offset  int // the end of the last match
	changed chan struct{}
}

func (l *windowLog) Write(text []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.text += string(text)
	l.notify()
	return len(text), nil
}

func (l *windowLog) notify() {
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

func (l *windowLog) skipPast(logged string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	_, rest, found := strings.Cut(l.text[l.offset:], logged)
	if found {
		l.offset = len(l.text) - len(rest)
	}
	return found
}

func (l *windowLog) count(logged string) int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return strings.Count(l.text, logged)
}

// focusedLabel returns the label of the last control to be focused, in quotes if it has a space.
func (l *windowLog) focusedLabel() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	logged := strings.Split(l.text, "focus label=")[1:]
	if len(logged) == 0 {
		return ""
	}
	label, _, _ := strings.Cut(logged[len(logged)-1], "\n")
	return label
}

func (l *windowLog) isReadyFocused() bool { return l.focusedLabel() == "Ready" }

// scriptedRules make a short run in which the knight gains a level and the arcanist soon falls, too
// far off to be revived until the knight walks over. Nothing else is left to a timer.
var scriptedRules = map[string]string{
	"modes/survival.toml":       "time_limit = 50\novertime = 0",
	"hero.toml":                 "start_radius = 200\n[base]\npickup_range = 2000\n[levels]\nxp = [1, 0, 0]\nmax = 2\nauto_pick = 600",
	"classes.toml":              "[knight]\nweapon = 'lightning-ring'\nbonus = { max_hp = 9000, speed = -100 }\n[arcanist]\nweapon = 'broad-sword'\nbonus = { max_hp = -99 }",
	"enemies.toml":              "[shambler]\nspeed = 300",
	"multiplayer/revival.toml":  "downed_for = 600\nrange = 250\nimmunity = 600",
	"multiplayer/presence.toml": "afk_warning = 600\nafk_flag = 600\nafk_removal = 600",
}

func writeRules(tb testing.TB, files map[string]string) string {
	folder := tb.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		must(tb, os.MkdirAll(filepath.Dir(path), 0o700))
		must(tb, os.WriteFile(path, []byte(text), 0o600))
	}
	return folder
}

func readyAndStart(leader, guest *window) {
	leader.tb.Helper()
	// A press that was meant for the screen before may have reached the lobby, so the guest checks its focus first.
	for deadline := time.Now().Add(2 * waitTimeout); !leader.log.skipPast("screen name=run"); leader.press("Return") {
		if time.Now().After(deadline) {
			leader.tb.Fatal("the run never started")
		}
		if guest.log.isReadyFocused() {
			guest.press("Return")
		}
	}
	guest.awaitLog("screen name=run")
}

func TestTwoWindowsPlayFromTheTitleToASecondRun(t *testing.T) {
	ann := openWindow(t, "Ann", "--class", "knight", "--rules", writeRules(t, scriptedRules))
	bob := openWindow(t, "Bob", "--class", "arcanist")

	ann.awaitLog("screen name=title")
	ann.moveFocusTo("Host")
	ann.press("Return")
	code := ann.await(ann.started, "it hosts", isEvent("lobby")).Code
	ann.awaitLog("screen name=lobby")

	bob.awaitLog("screen name=title")
	bob.moveFocusTo("Join")
	bob.press("Return")
	bob.awaitLog("screen name=join")
	bob.xdotool("type", strings.ToLower(code))
	bob.press("Return") // only once: another would cancel a slow join
	bob.awaitLog("screen name=lobby")

	readyAndStart(ann, bob)

	ann.awaitLog("cards")
	ann.awaitLog("kind=card seat=1", "1")

	bob.awaitLog("kind=downed seat=2")
	ann.awaitLog("kind=ping seat=1", "v")
	bob.awaitLog("kind=ping seat=1")

	ann.xdotool("keydown", "d")
	ann.await(time.Now(), "the knight has walked over", func(l outputLine) bool { return len(l.Players) > 0 && l.Players[0].X > -30 })
	ann.xdotool("keyup", "d")
	bob.awaitLog("kind=revived seat=2")

	for _, w := range []*window{ann, bob} {
		w.awaitLog("screen name=results")
		w.awaitLog("screen name=lobby", "Return")
	}
	readyAndStart(ann, bob)
	expectInSync(ann.started, ann.process, bob.process)
}
