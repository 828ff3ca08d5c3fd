// Package directory lists lobbies, and finds them: on the LAN, among friends and in public.
//
// A host's Lister posts signed notices, and a Browser believes them once the host has echoed a
// number that the Browser has just drawn. No broker is trusted, and no two clocks are compared.
//
// A host's side is lister.go, with an audience for each channel. A seeker's side is browser.go, with
// a board for each.
package directory

import (
	"crypto/ed25519"
	"log/slog"
	"slices"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/topics"
)

// MaxFriends is how many of Config.Friends count.
const MaxFriends = 64

const (
	heartbeatInterval = 4 * time.Second  // between the notices of a lobby that somebody watches
	noticeLifetime    = 13 * time.Second // of a notice, which outlasts two lost ones
	queryInterval     = 8 * time.Second  // less than a silent line on the LAN is kept
	publishAfterQuery = 20 * time.Second // after an ask

	// Asks and notices alike, on each channel.
	sendsPerSecond = 1
	sendBurst      = 6
)

// Config says who a machine is, and which ways it uses.
type Config struct {
	Identity ed25519.PrivateKey
	Brokers  []string // MQTT URLs
	LAN      bool     // whether to use DNS-SD
	// Friends is asked several times a second, from another goroutine. It may be nil.
	Friends func() []world.Key
}

// sortedFriends is sorted, so that two lists can be compared.
func (c Config) sortedFriends() []world.Key {
	if c.Friends == nil {
		return nil
	}
	keys := c.Friends()
	keys = slices.Clone(keys[:min(len(keys), MaxFriends)])
	slices.SortFunc(keys, func(a, b world.Key) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(keys)
}

// friendChannels has one for each friend whose key could be a player's.
func (c Config) friendChannels(
	friends []world.Key, derive func(ed25519.PrivateKey, ed25519.PublicKey) (topics.Channel, error),
) map[world.Key]topics.Channel {
	channels := map[world.Key]topics.Channel{}
	for _, friend := range friends {
		if derived, err := derive(c.Identity, friend[:]); err != nil {
			slog.Warn("a friend is passed over", "error", err)
		} else {
			channels[friend] = derived
		}
	}
	return channels
}
