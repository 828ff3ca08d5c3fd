package client

import (
	"time"

	"altair/net/directory"
)

// watchDelay keeps the brokers out of the start-up, and spares them a player who only passes through the title screen.
const watchDelay = time.Second

// friendWatch looks for friends' lobbies while the client is at the title.
type friendWatch struct {
	browser *directory.Browser // nil unless it has begun
	dueAt   time.Time          // zero unless it is wanted
}

// FriendLobbies are the friends' games that would seat this player. There are none away from the title.
func (c *Client) FriendLobbies() (open []directory.Listing) {
	if c.friends.browser == nil {
		return nil
	}
	for _, game := range c.friends.browser.Games() {
		if game.IsJoinable() {
			open = append(open, game)
		}
	}
	return open
}

// updateFriendWatch needs a broker, because a listing on the LAN does not prove whose it is.
func (c *Client) updateFriendWatch() {
	profile := c.Player.Profile
	switch watch := &c.friends; {
	case c.Phase() != AtTitle || !c.Settings.FriendLobbies || len(c.Services().Brokers) == 0 || len(profile.FriendKeys()) == 0:
		c.stopFriendWatch()
	case watch.dueAt.IsZero():
		watch.dueAt = c.now.Add(watchDelay)
	case watch.browser == nil && !c.now.Before(watch.dueAt):
		watch.browser = directory.WatchFriends(directory.Config{
			Identity: profile.Identity(), Brokers: c.Services().Brokers, Friends: profile.FriendKeys,
		})
	}
}

func (c *Client) stopFriendWatch() {
	if browser := c.friends.browser; browser != nil {
		c.background.Go(browser.Close) // a broker may be slow to disconnect
	}
	c.friends = friendWatch{}
}
