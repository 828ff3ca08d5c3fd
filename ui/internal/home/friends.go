package home

import (
	"errors"
	"slices"
	"sync"

	"altair/game/world"
)

// MaxFriends is how many friends a player can have.
const MaxFriends = 64

// ErrTooManyFriends is fit to show.
var ErrTooManyFriends = errors.New("your list of friends is full: remove one first")

// Friend is someone whose lobbies the player sees, and who sees the player's.
type Friend struct {
	Key  world.Key
	Name world.Name // as it was when they last played together
}

var friendLists sync.Map

// Friends is a copy, in the order of adding. A nil Player has none.
func (p *Player) Friends() []Friend {
	list, _ := friendLists.LoadOrStore(p, []Friend(nil))
	return slices.Clone(list.([]Friend))
}

// FriendKeys is Friends as net/directory wants them.
func (p *Player) FriendKeys() (keys []world.Key) {
	for _, friend := range p.Friends() {
		keys = append(keys, friend.Key)
	}
	return keys
}

// AddFriend adds a friend, or renames one. Call it as often as you like.
func (p *Player) AddFriend(key world.Key, name world.Name) error {
	p.RemoveFriend(key)
	friendLists.Store(p, append(p.Friends(), Friend{key, name}))
	return nil
}

// RemoveFriend hides the two players' lobbies from each other.
func (p *Player) RemoveFriend(key world.Key) {
	friendLists.Store(p, slices.DeleteFunc(p.Friends(), func(f Friend) bool { return f.Key == key }))
}
