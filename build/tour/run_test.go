//go:build e2e

package tour

import (
	"image"
	"testing"

	"altair/build/internal/uidriver"
)

func (t *tester) playSolo() {
	t.choose("Play")
	t.expectScreen("run")
	t.takeCard()
	t.walk()

	t.press(newPing)
	t.game.AwaitLog("kind=ping seat=1")

	t.hold(buildPanel)
	t.game.AwaitLog("build panel")
	t.checkFrameDraws()
	t.release(buildPanel)

	t.press(menu)
	t.expectScreen("pause")
	t.checkFrameDraws()
	t.choose("Settings")
	t.expectScreen("settings")
	t.press(back)
	t.expectScreen("pause")
	t.choose("Resume")
	t.expectScreen("run")

	if pad, inUse := t.inputDevice.(gamepad); inUse {
		t.walk()
		pad.UnplugPad()
		t.expectScreen("pause")
		pad.PlugPad()
		t.choose("Resume")
	}
	t.walk()
	t.leaveRun()
}

func (t *tester) takeCard() {
	t.game.AwaitLog("msg=cards")
	t.game.Tick(30) // until the cards are dealt
	t.checkFrameDraws()
	t.press(thirdCard)
	t.game.AwaitLog("kind=card seat=1")
}

func (t *tester) walk() {
	const stride = 30
	start := t.heroX()
	t.moveEastDuring(func() {
		t.game.RunUntil("the hero has walked east", func() bool { return t.heroX() > start+stride })
	})
}

func (t *tester) leaveRun() {
	t.press(menu)
	t.expectScreen("pause")
	t.choose("Leave run")
	t.awaitReportScreen("session-ended")
	t.choose("Title")
}

// awaitReportScreen waits an extra second, since a report screen ignores presses just after a fight. Then it turns through the
// views of a Survival report.
func (t *tester) awaitReportScreen(screen string) {
	t.game.AwaitScreen(screen)
	const views = 3
	t.game.Tick(60)
	t.expectScreen(screen)
	for range views {
		t.press(nextView)
	}
}

func (t *tester) playPractice() {
	t.choose("Practice")
	t.expectScreen("practice")
	t.moveFocusTo("Begin at")
	t.press(right)
	t.choose("Invulnerable")
	t.choose("Start")
	t.expectScreen("run")
	t.game.AwaitLog(`"phase":"run".*"clock_s":3\d\d\b`) // five minutes in
	t.leaveRun()
}

func TestABossChestLeadsToATalentAndARelic(t *testing.T) {
	for name, newDevice := range map[string]func(*uidriver.Game) inputDevice{"keyboard": useKeyboard, "gamepad": useGamepad} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := launchGame(t, "play", "--lan", "--class", "knight", "--rules", "testdata/boss-chest", "--language", "en-XA")
			game.Resize(image.Pt(960, 540))
			player := &tester{T: t, game: game, inputDevice: newDevice(game), seen: map[string]bool{}}
			defer player.checkLoggedText()
			player.openBossChest()
		})
	}
}

func (t *tester) openBossChest() {
	t.game.AwaitLog("msg=chest relic=true")
	t.game.Tick(20) // until it takes input, and before it has opened
	t.press(accept)
	t.checkFrameDraws()
	t.press(accept)

	t.awaitHand("talent")
	t.press(accept)
	t.awaitHand("relic")
	t.press(reroll) // on a pad, this is the dash's button too
	t.awaitHand("relic")
	t.press(accept)
	t.game.AwaitLog("kind=card seat=1")

	for range 2 { // the second press turns to the perks
		t.hold(buildPanel)
		t.game.AwaitLog("build panel")
		t.checkFrameDraws()
		t.release(buildPanel)
	}
}

func (t *tester) awaitHand(kind string) {
	t.game.AwaitLog("msg=cards .*hand=" + kind)
	t.game.Tick(40) // until the cards are dealt
	t.checkFrameDraws()
}
