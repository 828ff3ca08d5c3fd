//go:build e2e

package tour

import (
	"fmt"

	"altair/net/signalling"
)

func (t *tester) hostLobby() {
	t.choose("Host")
	t.expectScreen("lobby")
	t.admitStranger()
	t.tryLockedClass("Start")
	t.visitCouchPlayerMenu()
	t.pickGameType("Survival")
	t.visitGameTypeTabs()
	t.visitStagesInLobby()
	t.moveFocusTo("Tier")
	t.checkFrameDraws()
	t.replaceListedCode()
	t.choose("Bots")
	t.shopInLobby()
	t.choose("Start")
	t.expectScreen("run")
	t.game.AwaitLog(`"phase":"run".*"max_hp":10010\b.*"seat":4`) // with the upgrade
	t.press(menu)
	t.expectScreen("pause")
	t.checkFrameDraws()
	t.choose("Players")
	t.expectScreen("players")
	t.press(back)
	t.choose("Resume")
	t.leaveRun()
}

// startWhenReady is for a leader, who would be asked first if anyone were not ready.
func (t *tester) startWhenReady(players int) {
	t.moveFocusTo("Start")
	t.game.AwaitLog(fmt.Sprintf(`msg="all ready" players=%d`, players))
	t.press(accept)
}

func (t *tester) visitGameTypeTabs() {
	t.choose("Game type")
	t.expectScreen("gametype")
	t.goToNextTab() // Map
	t.goToNextTab() // Match rules
	t.press(back)
	t.expectScreen("lobby")
}

func (t *tester) admitStranger() {
	port := t.game.AwaitLog(`"event":"lobby".*"port":(\d+)`)[1]
	stranger := launchGame(t.T, "join", "127.0.0.1:"+port, "--lan", "--name", "Stranger")
	t.game.AwaitLog("request name=Stranger")
	t.checkFrameDraws()
	t.press(admit)
	player := &tester{T: t.T, game: stranger, inputDevice: keyboard{stranger}, seen: map[string]bool{}}
	stranger.AwaitScreen("lobby")
	player.choose("Menu")
	player.choose("Leave")
}

// replaceListedCode makes the lobby public for a moment, and takes the new code that is then offered.
func (t *tester) replaceListedCode() {
	t.moveFocusTo("Visibility")
	t.press(left)
	t.game.AwaitLog("is public now")
	t.press(right)
	t.press(down)
	t.expectScreen("question")
	t.choose("New code")
	t.game.AwaitLog("has a new code")
}

func (t *tester) failToJoin() {
	t.choose("Join")
	t.expectScreen("join")
	t.submitText("127.0.0.1:1")
	t.expectScreen("failure")
	t.choose("Title")
}

// awaitConnectingDialog draws the connecting screen once its dialog shows, which takes a fifth of a second.
func (t *tester) awaitConnectingDialog() {
	t.game.AwaitScreen("connecting")
	t.game.Tick(30)
	t.seen["connecting"] = true
	t.checkFrameDraws()
}

func (t *tester) joinFriend() {
	friend := launchGame(t.T, "host", "--lan", "--name", "Friend", "--rules", "testdata/short-night")
	code := friend.AwaitLog(`"code":"([^"]+)"`)[1]
	friend.AwaitScreen("lobby")

	// Nobody hosts this one, so the wait lasts until it is cancelled.
	t.choose("Join")
	t.submitText(signalling.NewInviteCode().String())
	t.awaitConnectingDialog()
	t.press(accept)
	t.expectScreen("title")

	t.choose("Join")
	t.submitText(code)
	t.expectScreen("lobby")
	t.choose("Chat")
	t.expectScreen("chat")
	t.choose("Let's go!")
	t.choose("Ready")
	(&tester{T: t.T, game: friend, inputDevice: keyboard{friend}}).startWhenReady(2)
	t.awaitReportScreen("results")
	t.choose("Lobby")
	t.expectScreen("lobby")
	t.choose("Tonight")
	t.expectScreen("recap")
	t.press(back)
	t.choose("Menu")
	t.expectScreen("menu")
	t.choose("Leave")
	t.expectScreen("recap") // shown because the night had other players
	t.checkFrameDraws()
	t.press(back)
}
