//go:build e2e

package tour

import (
	"testing"
	"time"

	"altair/build/internal/uidriver"
)

func TestAGuestStepsAwayAndComesBackAndThePartyPauses(t *testing.T) {
	t.Parallel()
	launch := func(newDevice func(*uidriver.Game) inputDevice, args ...string) *tester {
		game := launchGame(t, append(args, "--lan", "--status", "100ms")...)
		return &tester{T: t, inputDevice: newDevice(game), game: game, seen: map[string]bool{}}
	}
	ann := launch(useKeyboard, "host", "--name", "Ann", "--invulnerable")
	bob := launch(useGamepad, "join", ann.game.AwaitLog(`"code":"([^"]+)"`)[1], "--name", "Bob")
	bob.game.AwaitScreen("lobby")
	bob.choose("Ready")
	ann.game.AwaitScreen("lobby")
	ann.startWhenReady(2)
	bob.game.AwaitScreen("run")

	bob.press(menu)
	bob.game.AwaitScreen("pause")
	bob.moveFocusTo("Step away")
	bob.game.RunFor(300 * time.Millisecond) // for the vote to reach both
	bob.checkFrameDrawsAt(largeWindow)
	ann.game.Tick(1)
	ann.checkFrameDrawsAt(largeWindow)
	bob.press(accept)
	ann.game.AwaitLog("kind=stepped-away seat=2")
	bob.game.AwaitLog("kind=stepped-away seat=2")
	place := func() string { return ann.game.AwaitLog(`"name":"Bob".*?("x":[^,]+,"y":[^,]+),"stepped_away_s"`)[1] }
	left := place()
	ann.game.RunUntil("the bot has moved Bob's hero", func() bool { return place() != left })
	bob.game.RunFor(time.Second) // a press any sooner counts as part of choosing to step away
	ann.checkFrameDrawsAt(largeWindow)
	bob.checkFrameDrawsAt(largeWindow)

	// Ann needs no vote from a player who is away. When he comes back, he joins her pause instead of ending it.
	ann.press(menu)
	bob.game.AwaitLog(`"paused":true`)
	bob.press(accept)
	bob.game.AwaitScreen("pause")
	ann.game.AwaitLog("kind=came-back seat=2")
	bob.checkFrameDrawsAt(largeWindow)
	bob.choose("Resume")
	bob.game.AwaitScreen("run")
	ann.choose("Resume")
	ann.game.RunFor(300 * time.Millisecond)
	ann.checkFrameDrawsAt(largeWindow)
	ann.walk()
}
