package live

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"math/rand/v2"
	"time"

	"altair/game/world"
	"altair/net/invite"
	"altair/net/link"
	"altair/net/rtc"
	"altair/net/session"
)

// Play begins a run on this machine alone. It opens no socket.
func Play(options Options) *Game {
	g := newGame(options, false)
	g.start(func(ctx context.Context) {
		g.begin(offline{}, func(config session.Config) *session.Peer {
			peer := session.Host(config, options.Settings, rand.Uint64(), g.now())
			for player := 1; player < len(options.Players); player++ {
				peer.Do(player, world.Command{Kind: world.SetReady, Value: 1})
			}
			peer.Do(0, world.Command{Kind: world.StartRun})
			return peer
		})
		g.run(ctx, nil)
	})
	return g
}

// Host opens a lobby, under a new invite code unless the options have one.
func Host(options Options) *Game {
	options.Network.Code = cmp.Or(options.Network.Code, invite.NewCode())
	return goOnline(options, func(config session.Config, now time.Duration) *session.Peer {
		return session.Host(config, options.Settings, rand.Uint64(), now)
	})
}

// Serve hosts with no players, as a dedicated server. While players carry on a session that it
// began before a restart, it joins them, and then hosts them again.
func Serve(options Options) *Game {
	options.Players = nil
	options.Network.Code = cmp.Or(options.Network.Code, invite.NewCode())
	return goOnline(options, func(config session.Config, now time.Duration) *session.Peer {
		self := world.Key(options.Network.Identity.Public().(ed25519.PublicKey))
		return session.Serve(config, self, options.Settings, rand.Uint64(), now)
	})
}

// Join looks for the host of the options' code or address.
func Join(options Options) *Game { return goOnline(options, session.Join) }

func newGame(options Options, online bool) *Game {
	// The clock starts at a second, since a session takes a time of 0 for none.
	return &Game{options: options, online: online, began: time.Now().Add(-time.Second), done: make(chan struct{})}
}

func goOnline(options Options, open func(session.Config, time.Duration) *session.Peer) *Game {
	options.Network.Friends = options.Friends
	if len(options.Players) > 0 {
		options.Network.Name, options.Network.Attended = options.Players[0].Name, !options.Unattended
	}
	g := newGame(options, true)
	g.start(func(ctx context.Context) {
		network, err := rtc.Open(ctx, options.Network)
		if err != nil {
			if ctx.Err() == nil {
				g.locked(func() { g.failure = failureToOpen(err) })
			}
			return
		}
		defer network.Close()
		g.locked(func() { g.network = network })
		board := g.connectVoice(network)
		defer board.Disconnect()
		g.begin(network, func(config session.Config) *session.Peer { return open(config, g.now()) })
		lister := g.list()
		defer lister.Close()
		go g.followCode(ctx, network)
		g.run(ctx, network.Events())
	})
	return g
}

// start runs the body on the session's goroutine. Leave ends its context.
func (g *Game) start(body func(context.Context)) {
	ctx, leave := context.WithCancel(context.Background())
	g.leave = leave
	go func() {
		defer close(g.done)
		defer leave()
		body(ctx)
	}()
}

// begin opens the session, with this Game at its controls.
func (g *Game) begin(network link.Network, open func(session.Config) *session.Peer) {
	config := session.Config{
		Rules: g.options.Rules, Players: g.options.Players, Network: network, Steer: g.steer,
		CodeWasPublic: g.options.CodeWasPublic,
		OnCheck:       g.options.OnCheck, OnDesync: g.reportDesync, Accept: g.accept,
		OnHosting: func(*world.World) {
			if g.network != nil && g.options.OnHosting != nil {
				g.options.OnHosting(g.network.Code(), g.network.Port())
			}
		},
	}
	g.locked(func() { g.peer = open(config) })
}

func (g *Game) accept(w *world.World) bool {
	if g.options.Object != nil {
		g.failure = g.options.Object(w)
	}
	return g.failure == nil
}

// offline is the network of a game that has none.
type offline struct{}

func (offline) Announce(*link.Advert)            {}
func (offline) SetGate(link.Gate)                {}
func (offline) Seek()                            {}
func (offline) Dial(link.Key)                    {}
func (offline) Redial(link.Key)                  {}
func (offline) Hangup(link.Key)                  {}
func (offline) Send(link.Key, link.Lane, []byte) {}
