package session

import "time"

// rate allows a burst, and then one in each interval.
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

func (b *backoff) recordFailure(now, first, longest time.Duration) {
	b.until = now + min(first<<min(b.failures, 16), longest)
	b.failures++
}

// recordFailureWithReset is recordFailure for an intermittent condition: it forgets failures that are long past.
func (b *backoff) recordFailureWithReset(now, first, longest time.Duration) {
	if now > b.until+longest {
		b.failures = 0
	}
	b.recordFailure(now, first, longest)
}
