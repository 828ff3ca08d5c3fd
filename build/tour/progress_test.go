//go:build e2e

package tour

import (
	"crypto/rand"
	"fmt"
)

// veteran is the profile of a player with coins for the Necromancer, and a second tier.
func veteran() string {
	key := make([]byte, 32)
	rand.Read(key)
	return fmt.Sprintf("version = 3\nkey = \"%x\"\ncoins = 5000\ntier = 1\n\n[end]\n", key)
}

// goShopping buys the first upgrade and the class, and ends with only the class.
func (t *tourist) goShopping() {
	t.choose("Shop")
	t.sees("shop")
	t.press(accept)
	t.saved("profile.toml", "max-hp = 1")

	const rowsAboveClass = 3
	t.press(right)
	t.press(right)
	for range rowsAboveClass {
		t.press(down)
	}
	t.press(accept)
	t.saved("profile.toml", `classes = ["necromancer"]`)

	t.press(down)
	t.press(accept)
	t.looks()
	t.choose("Refund")
	t.saved("profile.toml", "spent = 0")
	t.choose("Close")
}

// tryLockedClass looks at the last class, with which no button may start anything.
func (t *tourist) tryLockedClass(buttons ...string) {
	screen := t.game.Screen()
	t.goTo(buttons[0])
	t.press(left)
	for _, button := range buttons {
		t.choose(button)
		if t.game.Tick(10); t.game.Screen() != screen {
			t.Fatalf("%s took a locked class to the %s screen", button, t.game.Screen())
		}
	}
	t.looks()
	t.press(right)
}

func (t *tourist) meetLocks() {
	t.tryLockedClass("Play", "Host", "Join")
	t.choose("Tier")
	t.looks()
}

// shopInLobby buys a tenth more health.
func (t *tourist) shopInLobby() {
	t.choose("Shop")
	t.sees("shop")
	t.press(accept)
	t.game.Await("msg=outfit") // or the run could start before the lobby is told, as no hand is so quick
	t.press(back)
	t.sees("lobby")
}
