//go:build e2e

package tour

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"image"
	"net"
	"os/exec"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
)

// profileWithFriends makes each player's key from the first letter of their name.
func profileWithFriends(name string, friends ...string) string {
	seed := func(name string) []byte { return bytes.Repeat([]byte{name[0]}, ed25519.SeedSize) }
	text := fmt.Sprintf("version = 4\nkey = '%x'\nname = %q\n", seed(name), name)
	for _, friend := range friends {
		text += fmt.Sprintf("[[friends]]\nkey = '%x'\nname = %q\n", ed25519.NewKeyFromSeed(seed(friend)).Public(), friend)
	}
	return text + "[end]\n"
}

func launchPlayer(t *testing.T, profile, settings string, args ...string) *uidriver.Game {
	game := display.StartGame(uidriver.Options{
		Args: args, Profile: profile, Settings: settings, Size: image.Pt(640, 360), Fatal: func(err error) { t.Fatal(err) },
	})
	t.Cleanup(game.Close)
	return game
}

func listenOnLoopback(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

// startBroker returns the settings that name it.
func startBroker(t *testing.T) (settings string) {
	free := listenOnLoopback(t)
	free.Close()
	broker := exec.Command("mosquitto", "-p", fmt.Sprint(free.Addr().(*net.TCPAddr).Port))
	if err := broker.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = broker.Process.Kill() // fails only if it has exited
		_ = broker.Wait()         // it reports the kill
	})
	return brokerSettings(free)
}

func brokerSettings(broker net.Listener) string {
	return fmt.Sprintf("brokers = ['tcp://%s']\n", broker.Addr())
}

func TestOneKeyAtTheTitleJoinsAFriendsLobby(t *testing.T) {
	t.Parallel()
	settings := startBroker(t)
	bo := launchPlayer(t, profileWithFriends("Bo", "Ann"), settings)
	bo.AwaitScreen("title")
	launchPlayer(t, profileWithFriends("Ann", "Bo"), settings, "host").AwaitScreen("lobby")
	bo.RunUntil("Ann's lobby is offered", func() bool {
		bo.PressKey(ebiten.KeyG)
		return bo.ScreenName() != "title"
	})
	bo.AwaitScreen("lobby")
}

func TestOnlyAPlayerWhoLooksForFriendsContactsABrokerFromTheTitle(t *testing.T) {
	t.Parallel()
	players := []struct {
		what, profile, settings string
		args                    []string
		calls                   atomic.Int32
		game                    *uidriver.Game
	}{
		{what: "no friends", profile: profileWithFriends("Bo")},
		{what: "the setting off", profile: profileWithFriends("Bo", "Ann"), settings: "friend_lobbies = false\n"},
		{what: "--lan", profile: profileWithFriends("Bo", "Ann"), args: []string{"--lan"}},
		{what: "a friend", profile: profileWithFriends("Bo", "Ann")}, // it starts last, so its call shows that the others had time
	}
	for i := range players {
		p, broker := &players[i], listenOnLoopback(t)
		go func() {
			for conn, err := broker.Accept(); err == nil; conn, err = broker.Accept() {
				p.calls.Add(1)
				conn.Close()
			}
		}()
		p.game = launchPlayer(t, p.profile, p.settings+brokerSettings(broker), p.args...)
		p.game.AwaitScreen("title")
	}
	last := &players[len(players)-1]
	last.game.RunUntil("it has called twice", func() bool {
		for i := range players {
			players[i].game.Tick(1)
		}
		return last.calls.Load() > 1
	})
	for i := range len(players) - 1 {
		if calls := players[i].calls.Load(); calls > 0 {
			t.Errorf("with %s, the title called the broker %d times", players[i].what, calls)
		}
	}
}
