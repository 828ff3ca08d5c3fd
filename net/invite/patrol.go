package invite

import (
	"sync/atomic"
	"time"

	"altair/net/internal/dnssd"
)

const (
	advertInterval = 2 * time.Second
	lookInterval   = 400 * time.Millisecond
	recentFor      = 2 * time.Second
)

// moment is when something last happened, if ever.
type moment struct{ atomic.Pointer[time.Time] }

func (m *moment) recent() bool {
	at := m.Load()
	return at != nil && time.Since(*at) < recentFor
}

// patrol does the work that nobody asks for. A host advertises and looks for rivals; a seeker or a
// dialler looks for hosts, and more often; a settled guest leaves the LAN alone.
func (e *Exchange) patrol(v *venue) {
	beacon := dnssd.New(v.topic, e.Port(), e.lines.Connect)
	defer beacon.Rest()
	forStrangers := requestBeacon{exchange: e, venue: v}
	defer forStrangers.rest()
	var advertised time.Time
	for {
		hosting, looking := e.Hosting(), e.sought.recent() || e.signalled.recent()
		if !hosting {
			advertised = time.Time{}
		} else if time.Since(advertised) >= advertInterval {
			advertised = time.Now()
			e.advertise(everyone)
		}
		if looking && e.options.Address != "" {
			e.lines.Connect(e.options.Address)
		}
		if e.options.LAN && (hosting || looking) {
			beacon.Sweep(v.ctx, hosting)
		} else {
			beacon.Rest()
		}
		forStrangers.sweep()

		var next <-chan time.Time
		switch {
		case looking:
			next = time.After(lookInterval)
		case hosting:
			next = time.After(advertInterval - time.Since(advertised))
		}
		select {
		case <-next:
		case <-v.needsChanged:
		case <-v.ctx.Done():
			return
		}
	}
}

// requestBeacon lets the LAN find a host by its request code.
type requestBeacon struct {
	exchange *Exchange
	venue    *venue
	beacon   *dnssd.Beacon // nil until it is needed, since its topic is slow to work out
}

func (b *requestBeacon) sweep() {
	if !b.exchange.options.LAN || !b.exchange.takesRequests() {
		b.rest()
		return
	}
	if b.beacon == nil {
		b.beacon = dnssd.New(b.venue.requestSecret().topic, b.exchange.Port(), func(string) {})
	}
	b.beacon.Sweep(b.venue.ctx, true)
}

func (b *requestBeacon) rest() {
	if b.beacon != nil {
		b.beacon.Rest()
	}
}

func (e *Exchange) wakePatrol() {
	select {
	case e.venue.Load().needsChanged <- struct{}{}:
	default:
	}
}
