package session

import (
	"cmp"
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// Only the lowest RTT of each period is used, which filters out jitter.
	congestionPeriod = 400 * time.Millisecond
	// The base RTT (with empty queues) is the minimum over the last one or two baseRTTPeriods, so it follows route changes.
	baseRTTPeriod = 15 * time.Second
	// No real route is longer than this, so any RTT above it is queueing delay.
	maxBaseRTT = 500 * time.Millisecond

	lowQueueDelay, highQueueDelay, severeQueueDelay = 40 * time.Millisecond, 80 * time.Millisecond, 400 * time.Millisecond

	// The wait before probing a higher packet rate doubles after each failed probe.
	minProbeWait, maxProbeWait = 2 * time.Second, 30 * time.Second

	// A snapshot that downloads slower than this, in bytes a second, indicates a slow link.
	slowLinkRate = 20 << 10
	// congestedDialInterval is the time between dials on a slow link.
	congestedDialInterval = 4 * time.Second
)

// congestionControl chooses the number of ticks between the packets of a guest and its host. Packets are mostly
// headers, so sending fewer saves most of the bandwidth. It reacts to delay and not to loss, because Wi-Fi drops
// packets even when it has spare capacity.
type congestionControl struct {
	spacing fixed.Ticks
	rtt     time.Duration // the minimum over the last period

	periodMinRTT, baseRTT, previousBaseRTT time.Duration // 0 until there is a sample
	periodTimer, basePeriodTimer           intervalTimer

	dialTimer    intervalTimer // paces dials to other guests while the link is congested
	probeBackoff backoff
	slowing      bool // the last change lowered the packet rate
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

// onSnapshotDownloaded starts at the lowest packet rate after a slow download, because the catch-up frames come next.
func (c *congestionControl) onSnapshotDownloaded(now time.Duration, bytes int, took time.Duration) {
	if bytes > slowLinkRate/2 && took > time.Second+time.Duration(bytes)*time.Second/slowLinkRate {
		c.spacing, c.dialTimer.next = wire.MaxSpacing, now+congestedDialInterval
	}
}

// shouldDelayDial keeps guest-to-guest dials from saturating a slow link, where one dial takes seconds. Of two guests,
// the one that joined later dials, and on a congested link it dials one peer at a time.
func (p *Peer) shouldDelayDial(key link.Key) bool {
	g, isGuest := p.role.(*guest)
	if !isGuest || key == g.host || !g.isHostResponsive() {
		return false
	}
	w, c := g.log.world, &g.congestion
	if own, theirs := w.SeatsOf(g.self), w.SeatsOf(key); own != 0 && theirs != 0 && own.Has(w.FirstJoined(own|theirs)) {
		return true
	}
	return c.spacing > minPacketSpacing && (c.rtt > maxPlayableRTT || !c.dialTimer.fireIfDue(g.now, congestedDialInterval))
}
