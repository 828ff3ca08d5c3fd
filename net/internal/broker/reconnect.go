package broker

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"altair/net/internal/async"
)

const (
	minRetryDelay = 250 * time.Millisecond
	maxRetryDelay = 4 * time.Second
	// For a while after losing a connection, a broker that cannot even be dialled is retried more often. The network is
	// probably changing address, and those attempts cost the broker nothing.
	outageRetryDelay, outageDuration = 1500 * time.Millisecond, time.Minute

	// Each stall doubles the wait for the answer to a ping, until a connection has lasted this long.
	stallResetAfter = time.Minute

	routePollInterval = 250 * time.Millisecond
	rerouteBurst      = 4 // after that, one per maxRetryDelay, in case a route flaps
)

var errRerouted = errors.New("the route to the broker has changed")

// Run connects and reconnects until the context ends. Paho can reconnect too, but its sleep between attempts cannot be
// cancelled.
func (c *Client) Run(ctx context.Context) {
	var watcher sync.WaitGroup
	defer watcher.Wait()
	watcher.Go(func() { c.watchRoute(ctx) })
	var lost time.Time
	for retry := minRetryDelay; ctx.Err() == nil; retry = min(2*retry, cmp.Or(c.config.MaxRetryDelay, maxRetryDelay)) {
		conn, began := &connection{}, time.Now()
		err := c.runConnection(ctx, conn)
		slog.Debug("broker disconnected", "url", redactURL(c.config.URL), "error", err)
		if time.Since(began) > keepAlive || errors.Is(err, errRerouted) {
			retry = minRetryDelay
		}
		if time.Since(began) > stallResetAfter {
			c.recentStalls = 0
		}
		if errors.Is(err, errStalled) {
			c.recentStalls++
		}
		pause := retry
		switch {
		case conn.subscribed:
			if lost = time.Now(); errors.Is(err, errStalled) && c.recentStalls == 1 {
				pause = 0 // the ping timeout has already delayed the retry
			}
		case !conn.dialled.Load() && time.Since(lost) < outageDuration:
			pause = min(retry, outageRetryDelay) - time.Since(began)
		}
		select {
		case <-time.After(pause):
		case <-c.rerouted:
			retry = minRetryDelay
		case <-ctx.Done():
		}
	}
}

// route is the address at which the broker was last reached, and the local address that was used.
type route struct {
	remote netip.AddrPort
	source netip.Addr
}

// watchRoute signals when this machine would reach the broker from another address, or no longer can.
func (c *Client) watchRoute(ctx context.Context) {
	signals := rate.NewLimiter(rate.Every(maxRetryDelay), rerouteBurst)
	for async.Sleep(ctx, routePollInterval) {
		known := c.route.Load()
		if known == nil {
			continue
		}
		if source := c.sourceAddr(known.remote); source != known.source && signals.Allow() {
			c.route.CompareAndSwap(known, &route{known.remote, source})
			async.Notify(c.rerouted)
		}
	}
}
