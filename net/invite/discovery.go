package invite

import (
	"sync/atomic"
	"time"

	"altair/net/internal/dnssd"
)

const (
	advertInterval = 2 * time.Second
	seekInterval   = 400 * time.Millisecond
	recentWindow   = 2 * time.Second
)

// atomicTime is when something last happened, if ever.
type atomicTime struct{ atomic.Pointer[time.Time] }

func (m *atomicTime) isRecent() bool {
	at := m.Load()
	return at != nil && time.Since(*at) < recentWindow
}

// runDiscovery does the work that nobody asks for. A host advertises and looks for rivals; a seeker or a
// dialler looks for hosts, and more often; a settled guest leaves the LAN alone.
func (e *Exchange) runDiscovery(r *room) {
	beacon := dnssd.New(r.topic, e.Port(), e.tcpConns.Connect)
	defer beacon.Pause()
	forStrangers := requestBeacon{exchange: e, room: r}
	defer forStrangers.pause()
	var advertised time.Time
	for {
		hosting, looking := e.IsHosting(), e.lastSeek.isRecent() || e.lastSignal.isRecent()
		if !hosting {
			advertised = time.Time{}
		} else if time.Since(advertised) >= advertInterval {
			advertised = time.Now()
			e.sendAdvert(broadcast)
		}
		if looking && e.options.Address != "" {
			e.tcpConns.Connect(e.options.Address)
		}
		if e.options.LAN && (hosting || looking) {
			beacon.Refresh(r.ctx, hosting)
		} else {
			beacon.Pause()
		}
		forStrangers.refresh()

		var next <-chan time.Time
		switch {
		case looking:
			next = time.After(seekInterval)
		case hosting:
			next = time.After(advertInterval - time.Since(advertised))
		}
		select {
		case <-next:
		case <-r.wake:
		case <-r.ctx.Done():
			return
		}
	}
}

// requestBeacon lets the LAN find a host by its request code.
type requestBeacon struct {
	exchange *Exchange
	room     *room
	beacon   *dnssd.Beacon // nil until it is needed, since its topic is slow to work out
}

func (b *requestBeacon) refresh() {
	if !b.exchange.options.LAN || !b.exchange.acceptsJoinRequests() {
		b.pause()
		return
	}
	if b.beacon == nil {
		b.beacon = dnssd.New(b.room.requestSecret().topic, b.exchange.Port(), func(string) {})
	}
	b.beacon.Refresh(b.room.ctx, true)
}

func (b *requestBeacon) pause() {
	if b.beacon != nil {
		b.beacon.Pause()
	}
}

func (e *Exchange) wakeDiscovery() {
	select {
	case e.room.Load().wake <- struct{}{}:
	default:
	}
}
