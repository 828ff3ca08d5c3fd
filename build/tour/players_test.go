//go:build e2e

package tour

import (
	"crypto/rand"

	"github.com/hajimehoshi/ebiten/v2"
)

// chooseAlong is choose among buttons that stand in rows.
func (t *tourist) chooseAlong(label string) {
	t.game.Seek(label, func() { t.press(right) })
	t.press(accept)
}

// lead asks to join a game from the list, makes a friend of its host, takes over, and throws them out.
func (t *tourist) lead() {
	name := "Pal " + rand.Text()[:4] // the other tour's games are listed too
	game := open(t.T, "host", "--lan", "--name", name)
	pal := &tourist{T: t.T, game: game, hands: keyboard{game}, seen: map[string]bool{}}
	game.AwaitScreen("lobby")

	t.choose("Join")
	t.game.Until("the game is listed", func() bool {
		t.press(down)
		return t.game.Focus() == name
	})
	t.looks()
	t.press(accept)
	game.Await("request name=")
	t.looks()
	game.PressKey(ebiten.KeyG)
	t.sees("lobby")
	t.choose("Hide")
	t.saved("settings.toml", "hide_code = true")
	t.looks()

	t.choose("Players")
	t.chooseAlong("Add friend")
	pal.choose("Players")
	pal.awaitButton("Add friend")
	pal.press(accept)
	t.saved("profile.toml", `name = "`+name+`"`)
	pal.saved("profile.toml", "[[friends]]")

	pal.chooseAlong("Make host")
	t.awaitButton("Kick")
	t.looks()
	t.press(accept)
	game.AwaitScreen("failure")
	pal.choose("Try again")
	game.AwaitScreen("lobby")

	t.chooseAlong("Lock lobby")
	t.awaitButton("Unlock lobby")
	t.awaitButton("Ban")
	t.press(accept)
	t.sees("question")
	t.choose("Ban")
	game.AwaitScreen("failure")
	t.chooseAlong("Done")
	t.choose("Menu")
	t.choose("Leave")
}

// awaitButton goes round the buttons until one has appeared.
func (t *tourist) awaitButton(label string) {
	t.game.Until("there is a button "+label, func() bool {
		t.press(right)
		return t.game.Focus() == label
	})
}

func (t *tourist) dropFriend() {
	t.choose("Join")
	t.choose("Friends")
	t.sees("friends")
	t.choose("Remove")
	t.sees("question")
	t.choose("Remove")
	t.sees("friends")
	t.looks()
	t.press(back)
	t.sees("join")
	t.press(back)
}
