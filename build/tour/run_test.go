//go:build e2e

package tour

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

// awaitReportScreen waits an extra second, since a report screen ignores presses just after a fight.
func (t *tester) awaitReportScreen(screen string) {
	t.game.AwaitScreen(screen)
	t.game.Tick(60)
	t.expectScreen(screen)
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
