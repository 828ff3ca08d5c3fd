package live

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
)

// play begins a solo game on the test's own clock, and leaves it when the test is over.
func play(t *testing.T, change func(*Options)) *Game {
	options := Options{Rules: data.BuiltIn(), Players: []world.Player{{Key: world.Key{1}, Name: world.Name{'A'}}}}
	options.Settings = world.DefaultSettings(options.Rules, 0)
	change(&options)
	g := Play(options)
	t.Cleanup(func() {
		g.Leave()
		<-g.Done()
	})
	return g
}

func pass(span time.Duration) {
	<-time.After(span)
	synctest.Wait()
}

func (g *Game) world() (copied *world.World) {
	g.Confirmed(func(w *world.World) { copied = w.Clone() })
	return copied
}

func TestTheRunKeepsItsSpeedWithNobodyDrawing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		checks := 0
		g := play(t, func(o *Options) { o.OnCheck = func(fixed.Ticks, world.Checksum) { checks++ } })
		pass(5 * time.Second)
		if clock := g.world().Run.Clock; clock != 5*fixed.Second || checks != 5 {
			t.Errorf("after five seconds: %d ticks and %d checks", clock, checks)
		}
	})
}

func TestAStuckWindowLetsGoOfItsKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := play(t, func(*Options) {})
		g.SetInput(0, world.Input{Buttons: world.Moving})
		pass(3 * time.Second)
		var v view.View
		if !g.View(&v) || v.HeroPos(0).X < 150*fixed.One || v.HeroPos(0).X > 200*fixed.One {
			t.Errorf("the hero walked %v px", v.HeroPos(0).X)
		}
	})
}

func TestAnUnattendedSeatLeavesTheResultsAndIsReadyAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := play(t, func(o *Options) { o.Unattended, o.Settings.StartAt = true, 19*fixed.Minute })
		for pass(time.Second); g.world().InRun(); {
			pass(100 * time.Millisecond)
		}
		if pass(2500 * time.Millisecond); g.world().PhaseOf(0) != world.AtResults {
			t.Error("it left the results early")
		}
		if pass(time.Second); g.world().PhaseOf(0) != world.InLobby || !g.world().Seats[0].Ready {
			t.Error("it is not ready in the lobby")
		}
	})
}

func TestADesyncLeavesAReport(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "reports")
	newGame(Options{Reports: folder}, false).reportDesync(120, "Heroes[1].HP: 80 here, 74 there")
	if report, err := os.ReadFile(filepath.Join(folder, "desync.txt")); err != nil || !strings.Contains(string(report), "Heroes[1].HP") {
		t.Errorf("%q, %v", report, err)
	}
}
