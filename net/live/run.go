package live

import (
	"cmp"
	"context"
	"time"

	"altair/game/world"
	"altair/net/link"
	"altair/net/rtc"
	"altair/net/session"
)

func (g *Game) start(body func(context.Context)) {
	ctx, leave := context.WithCancel(context.Background())
	g.leave = leave
	go func() {
		defer close(g.done)
		defer leave()
		body(ctx)
	}()
}

func goOnline(options Options, open func(session.Config, time.Duration) *session.Peer) *Game {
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
		defer g.connectVoice(network)()
		g.begin(network, func(config session.Config) *session.Peer { return open(config, g.now()) })
		defer g.list().Close()
		go g.followCode(ctx, network)
		g.run(ctx, network.Events())
	})
	return g
}

func (g *Game) locked(do func()) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	do()
}

func (g *Game) begin(network link.Network, open func(session.Config) *session.Peer) {
	config := session.Config{
		Rules: g.options.Rules, Players: g.options.Players, Network: network, Steer: g.steer,
		OnCheck: g.options.OnCheck, OnDesync: g.reportDesync, Accept: g.accept,
		OnHosting: func(w *world.World) {
			if g.guardPort(w); g.network != nil && g.options.OnHosting != nil {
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

// run drives the session until it ends.
func (g *Game) run(ctx context.Context, events <-chan link.Event) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ended := false; !ended; {
		select {
		case <-ctx.Done():
			g.locked(func() { g.peer.Leave(g.now()) })
		case event := <-events:
			g.locked(func() { g.peer.Handle(g.now(), &event) })
		case <-timer.C:
			g.locked(func() {
				g.tick(events)
				timer.Reset(g.peer.Next() - g.now())
			})
		}
		g.locked(func() {
			if ended = g.peer.Ended(); ended {
				g.failure = cmp.Or(g.failure, failureOf(g.peer.Status(), g.broker()))
			}
		})
	}
}

// tick first takes the packets that are waiting, so that an input which came in time is not late.
func (g *Game) tick(events <-chan link.Event) {
	const longestWait = 8 * time.Millisecond // a flood must hold up neither the tick nor the window
	for waiting, deadline := true, g.now()+longestWait; waiting && g.now() < deadline; {
		select {
		case event := <-events:
			g.peer.Handle(g.now(), &event)
		default:
			waiting = false
		}
	}
	g.peer.Advance(g.now())
	g.guardPort(g.peer.Confirmed())
	g.followVoice(g.peer.Confirmed())
}

// guardPort has the signalling port ask for the code for as long as the lobby is private.
func (g *Game) guardPort(w *world.World) {
	if w != nil && g.network != nil {
		g.network.SetPrivate(w.Settings.Visibility == world.Private)
	}
}

// offline is the network of a game that has none.
type offline struct{}

func (offline) Announce(*link.Advert)            {}
func (offline) Seek()                            {}
func (offline) Dial(link.Key)                    {}
func (offline) Hangup(link.Key)                  {}
func (offline) Send(link.Key, link.Lane, []byte) {}
