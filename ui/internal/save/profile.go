package save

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

// maxCoins is out of any player's reach, and leaves room for every sum.
const maxCoins = 1 << 48

var profileFormat = store.Format[profileFile]{
	Title:         "profile",
	HeaderComment: "One ALTAIR player. Keep the key to yourself: whoever has it can take your seat.",
	Version:       3,
	MaxSize:       maxFileBytes,
	Check:         (*profileFile).validate,
}

// profileFile is one player's file.
type profileFile struct {
	playerInfo
	profile.Progress
}

// playerInfo is who a player is.
type playerInfo struct {
	Key     keySeed    `toml:"key"`
	Name    string     `toml:"name,omitempty"`  // for the first player, the settings' name comes first
	Class   string     `toml:"class,omitempty"` // the first player's is in the settings
	Session rejoinInfo `toml:"session,omitempty"`
	Friends friendList `toml:"friends,omitempty"`
	Voices  volumeList `toml:"voices,omitempty"`
}

// rejoinInfo is the online session that a player has not left.
type rejoinInfo struct {
	Code string    `toml:"code"`
	Seen time.Time `toml:"seen"`
}

func (p *playerInfo) validate() error {
	if p.Key == (keySeed{}) {
		return errors.New("it lacks its key")
	}
	return cmp.Or(p.Friends.validate(), p.Voices.validate())
}

func (s *profileFile) validate() error {
	if min(s.Coins, s.Spent, int64(s.Runs), int64(s.UnlockProgress.AliveSeconds), int64(s.UnlockProgress.Kills)) < 0 ||
		max(s.Coins, s.Spent) > maxCoins ||
		slices.ContainsFunc(s.Ledger, func(p profile.Payment) bool { return p.Coins < 0 }) {
		return errors.New("a count is out of range")
	}
	return s.playerInfo.validate()
}

func (s *profileFile) clone() profileFile { return profileFile{s.playerInfo, s.Clone()} }

// keySeed is the seed of an Ed25519 key.
type keySeed [ed25519.SeedSize]byte

func newKeySeed() (s keySeed) {
	rand.Read(s[:])
	return s
}

func (s keySeed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

func (s *keySeed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return errors.New("the key has the wrong length")
	}
	_, err := hex.Decode(s[:], text)
	return err
}
