package live

import (
	"cmp"
	"context"
	"time"

	"altair/net/link"
)

// runLoop drives the session until it ends.
func (g *Game) runLoop(ctx context.Context, events <-chan link.Event) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ended := false; !ended; {
		select {
		case <-ctx.Done():
			g.withLock(func() { g.peer.Leave(g.now()) })
		case event := <-events:
			g.withLock(func() { g.peer.HandleEvent(g.now(), &event) })
		case <-timer.C:
			g.withLock(func() {
				g.tick(events)
				timer.Reset(g.peer.NextUpdateTime() - g.now())
			})
		}
		g.withLock(func() {
			if ended = g.peer.Ended(); ended {
				g.failure = cmp.Or(g.failure, FailureFromStatus(g.status()))
			}
		})
	}
}

// tick first takes the packets that are waiting, so that an input which came in time is not late.
func (g *Game) tick(events <-chan link.Event) {
	g.drainEvents(events)
	g.tickedAt = g.now()
	g.peer.Advance(g.tickedAt)
	if g.isBrokerConnected() {
		g.brokerSeenAt = g.tickedAt
	}
	g.logWarning()
	g.updateVoice(g.peer.ConfirmedWorld())
}

// drainEvents handles the events that have piled up. A link offers them one at a time, so after a
// long tick it is given a moment to offer the next. Otherwise a busy machine would read one packet
// a tick, and never learn how far behind it is.
func (g *Game) drainEvents(events <-chan link.Event) {
	const (
		maxWait   = 8 * time.Millisecond // a flood must hold up neither the tick nor the window
		longTick  = 25 * time.Millisecond
		eventWait = time.Millisecond
	)
	overdue := g.now()-g.tickedAt > longTick
	for deadline := g.now() + maxWait; g.now() < deadline; {
		select {
		case event := <-events:
			g.peer.HandleEvent(g.now(), &event)
			continue
		default:
		}
		if !overdue {
			return
		}
		select {
		case event := <-events:
			g.peer.HandleEvent(g.now(), &event)
		case <-time.After(eventWait):
			return
		}
	}
}
