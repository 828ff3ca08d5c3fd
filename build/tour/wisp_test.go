//go:build e2e

package tour

import (
	"image"
	"testing"

	"altair/build/internal/uidriver"
)

func TestADeadPlayerFliesAWispAndOpensTheShopAndCodex(t *testing.T) {
	for name, newDevice := range map[string]func(*uidriver.Game) inputDevice{"keyboard": useKeyboard, "gamepad": useGamepad} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := launchGame(t, "host", "--lan", "--bots", "--class", "knight", "--at", "2:00",
				"--rules", "testdata/wisp", "--language", "en-XA")
			game.Resize(image.Pt(960, 540))
			player := &tester{T: t, game: game, inputDevice: newDevice(game), seen: map[string]bool{}}
			defer player.checkLoggedText()
			player.playWisp()
		})
	}
}

func (t *tester) playWisp() {
	t.game.RunUntil("the run starts", func() bool {
		if t.game.ScreenName() == "lobby" {
			t.press(accept) // on Start
		}
		return t.game.ScreenName() == "run"
	})
	t.game.AwaitLog("kind=died seat=1")
	t.walk()
	t.game.AwaitLog("kind=wisp-give seat=1")
	t.press(chill)
	t.game.AwaitLog("kind=wisp-chill seat=1")
	t.checkFrameDraws()

	t.press(shopWhileDead)
	t.expectScreen("shop")
	t.press(back)
	t.game.AwaitScreen("run")
	t.press(codexWhileDead)
	t.game.AwaitScreen("codex")
}
