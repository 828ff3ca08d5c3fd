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

// window is a copy of the game on a display of its own, with a keyboard and a screen to follow.
type window struct {
	*process
	display string
	log     *logbook
}

func openWindow(tb testing.TB, name string, args ...string) *window {
	tb.Helper()
	return startWindow(tb, launch{name: name, args: append(args, "--lan", "--status", "50ms")})
}

func startWindow(tb testing.TB, l launch) *window {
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

	w := &window{display: "DISPLAY=:" + strings.TrimSpace(number), log: &logbook{news: make(chan struct{}, 1)}}
	l.args, l.under, l.log = append(l.args, "--verbose", "--window", "960x540"), append(l.under, "env", w.display), w.log
	w.process = start(tb, l)
	w.await(w.started, "it has drawn a frame", func(l line) bool { return l.Draw > 0 })
	return w
}

func (w *window) xdotool(args ...string) {
	w.tb.Helper()
	hand := exec.Command("xdotool", args...)
	hand.Env = append(os.Environ(), w.display)
	if output, err := hand.CombinedOutput(); err != nil {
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

// shows waits for the window to log something, later than what it last waited for. Meanwhile it
// keeps pressing the keys, if there are any.
func (w *window) shows(logged string, keys ...string) {
	w.tb.Helper()
	deadline := time.After(2 * patience)
	for !w.log.skipPast(logged) {
		if len(keys) > 0 {
			w.press(keys...)
			w.log.poke()
		}
		select {
		case <-w.log.news:
		case <-deadline:
			w.tb.Fatalf("%s never showed %s", w.name, logged)
		}
	}
}

// seek goes down a form, and waits for each key to take effect.
func (w *window) seek(label string) {
	w.tb.Helper()
	eventually(w.tb, w.name+" finds "+label, func() bool {
		before := w.log.focus()
		if before != "" && before != label {
			w.xdotool("key", "Down")
			eventually(w.tb, "the focus leaves "+before, func() bool { return w.log.focus() != before })
		}
		return before == label
	})
}

// accept presses the focused control, and waits for the one that follows it.
func (w *window) accept(next string) {
	w.tb.Helper()
	w.xdotool("key", "Return")
	eventually(w.tb, w.name+" is offered "+next, func() bool { return w.log.focus() == next })
}

// logbook is what a window has logged.
type logbook struct {
	mutex  sync.Mutex
	text   string
	passed int // bytes that have been waited for
	news   chan struct{}
}

func (l *logbook) Write(text []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.text += string(text)
	l.poke()
	return len(text), nil
}

func (l *logbook) poke() {
	select {
	case l.news <- struct{}{}:
	default:
	}
}

func (l *logbook) skipPast(logged string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	_, rest, found := strings.Cut(l.text[l.passed:], logged)
	if found {
		l.passed = len(l.text) - len(rest)
	}
	return found
}

// focus is the label of the last control to be focused, in quotes if it has a space.
func (l *logbook) focus() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	logged := strings.Split(l.text, "focus label=")[1:]
	if len(logged) == 0 {
		return ""
	}
	label, _, _ := strings.Cut(logged[len(logged)-1], "\n")
	return label
}

func (l *logbook) offersReady() bool { return l.focus() == "Ready" }

// stagedRules make a short run in which the knight gains a level and the arcanist soon falls, too
// far off to be revived until the knight walks over. Nothing else is left to a timer.
var stagedRules = map[string]string{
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
	// A press that was meant for the screen before may have reached the lobby, so the guest looks first.
	for deadline := time.Now().Add(2 * patience); !leader.log.skipPast("screen name=run"); leader.press("Return") {
		if time.Now().After(deadline) {
			leader.tb.Fatal("the run never started")
		}
		if guest.log.offersReady() {
			guest.press("Return")
		}
	}
	guest.shows("screen name=run")
}

func TestTwoWindowsPlayFromTheTitleToASecondRun(t *testing.T) {
	ann := openWindow(t, "Ann", "--class", "knight", "--rules", writeRules(t, stagedRules))
	bob := openWindow(t, "Bob", "--class", "arcanist")

	ann.shows("screen name=title")
	ann.seek("Host")
	ann.press("Return")
	code := ann.await(ann.started, "it hosts", isEvent("lobby")).Code
	ann.shows("screen name=lobby")

	bob.shows("screen name=title")
	bob.seek("Join")
	bob.press("Return")
	bob.shows("screen name=join")
	bob.xdotool("type", strings.ToLower(code))
	bob.press("Return") // only once: another would cancel a slow join
	bob.shows("screen name=lobby")

	readyAndStart(ann, bob)

	ann.shows("cards")
	ann.shows("kind=card seat=1", "1")

	bob.shows("kind=downed seat=2")
	ann.shows("kind=ping seat=1", "v")
	bob.shows("kind=ping seat=1")

	ann.xdotool("keydown", "d")
	ann.await(time.Now(), "the knight has walked over", func(l line) bool { return len(l.Players) > 0 && l.Players[0].X > -30 })
	ann.xdotool("keyup", "d")
	bob.shows("kind=revived seat=2")

	for _, w := range []*window{ann, bob} {
		w.shows("screen name=results")
		w.shows("screen name=lobby", "Return")
	}
	readyAndStart(ann, bob)
	expectOneWorld(ann.started, ann.process, bob.process)
}
