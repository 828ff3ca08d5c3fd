//go:build e2e

package tour

import (
	"testing"

	"altair/build/internal/uidriver"
)

// secondPad is a guest's, in a game whose first pad may be the tourist's.
type secondPad struct{ gamepad }

func (p secondPad) hold(c control)    { p.use(func() { p.gamepad.hold(c) }) }
func (p secondPad) release(c control) { p.use(func() { p.gamepad.release(c) }) }

func (p secondPad) use(work func()) {
	p.UsePad(1)
	work()
	p.UsePad(0)
}

// seatGuest has someone join with a pad of their own.
func (t *tourist) seatGuest() *tourist {
	pad := secondPad{gamepad{t.game}}
	pad.use(func() {
		pad.PlugPad()
		pad.JoinByPad()
	})
	return &tourist{T: t.T, hands: pad, game: t.game, seen: t.seen}
}

// haveGuest visits a guest's sheet and shop, and sees them off.
func (t *tourist) haveGuest() {
	guest := t.seatGuest()
	guest.press(menu)
	guest.sees("guest")
	guest.choose("Shop")
	guest.sees("shop")
	guest.press(back)
	guest.choose("Leave the couch")
	t.sees("lobby")
	t.game.Await("guest left")
	guest.hands.(secondPad).use(t.game.PullPad)
}

func (t *tourist) pickType(name string) {
	t.choose("Game type")
	t.sees("gametype")
	t.choose(name)
	t.press(back)
	t.sees("lobby")
}

func TestACouchAndAGuestPlayThreeGameTypesInOneLobby(t *testing.T) {
	t.Parallel()
	atKeyboard := func(game *uidriver.Game) *tourist {
		game.AwaitScreen("lobby")
		return &tourist{T: t, hands: keyboard{game}, game: game, seen: map[string]bool{}}
	}
	game := open(t, "host", "--lan", "--status", "100ms", "--rules", "testdata/short-evening")
	code := game.Await(`"code":"([^"]+)"`)[1]
	host := atKeyboard(game)
	beside := host.seatGuest()
	online := atKeyboard(open(t, "join", code, "--lan", "--name", "Online"))

	for _, name := range []string{"Survival", "Arena", "Team Slayer"} {
		host.pickType(name)
		beside.press(accept)
		online.choose("Ready")
		host.goTo("Start")
		game.Until("the run starts", func() bool {
			host.press(accept)
			return game.Screen() != "lobby"
		})
		game.Await(`"phase":"run".*"seat":3`)
		host.looks()

		for _, reader := range []*tourist{beside, online} {
			reader.readReport("results")
			reader.choose("Continue")
			reader.sees("lobby")
		}
	}

	for _, player := range []*tourist{host, online} {
		player.choose("Tonight")
		player.sees("recap")
		for _, mode := range []string{"survival", "arena", "team-slayer"} {
			player.game.Await("msg=recounted mode=" + mode + " players=3")
		}
	}
}
