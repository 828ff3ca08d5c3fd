package session

import (
	"time"

	"altair/data/fixed"
)

const (
	tickDuration = time.Second / time.Duration(fixed.Second)

	// Packets are sent 20 times a second, or 30 while inputs are changing, unless the link is congested.
	idlePacketSpacing, minPacketSpacing fixed.Ticks = 3, 2

	checksumInterval = fixed.Second
	maxInputHold     = fixed.Second / 4 // how long the last input is repeated while the next is missing

	// A gap between updates longer than this means that the machine slept. It doesn't catch up on the lost time.
	sleepThreshold = 500 * time.Millisecond

	hostDoubtTimeout   = 400 * time.Millisecond // a guest stops reporting that it hears its host
	hostMissingTimeout = 750 * time.Millisecond // a guest starts an election
	guestSilentTimeout = 500 * time.Millisecond // a guest's heroes leave the fight
	guestDropTimeout   = 5 * time.Second
)

// tickAt returns the latest tick that is complete at a stream time.
func tickAt(streamTime time.Duration) fixed.Ticks { return fixed.Ticks(streamTime / tickDuration) }

func ticksToDuration(tick fixed.Ticks) time.Duration { return time.Duration(tick) * tickDuration }

// intervalTimer times a recurring event. The zero value is due at once.
type intervalTimer struct{ next time.Duration }

// fireIfDue reports whether the timer is due, and if so restarts it.
func (t *intervalTimer) fireIfDue(now, interval time.Duration) bool {
	if now < t.next {
		return false
	}
	t.next = now + interval
	return true
}

// packetPacer paces the regular packets between a guest and its host, in one direction.
type packetPacer struct {
	sentAt     time.Duration
	hasChanges bool
}

// isDue reports whether to send a packet now. spacing is the minimum number of ticks between packets.
func (p *packetPacer) isDue(now time.Duration, spacing fixed.Ticks) bool {
	since := tickAt(now - p.sentAt + tickDuration/2) // rounded, because a timer fires a little early or late
	return since >= spacing && (since >= idlePacketSpacing || p.hasChanges && since >= minPacketSpacing)
}

func (p *packetPacer) markSent(now time.Duration) { p.sentAt, p.hasChanges = now, false }

// rate is a rate limit: a burst, and then one event per interval.
type rate struct {
	burst    int
	interval time.Duration
}

// Limits on a guest's requests. A normal guest stays well within both.
var (
	commandRate  = rate{burst: 12, interval: time.Second / 8}
	snapshotRate = rate{burst: 4, interval: snapshotRequestInterval}
)

// rateLimiter enforces a rate. The zero value has its whole burst available.
type rateLimiter struct{ spentUntil time.Duration }

func (r *rateLimiter) allow(now time.Duration, limit rate) bool {
	next := max(r.spentUntil, now) + limit.interval
	if next-now > time.Duration(limit.burst)*limit.interval {
		return false
	}
	r.spentUntil = next
	return true
}

// backoff is exponential: each failure doubles the wait.
type backoff struct {
	failures int
	until    time.Duration
}

func (b *backoff) recordFailure(now, minWait, maxWait time.Duration) {
	b.until = now + min(minWait<<min(b.failures, 16), maxWait)
	b.failures++
}

// recordFailureWithReset is recordFailure for an intermittent condition: it forgets failures that are long past.
func (b *backoff) recordFailureWithReset(now, minWait, maxWait time.Duration) {
	if now > b.until+maxWait {
		b.failures = 0
	}
	b.recordFailure(now, minWait, maxWait)
}
