//go:build e2e

package tour

import (
	"testing"

	"altair/build/internal/uidriver"
)

// secondPad is the couch player's gamepad. The tester may be using the first.
type secondPad struct{ gamepad }

func (p secondPad) hold(c control)    { p.whileSelected(func() { p.gamepad.hold(c) }) }
func (p secondPad) release(c control) { p.whileSelected(func() { p.gamepad.release(c) }) }

func (p secondPad) whileSelected(work func()) {
	p.SelectPad(1)
	work()
	p.SelectPad(0)
}

// addCouchPlayer has someone join with a pad of their own.
func (t *tester) addCouchPlayer() *tester {
	pad := secondPad{gamepad{t.game}}
	pad.whileSelected(func() {
		pad.PlugPad()
		pad.JoinByPad()
	})
	return &tester{T: t.T, inputDevice: pad, game: t.game, seen: t.seen}
}

// visitCouchPlayerMenu visits a couch player's screen and shop, and has them leave.
func (t *tester) visitCouchPlayerMenu() {
	second := t.addCouchPlayer()
	second.press(menu)
	second.expectScreen("couch")
	second.choose("Shop")
	second.expectScreen("shop")
	second.press(back)
	second.choose("Leave the couch")
	t.expectScreen("lobby")
	t.game.AwaitLog("couch player left")
	second.inputDevice.(secondPad).whileSelected(t.game.UnplugPad)
}

func (t *tester) pickGameType(name string) {
	t.choose("Game type")
	t.expectScreen("gametype")
	t.choose(name)
	t.press(back)
	t.expectScreen("lobby")
}

func TestACouchAndAGuestPlayThreeGameTypesInOneLobby(t *testing.T) {
	t.Parallel()
	atKeyboard := func(game *uidriver.Game) *tester {
		game.AwaitScreen("lobby")
		return &tester{T: t, inputDevice: keyboard{game}, game: game, seen: map[string]bool{}}
	}
	game := launchGame(t, "host", "--lan", "--status", "100ms", "--rules", "testdata/short-evening")
	code := game.AwaitLog(`"code":"([^"]+)"`)[1]
	host := atKeyboard(game)
	beside := host.addCouchPlayer()
	online := atKeyboard(launchGame(t, "join", code, "--lan", "--name", "Online"))

	for _, name := range []string{"Survival", "Arena", "Team Slayer"} {
		host.pickGameType(name)
		beside.press(accept)
		online.choose("Ready")
		host.startWhenReady(3)
		game.AwaitLog(`"phase":"run".*"seat":3`)
		host.checkFrameDraws()

		for _, reader := range []*tester{beside, online} {
			reader.awaitReportScreen("results")
			reader.choose("Lobby")
			reader.expectScreen("lobby")
		}
	}

	for _, player := range []*tester{host, online} {
		player.choose("Tonight")
		player.expectScreen("recap")
		for _, mode := range []string{"survival", "arena", "team-slayer"} {
			player.game.AwaitLog(`msg="recap run" mode=` + mode + " players=3")
		}
	}
}
