//go:build e2e

package tour

// continueAndDiscardRun follows playSolo, whose run is saved. A couch player joins it, so that the next time it has to gather.
func (t *tester) continueAndDiscardRun() {
	pickLatest := func() {
		t.choose("Continue")
		t.expectScreen("continue")
		t.press(accept)
	}
	pickLatest()
	t.expectScreen("run")
	second := t.addCouchPlayer()
	t.game.RunUntil("the couch player has confirmed a class", func() bool {
		second.press(accept)
		return t.game.FindInLog(`"seat":2[^}]*"alive"`) != nil
	})
	t.leaveRun()
	second.inputDevice.(secondPad).whileSelected(t.game.UnplugPad)

	pickLatest()
	t.expectScreen("gathering")
	t.choose("Go on")
	t.expectScreen("run")
	t.leaveRun()

	t.choose("Continue")
	t.choose("Discard a run")
	t.press(accept)
	t.expectScreen("question")
	t.choose("Discard")
}
