//go:build e2e && long

package tour

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"altair/build/internal/uidriver"
)

// Two windows are killed at once, one of them with a couch. The next day both players press Continue.
func TestACouchAndAGuestContinueTheNextDay(t *testing.T) {
	t.Parallel()
	start := func(home, screen string, args ...string) *tester {
		game := display.StartGame(uidriver.Options{
			Args: append(args, "--lan", "--status", "100ms"), Home: home, Size: image.Pt(640, 360), Fatal: func(err error) { t.Fatal(err) },
		})
		t.Cleanup(game.Close)
		game.AwaitScreen(screen)
		return &tester{T: t, inputDevice: keyboard{game}, game: game, seen: map[string]bool{}}
	}
	host := start("", "lobby", "host", "--name", "Ann", "--seed", "1", "--at", "8:00", "--invulnerable", "--start-with", "3")
	guest := start("", "lobby", "join", host.game.AwaitLog(`"code":"([^"]+)"`)[1], "--name", "Bob")
	host.addCouchPlayer().press(accept)
	guest.choose("Ready")
	host.moveFocusTo("Start")
	host.game.RunUntil("the run starts", func() bool {
		host.press(accept)
		return host.game.ScreenName() != "lobby"
	})
	before := guest.game.AwaitLog(`"clock_s":48[3-9].*"players":(.*)`)[1]
	for _, player := range []*tester{host, guest} {
		player.game.Kill()
	}
	for _, player := range []*tester{host, guest} {
		player.moveSavedRunsToYesterday()
	}

	reached := host.latestClock()
	host, guest = start(host.game.Home, "title"), start(guest.game.Home, "title")
	for _, player := range []*tester{guest, host} {
		player.choose("Continue")
		player.expectScreen("continue")
		player.press(accept)
		player.expectScreen("gathering")
	}
	host.game.AwaitLog(`"name":"Ann"[^}]*"state":"alive".*"name":"Bob"[^}]*"state":"alive"`)
	host.addCouchPlayer()
	leader := map[string]*tester{"Ann": host, "Bob": guest}[guest.game.AwaitLog(`"leader":"(\w+)"(?:.*"state":"alive"){3}`)[1]]
	lost := reached - leader.latestClock()
	if t.Logf("%.1f s of the run is lost", lost); lost > 10 {
		t.Fail()
	}
	leader.checkFrameDraws()
	leader.choose("Go on")
	host.expectScreen("run")
	// A status line has "paused" between these two fields until the countdown is over.
	after := guest.game.AwaitLog(`"phase":"run".*"online":false,"resyncs".*"players":(.*)`)[1]

	heroes := regexp.MustCompile(`"(?:seat|class|level)":[^,]+`)
	if was, is := heroes.FindAllString(before, -1), heroes.FindAllString(after, -1); len(was) != 9 || !slices.Equal(was, is) || strings.Contains(after, "away") {
		t.Errorf("the players were %s, and are %s", before, after)
	}
}

func (t *tester) latestClock() float64 {
	clocks := t.game.FindAllInLog(`"clock_s":([\d.]+)`)
	clock, err := strconv.ParseFloat(clocks[len(clocks)-1][1], 64)
	if err != nil {
		t.Fatal(err)
	}
	return clock
}

func (t *tester) moveSavedRunsToYesterday() {
	paths, _ := filepath.Glob(filepath.Join(t.game.Home, "runs*", "*.toml"))
	yesterday := "saved = " + time.Now().AddDate(0, 0, -1).Format(time.RFC3339)
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err := errors.Join(err, os.WriteFile(path, regexp.MustCompile(`saved = .*`).ReplaceAll(file, []byte(yesterday)), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}
