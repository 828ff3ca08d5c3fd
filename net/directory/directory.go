// Package directory lists lobbies, and finds them: on the LAN, among friends and in public.
//
// A host's Lister publishes signed notices. A Browser trusts them once the host has echoed a random query that the Browser
// has just sent. No broker is trusted, and no two clocks are compared.
//
// The host's side is lister.go, with a publisher for each channel. The other side is browser.go, with a subscriber for each.
package directory

import (
	"crypto/ed25519"
	"log/slog"
	"slices"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/topics"
)

// MaxFriends is how many of Config.Friends are used.
const MaxFriends = 64

const (
	heartbeatInterval = 4 * time.Second  // between notices, while somebody is watching
	noticeLifetime    = 13 * time.Second // long enough to survive two lost notices
	queryInterval     = 8 * time.Second  // shorter than the idle timeout of a LAN connection
	publishAfterQuery = 20 * time.Second // how long a host keeps publishing after a query

	// The rate limit for both queries and notices, on each channel.
	sendsPerSecond = 1
	sendBurst      = 6
)

// Config is a machine's identity and its transports.
type Config struct {
	Identity ed25519.PrivateKey
	Brokers  []string // MQTT URLs
	LAN      bool     // whether to use DNS-SD
	// Friends is called several times a second, from another goroutine. It may be nil.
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

// friendChannels derives a channel for each friend whose key is valid.
func (c Config) friendChannels(
	friends []world.Key, derive func(ed25519.PrivateKey, ed25519.PublicKey) (topics.Channel, error),
) map[world.Key]topics.Channel {
	channels := map[world.Key]topics.Channel{}
	for _, friend := range friends {
		if derived, err := derive(c.Identity, friend[:]); err != nil {
			slog.Warn("skipping a friend", "error", err)
		} else {
			channels[friend] = derived
		}
	}
	return channels
}
