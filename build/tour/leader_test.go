//go:build e2e

package tour

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
)

func newKeyboardTester(t *testing.T, game *uidriver.Game) *tester {
	return &tester{T: t, inputDevice: keyboard{game}, game: game, seen: map[string]bool{}}
}

// fillCouch adds three players on pads. The first few get ready, with another class each.
func (t *tester) fillCouch(ready int) {
	for pad := range 3 {
		t.game.SelectPad(pad)
		t.game.PlugPad()
		t.game.JoinByPad()
		for range pad {
			t.game.PressButton(right.button)
		}
		if pad < ready {
			t.game.PressButton(accept.button)
		}
	}
}

// checkFrameDrawsAt uses the sizes only for pictures that are saved, since a small window is cheaper to draw.
func (t *tester) checkFrameDrawsAt(sizes ...image.Point) {
	if *shots == "" {
		t.checkFrameDraws()
		return
	}
	for _, size := range sizes {
		t.game.Resize(size)
		t.game.Tick(1)
		t.checkFrameDraws()
	}
	t.game.Resize(image.Pt(640, 360))
}

var (
	largeWindow = image.Pt(1280, 720)
	smallWindow = image.Pt(960, 540)
)

func TestALeaderOfEightStartsWithoutSomeAndEndsTheMatch(t *testing.T) {
	t.Parallel()
	host := newKeyboardTester(t, launchGame(t, "--lan", "--name", "Ann", "--status", "100ms"))
	host.choose("Host")
	code := host.game.AwaitLog(`"code":"([^"]+)"`)[1]
	host.game.AwaitScreen("lobby")
	host.moveFocusTo("Max players")
	for range 6 { // two more than there is room for
		host.press(right)
	}
	host.awaitSaved("profile.toml", "max_players = 8")
	host.fillCouch(2)
	guest := newKeyboardTester(t, launchGame(t, "join", code, "--lan", "--name", "Cleo", "--status", "100ms"))
	guest.game.AwaitScreen("lobby")
	guest.fillCouch(3)
	guest.game.PressKey(ebiten.KeyV)
	guest.game.AwaitScreen("chat")
	guest.checkFrameDrawsAt(largeWindow)
	guest.game.PressKey(ebiten.KeyDigit4)
	host.game.AwaitLog("kind=chat seat=5")
	host.checkFrameDrawsAt(largeWindow, smallWindow)

	host.pickGameType("Team Slayer")
	host.game.RunUntil("the teams can be shuffled", func() bool {
		host.press(down)
		return host.game.FocusedLabel() == "Shuffle teams"
	})
	host.press(accept)
	host.game.AwaitLog(`"phase":"lobby".*"team":2`)
	host.checkFrameDrawsAt(largeWindow)
	host.pickGameType("Survival")

	host.choose("Start")
	host.game.AwaitScreen("question")
	host.checkFrameDrawsAt(largeWindow)
	host.choose("Start")
	host.game.AwaitScreen("run")
	host.checkFrameDrawsAt(largeWindow)
	guest.game.RunUntil("it offers to drop in", func() bool { return guest.game.FocusedLabel() == "Drop in" })
	guest.press(right)
	guest.checkFrameDrawsAt(largeWindow)
	guest.press(accept)
	guest.game.AwaitScreen("run")
	guest.game.AwaitLog(`"phase":"run".*"name":"Cleo","seat":5,"class":"arcanist"`)

	host.press(menu)
	host.moveFocusTo("End match")
	host.checkFrameDrawsAt(largeWindow)
	host.press(accept)
	host.game.AwaitScreen("question")
	host.checkFrameDrawsAt(largeWindow)
	host.choose("End match")
	host.game.AwaitScreen("lobby")
	guest.game.AwaitLog("Ann ended the match")
	guest.game.AwaitScreen("lobby")
	guest.checkFrameDrawsAt(largeWindow)
}

func TestARematchAndAgainSkipTheLobby(t *testing.T) {
	t.Parallel()
	host := newKeyboardTester(t, launchGame(t, "host", "--lan", "--name", "Ann", "--rules", "testdata/short-night"))
	code := host.game.AwaitLog(`"code":"([^"]+)"`)[1]
	host.game.AwaitScreen("lobby")
	host.choose("Start")
	host.awaitReportScreen("results")
	host.checkFrameDrawsAt(largeWindow)
	host.choose("Again")
	host.game.AwaitScreen("run")
	host.awaitReportScreen("results")

	guest := newKeyboardTester(t, launchGame(t, "join", code, "--lan", "--name", "Cleo"))
	guest.game.AwaitScreen("lobby")
	host.game.AwaitLog("Cleo joined")
	host.choose("Rematch")
	guest.choose("Ready")
	host.game.AwaitScreen("run")
	for _, player := range []*tester{host, guest} {
		player.awaitReportScreen("results")
	}
	host.choose("Rematch")
	host.choose("Chat")
	host.choose("One more?")
	guest.game.AwaitLog("kind=chat seat=1")
	guest.checkFrameDrawsAt(largeWindow)
	guest.choose("Ready")
	guest.game.AwaitScreen("run")
}
