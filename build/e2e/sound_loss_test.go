//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

// openWindowWithSound returns once the game plays through the card.
func openWindowWithSound(card *soundCard, name string, args ...string) *window {
	card.tb.Helper()
	w := startWindow(card.tb, card.attachTo(launchOptions{name: name, args: append(args, "--lan", "--status", "20ms")}))
	eventually(card.tb, "the game has sound", func() bool { return card.isPlayedBy(w.process) })
	return w
}

// loseSound kills and restarts the sound server. It returns how long it took until a new window drew the same screen, with its player seated.
func (w *window) loseSound(card *soundCard) time.Duration {
	w.tb.Helper()
	phase, killedAt := w.status().Phase, time.Now()
	card.kill()
	card.start()
	relaunched := w.await(killedAt, "it relaunches", inPhase("connecting"))
	isBack := func(l outputLine) bool { return l.Phase == phase && l.Draw > 0 && l.Warning != "reconnecting" }
	seated := w.await(relaunched.At, "it is back", isBack)
	return w.await(seated.At.Add(1), "it draws a frame that began since", isBack).At.Sub(killedAt)
}

func (w *window) geometry() string {
	cmd := exec.Command("xdotool", "search", "--onlyvisible", "--name", "ALTAIR", "getwindowgeometry", "--shell")
	cmd.Env = append(os.Environ(), w.display)
	var id, x, y, width, height int
	_, err := fmt.Sscanf(outputOf(w.tb, cmd), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	must(w.tb, err)
	return fmt.Sprintf("%dx%d+%d+%d", width, height, x, y)
}

func (w *window) expectCleanExit() {
	w.tb.Helper()
	w.signal(syscall.SIGTERM)
	code := w.exitCode()
	if reports, _ := filepath.Glob(filepath.Join(w.home, "reports", "*")); code != 0 || len(reports)+len(w.events("error", w.started)) > 0 {
		w.tb.Errorf("it exited with %d, and left %v", code, reports)
	}
}

func TestACouchRunOutlastsItsSoundServer(t *testing.T) {
	card := newSoundCard(t)
	w := openWindowWithSound(card, "Ann", "play", "--invulnerable")
	w.awaitLog("couch player seated", "F2")
	const geometry = "700x400+40+30"
	eventually(t, "the couch player drops in, and the window has moved", func() bool {
		w.xdotool("search", "--onlyvisible", "--name", "ALTAIR", "windowsize", "700", "400", "windowmove", "40", "30")
		w.press("Return")
		return len(w.status().Players) == 2 && w.status().Players[1].HP > 0 && w.geometry() == geometry
	})
	before := w.status()

	card.kill()
	w.awaitLog("No sound device")
	card.start()
	eventually(t, "the sound is back", func() bool { return card.isPlayedBy(w.process) })
	relaunched := w.await(before.At, "it relaunches", inPhase("connecting"))
	after := w.await(relaunched.At, "it is back", inPhase("run"))
	if !after.Paused || after.Clock < before.Clock || len(after.Players) != 2 || after.Players[1].Name != before.Players[1].Name {
		t.Fatalf("%+v became %+v", before, after)
	}
	if got := w.geometry(); got != geometry {
		t.Errorf("the window was %s, and is %s", geometry, got)
	}
	w.xdotool("keydown", "Right")
	w.await(after.At, "the couch player's keys move their hero", func(l outputLine) bool {
		return len(l.Players) == 2 && l.Players[1].X > after.Players[1].X+30
	})
	w.expectCleanExit()
}

func TestAHostOutlastsItsSoundServer(t *testing.T) { loseSoundInParty(t, true) }

func BenchmarkSoundLoss(b *testing.B) {
	b.Run("alone", func(b *testing.B) {
		measureScenario(b, func(tb testing.TB) time.Duration {
			card := newSoundCard(tb)
			w := openWindowWithSound(card, "Ann", "play", "--invulnerable", "--at", "10:00")
			playFor(time.Second, w.process)
			return w.loseSound(card)
		})
	})
	for name, hosts := range map[string]bool{"host": true, "guest": false} {
		b.Run(name, func(b *testing.B) {
			measureScenario(b, func(tb testing.TB) time.Duration { return loseSoundInParty(tb, hosts, "--at", "10:00") })
		})
	}
}

// loseSoundInParty has a window play with a headless friend, as their host or their guest.
func loseSoundInParty(tb testing.TB, hosts bool, flags ...string) time.Duration {
	card, p := newSoundCard(tb), newLANParty(tb)
	flags = append(flags, "--start-with", "1", "--invulnerable", "--drop-in", "any")
	var w *window
	var friend *process
	if hosts {
		w = openWindowWithSound(card, "Ann", slices.Concat([]string{"host"}, flags, homeLink)...)
		p.lobby = w.await(w.started, "it hosts", isEvent("lobby"))
		w.awaitLog("screen name=run", "Return")
		friend = p.join(1)
	} else {
		friend = p.host(flags...)
		w = openWindowWithSound(card, "Bob", append([]string{"join", p.lobby.Code, "--class", "knight"}, homeLink...)...)
	}
	for _, game := range []*process{w.process, friend} {
		game.await(time.Now(), "both play", func(l outputLine) bool { return l.Phase == "run" && l.hasPlayer("Ann") && l.hasPlayer("Bob") })
	}
	playFor(2*time.Second, w.process, friend) // until then, a host would take the relaunch for a copy of the player
	before := friend.status()

	took := w.loseSound(card)
	backAt := time.Now()
	for _, game := range []*process{w.process, friend} {
		game.await(backAt, "Ann leads both", func(l outputLine) bool {
			return l.Host == "Ann" && l.Leader == "Ann" && l.hasPlayer("Ann") && l.hasPlayer("Bob") && l.Clock > before.Clock
		})
	}
	for _, l := range slices.Concat(w.events("lobby", before.At), friend.events("lobby", before.At)) {
		if l.Code != p.lobby.Code {
			tb.Errorf("the code %s became %s", p.lobby.Code, l.Code)
		}
	}
	expectInSync(time.Now(), w.process, friend)
	w.expectCleanExit()
	return took
}
