package live

import (
	"cmp"
	"context"
	"time"

	"altair/net/link"
)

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
	g.followVoice(g.peer.Confirmed())
}
