package save

import (
	"encoding/hex"
	"errors"
	"slices"

	"altair/game/world"
	"altair/net/directory"
)

// errTooManyFriends is fit to show.
var errTooManyFriends = errors.New("your list of friends is full: remove one first")

// Friend is someone whose lobbies the player sees, and who sees the player's.
type Friend struct {
	Key  world.Key
	Name world.Name // as it was last given to AddFriend
}

// Friends is a copy, in the order of adding. A nil Player has none.
func (p *Player) Friends() (friends []Friend) {
	if p == nil {
		return nil
	}
	for _, f := range p.currentInfo().Friends {
		name, _ := world.ParseStoredName(f.Name) // the list has been checked
		friends = append(friends, Friend{world.Key(f.Key), name})
	}
	return friends
}

// FriendKeys is Friends as net/directory wants them.
func (p *Player) FriendKeys() (keys []world.Key) {
	for _, friend := range p.Friends() {
		keys = append(keys, friend.Key)
	}
	return keys
}

// IsFriend is cheap enough for every tick.
func (p *Player) IsFriend(key world.Key) bool {
	return p != nil && p.currentInfo().Friends.indexOf(publicKey(key)) >= 0
}

// AddFriend adds a friend, or renames one. Call it as often as you like.
func (p *Player) AddFriend(key world.Key, name world.Name) (err error) {
	p.updateProfile(func(stored *profileFile) {
		longer := stored.Friends.withFriend(savedFriend{publicKey(key), name.String()})
		if err = longer.validate(); err == nil {
			stored.Friends = longer
		}
	})
	return err
}

// RemoveFriend hides the two players' lobbies from each other.
func (p *Player) RemoveFriend(key world.Key) {
	p.updateProfile(func(stored *profileFile) {
		stored.Friends = slices.DeleteFunc(slices.Clone(stored.Friends), func(f savedFriend) bool { return f.Key == publicKey(key) })
	})
}

// friendList is part of the profile, since a friendship belongs to the profile's key. It is replaced,
// never changed in place, so copies of a person may share it.
type friendList []savedFriend

type savedFriend struct {
	Key  publicKey `toml:"key"`
	Name string    `toml:"name"`
}

func (l friendList) indexOf(key publicKey) int {
	return slices.IndexFunc(l, func(f savedFriend) bool { return f.Key == key })
}

func (l friendList) withFriend(f savedFriend) friendList {
	l = slices.Clone(l)
	if i := l.indexOf(f.Key); i >= 0 {
		l[i] = f
		return l
	}
	return append(l, f)
}

func (l friendList) validate() error {
	if len(l) > directory.MaxFriends {
		return errTooManyFriends
	}
	for i, f := range l {
		if f.Key == (publicKey{}) || l.indexOf(f.Key) != i {
			return errors.New("a friend's key is missing or repeated")
		}
		if _, err := world.ParseStoredName(f.Name); err != nil {
			return err
		}
	}
	return nil
}

type publicKey world.Key

func (k publicKey) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

func (k *publicKey) UnmarshalText(text []byte) error { return (*keySeed)(k).UnmarshalText(text) }
