package client

import (
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/serverlist"
	"altair/ui/internal/config"
)

// openWithFriend is a client at the title, whose only broker is the listener.
func openWithFriend(t *testing.T) (*Client, *net.TCPListener) {
	broker, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	t.Cleanup(func() { broker.Close() })
	c := open(t, newOptions(t))
	c.Settings.Brokers = []string{"tcp://" + broker.Addr().String()}
	friend := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)).Public().(ed25519.PublicKey)
	must(t, c.Player.Profile.AddFriend(world.Key(friend), world.Name{'B', 'o'}))
	return c, broker
}

func stayAtTitle(c *Client, span time.Duration) {
	now := time.Now()
	c.Update(now)
	c.Update(now.Add(span))
}

func TestTheTitleLooksForNobodyUnlessThereIsAFriendToFind(t *testing.T) {
	for name, arrange := range map[string]func(*Client){
		"no friends":      func(c *Client) { c.Player.Profile.RemoveFriend(c.Player.Profile.FriendKeys()[0]) },
		"the setting off": func(c *Client) { c.Settings.FriendLobbies = false },
		"--lan":           func(c *Client) { c.options.Services = &serverlist.Services{} },
	} {
		c, _ := openWithFriend(t)
		arrange(c)
		if stayAtTitle(c, time.Hour); c.friends.browser != nil {
			t.Errorf("it looks for friends with %s", name)
		}
	}
	c, _ := openWithFriend(t)
	if stayAtTitle(c, watchDelay/2); c.friends.browser != nil {
		t.Error("it looks for friends during the start-up")
	}
}

func TestTheTitleHangsUpOnTheBrokerWhenItIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*Client){
		"playing":  func(c *Client) { must(t, c.Play()) },
		"quitting": (*Client).QuitAndWait,
		"turning the setting off": func(c *Client) {
			c.ChangeSettings(func(s *config.Settings) { s.FriendLobbies = false })
			c.Update(time.Now())
		},
	} {
		c, broker := openWithFriend(t)
		stayAtTitle(c, watchDelay)
		must(t, broker.SetDeadline(time.Now().Add(time.Minute)))
		conn, err := broker.Accept()
		must(t, err)
		if leave(c); c.friends.browser != nil {
			t.Errorf("it still looks for friends after %s", name)
		}
		must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("the connection is still open after %s", name)
		}
		must(t, conn.Close())
	}
}
