package home

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"altair/data/store"
	"altair/game/profile"
)

// mostCoins is out of any player's reach, and leaves room for every sum.
const mostCoins = 1 << 48

var profileFormat = store.Format[saved]{
	Title:   "profile",
	Heading: "One ALTAIR player. Keep the key to yourself: whoever has it can take your seat.",
	Version: 3,
	Largest: largestFile,
	Check:   (*saved).check,
}

// saved is one player's file.
type saved struct {
	person
	profile.Progress
}

// person is who a player is.
type person struct {
	Key     secret     `toml:"key"`
	Name    string     `toml:"name,omitempty"`  // for the first player, the settings' name comes first
	Class   string     `toml:"class,omitempty"` // the first player's is in the settings
	Session unfinished `toml:"session,omitempty"`
	Friends friendList `toml:"friends,omitempty"`
	Voices  volumeList `toml:"voices,omitempty"`
}

// unfinished is the online session that a player has not left.
type unfinished struct {
	Code string    `toml:"code"`
	Seen time.Time `toml:"seen"`
}

func (p *person) check() error {
	if p.Key == (secret{}) {
		return errors.New("it lacks its key")
	}
	return cmp.Or(p.Friends.check(), p.Voices.check())
}

func (s *saved) check() error {
	if min(s.Coins, s.Spent, int64(s.Runs), int64(s.Nearest.AliveSeconds), int64(s.Nearest.Kills)) < 0 ||
		max(s.Coins, s.Spent) > mostCoins ||
		slices.ContainsFunc(s.Ledger, func(p profile.Payment) bool { return p.Coins < 0 }) {
		return errors.New("a count is out of range")
	}
	return s.person.check()
}

func (s *saved) clone() saved { return saved{s.person, s.Clone()} }

// secret is the seed of an Ed25519 key.
type secret [ed25519.SeedSize]byte

func newSecret() (s secret) {
	rand.Read(s[:])
	return s
}

func (s secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

func (s *secret) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return errors.New("the key has the wrong length")
	}
	_, err := hex.Decode(s[:], text)
	return err
}
