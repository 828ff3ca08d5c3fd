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
	baseRTTPeriod = 15 * time.Second
	// No route is this long, so the rest of a round trip is always a queue.
	maxBaseRTT = 500 * time.Millisecond

	lowQueueDelay, highQueueDelay, severeQueueDelay = 40 * time.Millisecond, 80 * time.Millisecond, 400 * time.Millisecond

	// The wait before trying more packets doubles each time that they prove too many.
	minProbeWait, maxProbeWait = 2 * time.Second, 30 * time.Second

	// A snapshot that comes slower than this, in bytes a second, shows a link with little to spare.
	slowLinkRate = 20 << 10
	// congestedDialInterval is the time between dials on such a link.
	congestedDialInterval = 4 * time.Second
)

// congestionControl chooses how many ticks apart a guest and its host send their packets. Most of a packet
// is headers, so fewer packets are far fewer bytes. It goes by delay, since Wi-Fi loses packets
// on a link that has room to spare.
type congestionControl struct {
	spacing fixed.Ticks
	rtt     time.Duration // the lowest of the last period

	periodMinRTT, baseRTT, previousBaseRTT time.Duration // 0 until there is a sample
	periodTimer, basePeriodTimer           intervalTimer

	dialTimer    intervalTimer // to other guests, while the link is congested
	probeBackoff backoff
	slowing      bool // the last change was to fewer packets
}

func (c *congestionControl) addRTTSample(now, rtt time.Duration) {
	rtt = max(rtt, time.Millisecond)
	if c.basePeriodTimer.fireIfDue(now, baseRTTPeriod) {
		c.previousBaseRTT, c.baseRTT = cmp.Or(c.baseRTT, rtt), rtt
	}
	c.periodMinRTT, c.baseRTT = min(cmp.Or(c.periodMinRTT, rtt), rtt), min(c.baseRTT, rtt)
	if !c.periodTimer.fireIfDue(now, congestionPeriod) {
		return
	}
	draining := c.periodMinRTT < c.rtt-lowQueueDelay/2
	c.rtt, c.periodMinRTT = c.periodMinRTT, 0
	switch queue := c.rtt - min(c.baseRTT, c.previousBaseRTT, maxBaseRTT); {
	case queue > severeQueueDelay:
		c.slowDownTo(now, wire.MaxSpacing)
	case queue > highQueueDelay && !draining:
		c.slowDownTo(now, min((3*c.spacing+1)/2, wire.MaxSpacing))
	case queue < lowQueueDelay && c.spacing > minPacketSpacing && now >= c.probeBackoff.until:
		c.spacing, c.slowing = c.spacing-1, false
		c.probeBackoff.until = now + minProbeWait/2
	}
}

func (c *congestionControl) slowDownTo(now time.Duration, spacing fixed.Ticks) {
	if !c.slowing {
		c.probeBackoff.recordFailureWithReset(now, minProbeWait, maxProbeWait)
	}
	c.spacing, c.slowing = spacing, true
}

// onSnapshotDownloaded starts with few packets after a slow snapshot, since the ticks to catch up on come next.
func (c *congestionControl) onSnapshotDownloaded(now time.Duration, bytes int, took time.Duration) {
	if bytes > slowLinkRate/2 && took > time.Second+time.Duration(bytes)*time.Second/slowLinkRate {
		c.spacing, c.dialTimer.next = wire.MaxSpacing, now+congestedDialInterval
	}
}

// shouldDelayDial keeps the idle links between guests from jamming a slow link, on which one dial takes
// seconds. Of two guests the later one dials, and on a congested link only one at a time.
func (p *Peer) shouldDelayDial(key link.Key) bool {
	g, isGuest := p.role.(*guest)
	if !isGuest || key == g.host || !g.hearsHost() {
		return false
	}
	w, c := g.log.world, &g.congestion
	if own, theirs := w.SeatsOf(g.self), w.SeatsOf(key); own != 0 && theirs != 0 && own.Has(w.FirstJoined(own|theirs)) {
		return true
	}
	return c.spacing > minPacketSpacing && (c.rtt > maxPlayableRTT || !c.dialTimer.fireIfDue(g.now, congestedDialInterval))
}
