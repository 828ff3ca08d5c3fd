package session

import (
	"cmp"
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// The lowest round trip of each period counts, which leaves jitter out.
	congestionPeriod = 400 * time.Millisecond
	// The round trip of the empty link is the lowest of the last one or two of these, as routes change.
	basePeriod = 15 * time.Second
	// No route is this long, so the rest of a round trip is always a queue.
	longestBase = 500 * time.Millisecond

	shortQueue, longQueue, jammedQueue = 40 * time.Millisecond, 80 * time.Millisecond, 400 * time.Millisecond

	// The wait before trying more packets doubles each time that they prove too many.
	firstProbe, slowestProbe = 2 * time.Second, 30 * time.Second

	// A snapshot that comes slower than this, in bytes a second, shows a link with little to spare.
	thinLink = 20 << 10
	// congestedDial is the time between dials on such a link.
	congestedDial = 4 * time.Second
)

// congestion chooses how many ticks apart a guest and its host send their packets. Most of a packet
// is headers, so fewer packets are far fewer bytes. It goes by delay, since Wi-Fi loses packets
// on a link that has room to spare.
type congestion struct {
	spacing fixed.Ticks
	trip    time.Duration // the lowest of the last period

	lowest, base, earlierBase time.Duration // 0 until there is a sample
	periods, basePeriods      metronome

	dials   metronome // to other guests, while the link is congested
	probes  backoff
	slowing bool // the last change was to fewer packets
}

func (c *congestion) observe(now, trip time.Duration) {
	trip = max(trip, time.Millisecond)
	if c.basePeriods.due(now, basePeriod) {
		c.earlierBase, c.base = cmp.Or(c.base, trip), trip
	}
	c.lowest, c.base = min(cmp.Or(c.lowest, trip), trip), min(c.base, trip)
	if !c.periods.due(now, congestionPeriod) {
		return
	}
	draining := c.lowest < c.trip-shortQueue/2
	c.trip, c.lowest = c.lowest, 0
	switch queue := c.trip - min(c.base, c.earlierBase, longestBase); {
	case queue > jammedQueue:
		c.slowTo(now, wire.MaxSpacing)
	case queue > longQueue && !draining:
		c.slowTo(now, min((3*c.spacing+1)/2, wire.MaxSpacing))
	case queue < shortQueue && c.spacing > newsEvery && now >= c.probes.until:
		c.spacing, c.slowing = c.spacing-1, false
		c.probes.until = now + firstProbe/2
	}
}

func (c *congestion) slowTo(now time.Duration, spacing fixed.Ticks) {
	if !c.slowing {
		c.probes.retry(now, firstProbe, slowestProbe)
	}
	c.spacing, c.slowing = spacing, true
}

// downloaded starts with few packets after a slow snapshot, since the ticks to catch up on come next.
func (c *congestion) downloaded(now time.Duration, bytes int, took time.Duration) {
	if bytes > thinLink/2 && took > time.Second+time.Duration(bytes)*time.Second/thinLink {
		c.spacing, c.dials.next = wire.MaxSpacing, now+congestedDial
	}
}

// putsOffDial keeps the idle links between guests from jamming a slow link, on which one dial takes
// seconds. Of two guests the later one dials, and on a congested link only one at a time.
func (p *Peer) putsOffDial(key link.Key) bool {
	g, isGuest := p.role.(*guest)
	if !isGuest || key == g.host || !g.hearing() {
		return false
	}
	w, c := g.record.world, &g.congestion
	if own, theirs := w.SeatsOf(g.self), w.SeatsOf(key); own != 0 && theirs != 0 && own.Has(w.Earliest(own|theirs)) {
		return true
	}
	return c.spacing > newsEvery && (c.trip > unplayableTrip || !c.dials.due(g.now, congestedDial))
}
