//go:build e2e

package tour

func (t *tourist) playAlone() {
	t.choose("Play")
	t.sees("run")
	t.takeCard()
	t.walk()

	t.press(newPing)
	t.game.Await("kind=ping seat=1")

	t.hold(buildSheet)
	t.game.Await("build sheet")
	t.looks()
	t.release(buildSheet)

	t.press(menu)
	t.seesRunMenu()
	t.looks()
	t.choose("Settings")
	t.sees("settings")
	t.press(back)
	t.sees("run")
	t.choose("Resume")

	if pad, inUse := t.hands.(gamepad); inUse {
		t.walk()
		pad.PullPad()
		t.seesRunMenu()
		pad.PlugPad()
		t.choose("Resume")
	}
	t.walk()
	t.leaveRun()
}

// seesRunMenu goes by its first button, since that menu is part of the run's screen.
func (t *tourist) seesRunMenu() { t.game.Await("msg=focus label=Resume") }

func (t *tourist) takeCard() {
	t.game.Await("msg=cards")
	t.game.Tick(30) // until they are dealt
	t.looks()
	t.press(thirdCard)
	t.game.Await("kind=card seat=1")
}

func (t *tourist) walk() {
	const stride = 30
	start := t.east()
	t.runEast(func() {
		t.game.Until("the hero has walked east", func() bool { return t.east() > start+stride })
	})
}

func (t *tourist) leaveRun() {
	t.press(menu)
	t.seesRunMenu()
	t.choose("Leave run")
	t.readReport("farewell")
	t.choose("Title")
}

// readReport lets a second pass, since a report ignores the last presses of a fight.
func (t *tourist) readReport(screen string) {
	t.game.AwaitScreen(screen)
	t.game.Tick(60)
	t.sees(screen)
}

func (t *tourist) practise() {
	t.choose("Practice")
	t.sees("practice")
	t.goTo("Begin at")
	t.press(right)
	t.choose("Invulnerable")
	t.choose("Start")
	t.sees("run")
	t.game.Await(`"phase":"run".*"clock_s":3\d\d\b`) // five minutes in
	t.leaveRun()
}
