package sessionrunner

import (
	"context"
	"log/slog"
	"time"

	"altair/net/rtc"
	"altair/net/session"
	"altair/net/signalling"
)

// Suspended is a game that another process can resume.
type Suspended struct {
	session.Suspended
	Code    string // empty offline
	Address string
	Port    int
}

// Suspend is Leave for a machine that is about to restart: the others keep its seats. A host hands over first. It returns nil if the game has ended, or the
// player has not been seated yet.
func (g *Game) Suspend() *Suspended {
	defer g.cancel()
	g.handOver()
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.peer == nil {
		return g.options.resumed
	}
	place, ok := g.peer.Suspend()
	if !ok {
		return nil
	}
	status := g.status()
	return &Suspended{Suspended: place, Code: status.Code.String(), Address: status.Address, Port: status.Port}
}

// handOver waits briefly for a guest to take over, if this machine hosts any.
func (g *Game) handOver() {
	const timeout, pollInterval = 400 * time.Millisecond, 5 * time.Millisecond
	var waits bool
	g.withLock(func() { waits = g.peer != nil && g.peer.HandOver() })
	for deadline := time.Now().Add(timeout); waits && time.Now().Before(deadline); {
		time.Sleep(pollInterval)
		g.withLock(func() { waits = !g.peer.HasHandedOver() })
	}
}

// Resume goes on with a suspended game. One that has no other machine in it waits until ready is closed, so that the player misses
// none of it.
func Resume(options Options, s *Suspended, ready <-chan struct{}) *Game {
	if options.resumed = s; s.IsAlone {
		options.startsAfter = ready
	}
	open := func(config session.Config, now time.Duration) *session.Peer {
		peer, err := session.Resume(config, s.Suspended, now)
		if err != nil { // the game has been updated meanwhile
			slog.Warn("the game cannot go on where it was", "cause", err)
			return session.Join(config, now)
		}
		return peer
	}
	code, err := signalling.ParseInviteCode(s.Code)
	if err != nil {
		return startOffline(options, open)
	}
	options.Network.Code, options.Network.Address, options.Network.Port = code, s.Address, s.Port
	return startOnline(options, open)
}

// openNetwork lets a resumed game do without its old port and its first host's address, since the code may be enough.
func openNetwork(ctx context.Context, options *Options) (*rtc.Network, error) {
	config := options.Network
	network, err := rtc.Open(ctx, config)
	if err != nil && options.resumed != nil && config.Address != "" {
		config.Address = ""
		network, err = rtc.Open(ctx, config)
	}
	if err != nil && options.resumed != nil {
		config.Port = 0
		network, err = rtc.Open(ctx, config)
	}
	return network, err
}
