package directory

import (
	"crypto/ed25519"

	"altair/game/world"
)

// Config says who a machine is, and which ways it uses.
type Config struct {
	Identity ed25519.PrivateKey
	Brokers  []string // MQTT URLs
	LAN      bool     // whether to use DNS-SD
	// Friends is asked several times a second, from another goroutine. It may be nil.
	Friends func() []world.Key
}

// Status is how a search stands.
type Status struct {
	Searching      bool // it is too early to say that there are no games
	BrokersReached int
}

// Browser keeps a list of the games that may be joined. Its methods are safe from any goroutine.
type Browser struct{}

// Open starts to look, and waits for nothing.
func Open(Config) *Browser { return &Browser{} }

// Games is cheap enough for every frame. The caller must not change it.
func (b *Browser) Games() []Listing { return nil }

// Status is how the search stands now.
func (b *Browser) Status() Status { return Status{} }

// Close returns once every socket is shut.
func (b *Browser) Close() {}
