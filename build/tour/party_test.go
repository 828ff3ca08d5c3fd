//go:build e2e

package tour

import "altair/net/invite"

func (t *tourist) host() {
	t.choose("Host")
	t.sees("lobby")
	t.letStrangerIn()
	t.tryLockedClass("Start")
	t.haveGuest()
	t.pickType("Survival")
	t.goTo("Tier")
	t.looks()
	t.replaceListedCode()
	t.choose("Bots")
	t.shopInLobby()
	t.choose("Start")
	t.sees("run")
	t.game.Await(`"phase":"run".*"max_hp":10010\b.*"seat":4`) // with the upgrade
	t.press(menu)
	t.seesRunMenu()
	t.looks()
	t.choose("Players")
	t.sees("players")
	t.press(back)
	t.choose("Resume")
	t.leaveRun()
}

func (t *tourist) letStrangerIn() {
	port := t.game.Await(`"event":"lobby".*"port":(\d+)`)[1]
	stranger := open(t.T, "join", "127.0.0.1:"+port, "--lan", "--name", "Stranger")
	t.game.Await("request name=Stranger")
	t.looks()
	t.press(letIn)
	visitor := &tourist{T: t.T, game: stranger, hands: keyboard{stranger}, seen: map[string]bool{}}
	stranger.AwaitScreen("lobby")
	visitor.choose("Menu")
	visitor.choose("Leave")
}

// replaceListedCode makes the lobby public for a moment, and takes the new code that is then offered.
func (t *tourist) replaceListedCode() {
	t.goTo("Visibility")
	t.press(left)
	t.game.Await("is public now")
	t.press(right)
	t.press(down)
	t.sees("question")
	t.choose("New code")
	t.game.Await("has a new code")
}

func (t *tourist) failToJoin() {
	t.choose("Join")
	t.sees("join")
	t.submit("127.0.0.1:1")
	t.sees("failure")
	t.choose("Title")
}

func (t *tourist) joinFriend() {
	friend := open(t.T, "host", "--lan", "--name", "Friend", "--rules", "testdata/short-night")
	code := friend.Await(`"code":"([^"]+)"`)[1]
	friend.AwaitScreen("lobby")

	// Nobody hosts this one, so the wait lasts until it is cancelled.
	t.choose("Join")
	t.submit(invite.NewCode().String())
	t.game.AwaitScreen("connecting")
	t.goTo("Cancel")
	t.sees("connecting")
	t.press(accept)
	t.sees("title")

	t.choose("Join")
	t.submit(code)
	t.sees("lobby")
	t.choose("Ready")
	friend.Until("the run starts", func() bool {
		friend.PressKey(accept.key) // on Start
		return friend.Screen() != "lobby"
	})
	t.readReport("results")
	t.choose("Continue")
	t.sees("lobby")
	t.choose("Tonight")
	t.sees("recap")
	t.press(back)
	t.choose("Menu")
	t.sees("menu")
	t.choose("Leave")
	t.sees("recap") // of a night with company
	t.looks()
	t.press(back)
}
