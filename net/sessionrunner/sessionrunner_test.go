package sessionrunner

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

// startSoloGame begins a solo game on the test's own clock, and leaves it when the test is over.
func startSoloGame(t *testing.T, change func(*Options)) *Game {
	options := Options{Rules: data.BuiltIn(), Players: []world.Player{{Key: world.Key{1}, Name: world.Name{'A'}}}}
	options.Settings = world.DefaultSettings(options.Rules, 0)
	change(&options)
	g := PlayOffline(options)
	t.Cleanup(func() {
		g.Leave()
		<-g.Done()
	})
	return g
}

func advanceTime(duration time.Duration) {
	<-time.After(duration)
	synctest.Wait()
}

func (g *Game) world() (copied *world.World) {
	g.WithConfirmedWorld(func(w *world.World) { copied = w.Clone() })
	return copied
}

func TestTheRunKeepsItsSpeedWithNobodyDrawing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		checks := 0
		g := startSoloGame(t, func(o *Options) { o.OnChecksum = func(fixed.Ticks, world.Checksum) { checks++ } })
		advanceTime(5 * time.Second)
		if clock := g.world().Run.Clock; clock != 5*fixed.Second || checks != 5 {
			t.Errorf("after five seconds: %d ticks and %d checks", clock, checks)
		}
	})
}

func TestInputExpiresWhenTheWindowStopsUpdating(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := startSoloGame(t, func(*Options) {})
		g.SetInput(0, world.Input{Buttons: world.Moving})
		advanceTime(3 * time.Second)
		var v view.View
		if !g.FillView(&v) || v.HeroPos(0).X < 150*fixed.One || v.HeroPos(0).X > 200*fixed.One {
			t.Errorf("the hero walked %v px", v.HeroPos(0).X)
		}
	})
}

func TestAnUnattendedSeatLeavesTheResultsAndIsReadyAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := startSoloGame(t, func(o *Options) { o.Unattended, o.Settings.StartAt = true, 19*fixed.Minute })
		for advanceTime(time.Second); g.world().InRun(); {
			advanceTime(100 * time.Millisecond)
		}
		if advanceTime(2500 * time.Millisecond); g.world().PhaseOf(0) != world.AtResults {
			t.Error("it left the results early")
		}
		if advanceTime(time.Second); g.world().PhaseOf(0) != world.InLobby || !g.world().Seats[0].Ready {
			t.Error("it is not ready in the lobby")
		}
	})
}

func TestDesyncWritesAReport(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "reports")
	newGame(Options{ReportDir: folder}, false).reportDesync(120, "Heroes[1].HP: 80 here, 74 there")
	if report, err := os.ReadFile(filepath.Join(folder, "desync.txt")); err != nil || !strings.Contains(string(report), "Heroes[1].HP") {
		t.Errorf("%q, %v", report, err)
	}
}
