//go:build e2e

package tour

import (
	"crypto/rand"

	"github.com/hajimehoshi/ebiten/v2"
)

// chooseInRow is like choose, for buttons that are laid out in rows.
func (t *tester) chooseInRow(label string) {
	t.game.MoveFocusTo(label, func() { t.press(right) })
	t.press(accept)
}

// moderateLobby asks to join a listed game, adds its host as a friend, takes over as host, and removes them.
func (t *tester) moderateLobby() {
	name := "Pal " + rand.Text()[:4] // the other tour's games are listed too
	game := launchGame(t.T, "host", "--lan", "--name", name)
	pal := &tester{T: t.T, game: game, inputDevice: keyboard{game}, seen: map[string]bool{}}
	game.AwaitScreen("lobby")

	t.choose("Join")
	t.game.RunUntil("the game is listed", func() bool {
		t.press(down)
		return t.game.FocusedLabel() == name
	})
	t.checkFrameDraws()
	t.press(accept)
	game.AwaitLog("request name=")
	t.awaitConnectingDialog()
	game.PressKey(ebiten.KeyG)
	t.expectScreen("lobby")
	t.choose("Hide")
	t.awaitSaved("settings.toml", "hide_code = true")
	t.checkFrameDraws()

	t.choose("Players")
	t.chooseInRow("Add friend")
	pal.choose("Players")
	pal.awaitButton("Add friend")
	pal.press(accept)
	t.awaitSaved("profile.toml", `name = "`+name+`"`)
	pal.awaitSaved("profile.toml", "[[friends]]")

	pal.chooseInRow("Make host")
	t.awaitButton("Kick")
	t.checkFrameDraws()
	t.press(accept)
	game.AwaitScreen("failure")
	pal.choose("Try again")
	game.AwaitScreen("lobby")

	t.chooseInRow("Lock lobby")
	t.awaitButton("Unlock lobby")
	t.awaitButton("Ban")
	t.press(accept)
	t.expectScreen("question")
	t.choose("Ban")
	game.AwaitScreen("failure")
	t.chooseInRow("Done")
	t.choose("Menu")
	t.choose("Leave")
}

// awaitButton cycles the focus through the buttons until the wanted one appears.
func (t *tester) awaitButton(label string) {
	t.game.RunUntil("there is a button "+label, func() bool {
		t.press(right)
		return t.game.FocusedLabel() == label
	})
}

func (t *tester) removeFriend() {
	t.choose("Join")
	t.choose("Friends")
	t.expectScreen("friends")
	t.choose("Remove")
	t.expectScreen("question")
	t.choose("Remove")
	t.expectScreen("friends")
	t.checkFrameDraws()
	t.press(back)
	t.expectScreen("join")
	t.press(back)
}
