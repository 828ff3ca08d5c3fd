package save

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"slices"
	"time"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/profile"
	"altair/net/directory"
)

// maxCoins is more than any player can earn, and small enough that sums cannot overflow.
const maxCoins = 1 << 48

// maxProfileBytes has room for the most past runs that a profile keeps.
const maxProfileBytes = 2 << 20

// Causes of damage that several kinds of file share.
const (
	errNoKey      msg.ID = "save.no_key"
	errOutOfRange msg.ID = "save.out_of_range"
)

var profileFormat = store.Format[profileFile]{
	Title:         "save.title_profile",
	HeaderComment: "One ALTAIR player. Keep the key to yourself: whoever has it can take your seat.",
	Version:       4,
	Migrations:    map[int]func(*profileFile){3: (*profileFile).migrate},
	MaxSize:       maxProfileBytes,
	Check:         (*profileFile).validate,
}

// profileFile is one player's file.
type profileFile struct {
	playerInfo
	profile.Progress
}

// playerInfo is all of a profile but its progress.
type playerInfo struct {
	Key     keySeed               `toml:"key"`
	Name    string                `toml:"name,omitempty"`  // for the first player, the settings' name comes first
	Class   string                `toml:"class,omitempty"` // the first player's is in the settings
	Stage   string                `toml:"stage,omitempty"` // the one last chosen
	Lobby   LobbyOptions          `toml:"lobby,omitempty"`
	Session rejoinInfo            `toml:"session,omitempty"`
	Friends peerList[savedFriend] `toml:"friends,omitempty"`
	Voices  peerList[savedVolume] `toml:"voices,omitempty"`
}

// rejoinInfo is the online session that a player has not left.
type rejoinInfo struct {
	Code string    `toml:"code"`
	Seen time.Time `toml:"seen"`
}

func (p *playerInfo) validate() error {
	if p.Key == (keySeed{}) {
		return errNoKey
	}
	return cmp.Or(p.Friends.validate(directory.MaxFriends), p.Voices.validate(maxSavedVolumes))
}

func (s *profileFile) validate() error {
	if min(s.Coins, s.Spent, int64(s.Runs), int64(s.UnlockProgress.AliveSeconds), int64(s.UnlockProgress.Kills)) < 0 ||
		max(s.Coins, s.Spent) > maxCoins || !s.PastRuns.IsValid() ||
		slices.ContainsFunc(s.Ledger, func(p profile.Payment) bool { return p.Coins < 0 }) {
		return errOutOfRange
	}
	for _, seconds := range s.StageSeconds {
		if seconds < 0 {
			return errOutOfRange
		}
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
		return store.ErrInvalidValue
	}
	if _, err := hex.Decode(s[:], text); err != nil {
		return store.ErrInvalidValue
	}
	return nil
}

// withProgressSince adds what was earned between before and after, while the profile could not be read or
// locked. Upgrades that were bought in that time are refunded.
func (s *profileFile) withProgressSince(before, after *profile.Progress) profileFile {
	sum := s.clone()
	earned := after.Coins + after.Spent - before.Coins - before.Spent
	sum.Runs += after.Runs - before.Runs
	for _, payment := range after.Ledger {
		// A run that both know pays its higher total, once.
		stored, counted := sum.PaymentFor(payment.Run), before.PaymentFor(payment.Run)
		earned -= int64(max(min(payment.Coins, stored.Coins)-counted.Coins, 0))
		if stored.Run != "" && counted.Run == "" {
			sum.Runs--
		}
		switch i := slices.IndexFunc(sum.Ledger, func(p profile.Payment) bool { return p.Run == payment.Run }); {
		case stored.Run != "" && payment.Coins <= stored.Coins:
		case i < 0:
			sum.Ledger = append(sum.Ledger, payment)
		default:
			sum.Ledger[i] = payment
		}
	}
	sum.PastRuns.Merge(before.PastRuns, after.PastRuns)
	sum.Wipes = union(sum.Wipes, after.Wipes)
	sum.Coins = max(sum.Coins+earned, 0)
	sum.Classes, sum.Cleared = union(sum.Classes, after.Classes), union(sum.Cleared, after.Cleared)
	sum.Stages, sum.Tier = union(sum.Stages, after.Stages), max(sum.Tier, after.Tier)
	for stage, seconds := range after.StageSeconds {
		sum.RecordTimeOn(stage, seconds)
	}
	sum.UnlockProgress.AliveSeconds = max(sum.UnlockProgress.AliveSeconds, after.UnlockProgress.AliveSeconds)
	sum.UnlockProgress.Kills = max(sum.UnlockProgress.Kills, after.UnlockProgress.Kills)
	return sum
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
