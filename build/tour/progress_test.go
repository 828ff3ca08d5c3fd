//go:build e2e

package tour

import (
	"crypto/rand"
	"fmt"
)

// veteranProfile is the profile of a player with coins for the Necromancer, a second tier and a second stage. Its name has a
// known form, since tours that run at once see each other's lobbies.
func veteranProfile() string {
	key := make([]byte, 32)
	rand.Read(key)
	return fmt.Sprintf("version = 4\nkey = \"%x\"\nname = \"Tour %s\"\ncoins = 5000\nstages = [\"fen\"]\ntier = 1\n\n[end]\n", key, rand.Text()[:4])
}

// visitShop buys the first upgrade and the class, and ends with only the class.
func (t *tester) visitShop() {
	t.choose("Shop")
	t.expectScreen("shop")
	t.press(accept)
	t.awaitSaved("profile.toml", "max-hp = 1")

	const rowsAboveClass = 3
	t.press(right)
	t.press(right)
	for range rowsAboveClass {
		t.press(down)
	}
	t.press(accept)
	t.awaitSaved("profile.toml", `classes = ["necromancer"]`)

	t.press(down)
	t.press(accept)
	t.checkFrameDraws()
	t.choose("Refund")
	t.awaitSaved("profile.toml", "spent = 0")
	t.choose("Close")
}

// tryLockedClass selects the last class, which is locked, and checks that no button starts a game with it.
func (t *tester) tryLockedClass(buttons ...string) {
	screen := t.game.ScreenName()
	t.moveFocusTo(buttons[0])
	t.press(left)
	for _, button := range buttons {
		t.choose(button)
		if t.game.Tick(10); t.game.ScreenName() != screen {
			t.Fatalf("%s took a locked class to the %s screen", button, t.game.ScreenName())
		}
	}
	t.checkFrameDraws()
	t.press(right)
}

func (t *tester) tryLockedOptions() {
	t.tryLockedClass("Play", "Host", "Join")
	t.choose("Tier")
	t.checkFrameDraws()
}

// shopInLobby buys 10% more health.
func (t *tester) shopInLobby() {
	t.choose("Shop")
	t.expectScreen("shop")
	t.press(accept)
	t.game.AwaitLog("upgrades sent") // the test is faster than a player, and could start the run before the lobby has them
	t.press(back)
	t.expectScreen("lobby")
}

// pickStage is refused a locked stage, picks an open one, and steps back to the first from the title.
func (t *tester) pickStage() {
	t.choose("Stage")
	t.expectScreen("stages")
	t.choose("The Burning Cathedral")
	t.checkFrameDraws()
	t.choose("The Drowned Fen")
	t.expectScreen("title")
	t.awaitSaved("profile.toml", `stage = "fen"`)
	t.goToNextTab()
	t.awaitSaved("profile.toml", `stage = "moor"`)
}

func (t *tester) visitStagesInLobby() {
	t.choose("Stage")
	t.expectScreen("stages")
	t.choose("The Drowned Fen")
	t.expectScreen("lobby")
	t.game.AwaitLog(`"phase":"lobby".*"map":"fen"`)
	t.checkFrameDraws()
}
