package sessionrunner

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"math/rand/v2"
	"time"

	"altair/game/world"
	"altair/net/link"
	"altair/net/session"
	"altair/net/signalling"
)

// PlayOffline begins a run on this machine alone. It opens no socket.
func PlayOffline(options Options) *Game {
	return startOffline(options, func(config session.Config, now time.Duration) *session.Peer {
		peer := session.Host(config, options.Settings, rand.Uint64(), now)
		for player := 1; player < len(options.Players); player++ {
			peer.SendCommand(player, world.Command{Kind: world.SetReady, Value: 1})
		}
		peer.SendCommand(0, world.Command{Kind: world.StartRun})
		return peer
	})
}

// Host opens a lobby, under a new invite code unless the options have one.
func Host(options Options) *Game {
	options.Network.Code = cmp.Or(options.Network.Code, signalling.NewInviteCode())
	return startOnline(options, func(config session.Config, now time.Duration) *session.Peer {
		return session.Host(config, options.Settings, rand.Uint64(), now)
	})
}

// Serve hosts with no players, as a dedicated server. If players are still in a session that it hosted before a restart, it
// joins them and takes over again.
func Serve(options Options) *Game {
	options.Players = nil
	options.Network.Code = cmp.Or(options.Network.Code, signalling.NewInviteCode())
	return startOnline(options, func(config session.Config, now time.Duration) *session.Peer {
		self := world.Key(options.Network.Identity.Public().(ed25519.PublicKey))
		return session.Serve(config, self, options.Settings, rand.Uint64(), now)
	})
}

// Join looks for the host of the options' code or address.
func Join(options Options) *Game { return startOnline(options, session.Join) }

func newGame(options Options, online bool) *Game {
	// The clock starts at one second, because a session treats a time of 0 as unset.
	g := &Game{options: options, online: online, startedAt: time.Now().Add(-time.Second), done: make(chan struct{})}
	g.brokerSeenAt = g.now()
	return g
}

func startOffline(options Options, open func(session.Config, time.Duration) *session.Peer) *Game {
	g := newGame(options, false)
	g.startGoroutine(func(ctx context.Context) {
		g.openSession(offlineNetwork{}, func(config session.Config) *session.Peer { return open(config, g.now()) })
		g.runLoop(ctx, nil)
	})
	return g
}

func startOnline(options Options, open func(session.Config, time.Duration) *session.Peer) *Game {
	if len(options.Players) > 0 {
		options.Network.Name, options.Network.CanAnswerRequests = options.Players[0].Name, !options.Unattended
	}
	g := newGame(options, true)
	g.startGoroutine(func(ctx context.Context) {
		network, err := openNetwork(ctx, &options)
		if err != nil {
			if ctx.Err() == nil {
				g.withLock(func() { g.failure = failureFromOpenError(err) })
			}
			return
		}
		defer network.Close()
		g.withLock(func() { g.network = network })
		router := g.connectVoice(network)
		defer router.Disconnect()
		g.openSession(network, func(config session.Config) *session.Peer { return open(config, g.now()) })
		lister := g.startLister()
		defer lister.Close()
		go g.syncInviteCode(ctx, network)
		g.runLoop(ctx, network.Events())
	})
	return g
}

// startGoroutine runs the body on the session's goroutine. Leave ends its context.
func (g *Game) startGoroutine(body func(context.Context)) {
	ctx, leave := context.WithCancel(context.Background())
	g.cancel = leave
	go func() {
		defer close(g.done)
		defer leave()
		if g.options.startsAfter != nil {
			select {
			case <-g.options.startsAfter:
			case <-ctx.Done():
				return
			}
		}
		body(ctx)
	}()
}

// openSession creates the session's peer, with this Game as its source of input.
func (g *Game) openSession(network link.Network, open func(session.Config) *session.Peer) {
	config := session.Config{
		Rules: g.options.Rules, Players: g.options.Players, Network: network, ReadInput: g.readInput,
		CodeWasPublic: g.options.CodeWasPublic, MustWatch: g.options.MustWatch,
		OnChecksum: g.options.OnChecksum, OnDesync: g.reportDesync, AcceptWorld: g.acceptWorld,
		OnHosting: func(*world.World) {
			if g.network != nil && g.options.OnHosting != nil {
				g.options.OnHosting(g.network.Code(), g.network.Port())
			}
		},
	}
	g.withLock(func() { g.peer = open(config) })
}

func (g *Game) acceptWorld(w *world.World) bool {
	if g.options.CheckWorld != nil {
		g.failure = g.options.CheckWorld(w)
	}
	return g.failure == nil
}

// offlineNetwork is a link.Network that does nothing.
type offlineNetwork struct{}

func (offlineNetwork) Announce(*link.Advert)            {}
func (offlineNetwork) SetGate(link.Gate)                {}
func (offlineNetwork) SeekHosts()                       {}
func (offlineNetwork) Dial(link.Key)                    {}
func (offlineNetwork) Redial(link.Key)                  {}
func (offlineNetwork) Hangup(link.Key)                  {}
func (offlineNetwork) Send(link.Key, link.Lane, []byte) {}
