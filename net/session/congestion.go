package session

import (
	"cmp"
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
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
)

// congestion chooses how many ticks apart a guest and its host send their packets. Most of a packet
// is headers, so fewer packets are far fewer bytes. It goes by delay, since Wi-Fi loses packets
// on a link that has room to spare.
type congestion struct {
	spacing fixed.Ticks
	trip    time.Duration // the lowest of the last period

	lowest, base, earlierBase time.Duration // 0 until there is a sample
	periods, basePeriods      metronome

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
