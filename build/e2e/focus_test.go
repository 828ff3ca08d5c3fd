//go:build e2e

package e2e

import (
	"testing"
	"time"
)

func TestASoloRunPausesWhenItsWindowLosesTheFocus(t *testing.T) {
	w := openWindow(t, "Ann", "play", "--invulnerable")
	w.awaitLog("screen name=run")
	w.xdotool("search", "--onlyvisible", "--name", "ALTAIR", "windowfocus", "--sync")
	w.xdotool("keydown", "d")
	w.await(time.Now(), "the window takes keys", func(l outputLine) bool { return len(l.Players) > 0 && l.Players[0].X > 0 })
	w.xdotool("keyup", "d")

	w.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus") // the root window
	w.awaitLog("screen name=pause")
	stopped := w.await(time.Now(), "the run is paused", func(l outputLine) bool { return l.Paused })

	w.xdotool("search", "--onlyvisible", "--name", "ALTAIR", "windowfocus", "--sync")
	w.xdotool("key", "Return")
	w.awaitLog("screen name=run")
	const countdownTicks = 180
	resumed := w.await(stopped.At, "the run goes on", func(l outputLine) bool { return l.Clock > stopped.Clock })
	if ticks := resumed.Tick - stopped.Tick; ticks < countdownTicks {
		t.Errorf("the run stood still for only %d ticks", ticks)
	}
}
