package save

import (
	"encoding/hex"
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/net/directory"
)

const (
	// A voice's volume is in percent.
	DefaultVolume, maxVolume = 100, 200
	maxSavedVolumes          = 256

	errTooManyFriends msg.ID = "save.too_many_friends"
	errBadPeerKey     msg.ID = "save.bad_peer_key"
)

type publicKey world.Key

func (k publicKey) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

func (k *publicKey) UnmarshalText(text []byte) error { return (*keySeed)(k).UnmarshalText(text) }

// peerRecord is something that a player remembers about another.
type peerRecord interface {
	peer() publicKey
	validate() error
}

// peerList has one record for each peer. It is replaced, never changed in place, so copies of a profile may share it.
type peerList[T peerRecord] []T

func (l peerList[T]) indexOf(key publicKey) int {
	return slices.IndexFunc(l, func(record T) bool { return record.peer() == key })
}

func (l peerList[T]) without(key publicKey) peerList[T] {
	return slices.DeleteFunc(slices.Clone(l), func(record T) bool { return record.peer() == key })
}

func (l peerList[T]) validate(maxLength int) error {
	if len(l) > maxLength {
		return errOutOfRange
	}
	for i, record := range l {
		if record.peer() == (publicKey{}) || l.indexOf(record.peer()) != i {
			return errBadPeerKey
		}
		if err := record.validate(); err != nil {
			return err
		}
	}
	return nil
}

// Friend is someone whose lobbies the player sees, and who sees the player's.
type Friend struct {
	Key  world.Key
	Name world.Name // as it was last given to AddFriend
}

type savedFriend struct {
	Key  publicKey `toml:"key"`
	Name string    `toml:"name"`
}

func (f savedFriend) peer() publicKey { return f.Key }

func (f savedFriend) validate() error {
	_, err := world.ParseStoredName(f.Name)
	return err
}

// Friends is a copy, in the order in which they were added.
func (p *Player) Friends() (friends []Friend) {
	for _, f := range p.currentInfo().Friends {
		name, _ := world.ParseStoredName(f.Name) // the list has been validated
		friends = append(friends, Friend{world.Key(f.Key), name})
	}
	return friends
}

// FriendKeys is the keys of Friends.
func (p *Player) FriendKeys() (keys []world.Key) {
	for _, f := range p.currentInfo().Friends {
		keys = append(keys, world.Key(f.Key))
	}
	return keys
}

// IsFriend is cheap enough for every tick.
func (p *Player) IsFriend(key world.Key) bool {
	return p.currentInfo().Friends.indexOf(publicKey(key)) >= 0
}

// AddFriend adds a friend, or renames one.
func (p *Player) AddFriend(key world.Key, name world.Name) (err error) {
	p.updateProfile(func(stored *profileFile) {
		i := stored.Friends.indexOf(publicKey(key))
		if i < 0 {
			i = len(stored.Friends)
		}
		friends := slices.Insert(stored.Friends.without(publicKey(key)), i, savedFriend{publicKey(key), name.String()})
		if len(friends) > directory.MaxFriends {
			err = errTooManyFriends
		} else if err = friends.validate(directory.MaxFriends); err == nil {
			stored.Friends = friends
		}
	})
	return err
}

// RemoveFriend hides the two players' lobbies from each other.
func (p *Player) RemoveFriend(key world.Key) {
	p.updateProfile(func(stored *profileFile) { stored.Friends = stored.Friends.without(publicKey(key)) })
}

// Volume is how loudly a player has chosen to hear another machine. Muting keeps the percentage.
type Volume struct {
	Percent int  `toml:"percent"`
	Muted   bool `toml:"muted,omitempty"`
}

type savedVolume struct {
	Key publicKey `toml:"key"`
	Volume
}

func (v savedVolume) peer() publicKey { return v.Key }

func (v savedVolume) validate() error {
	if v.Percent < 0 || v.Percent > maxVolume {
		return errOutOfRange
	}
	return nil
}

// VoiceVolume is the default unless one was chosen.
func (p *Player) VoiceVolume(machine world.Key) (volume Volume, chosen bool) {
	all := p.currentInfo().Voices
	if i := all.indexOf(publicKey(machine)); i >= 0 {
		return all[i].Volume, true
	}
	return Volume{Percent: DefaultVolume}, false
}

// SetVoiceVolume remembers a choice, and forgets the oldest if there are too many.
func (p *Player) SetVoiceVolume(machine world.Key, volume Volume) {
	volume.Percent = min(max(volume.Percent, 0), maxVolume)
	p.updateProfile(func(stored *profileFile) {
		all := append(stored.Voices.without(publicKey(machine)), savedVolume{publicKey(machine), volume})
		if latest := all[max(0, len(all)-maxSavedVolumes):]; latest.validate(maxSavedVolumes) == nil {
			stored.Voices = latest
		}
	})
}
