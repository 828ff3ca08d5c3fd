package session

import "time"

// rate allows a burst, and then one in each interval.
type rate struct {
	burst int
	every time.Duration
}

// What a guest may ask of its host. An honest one stays well inside both.
var (
	commandRate = rate{burst: 12, every: time.Second / 8}
	parcelRate  = rate{burst: 4, every: askAgain}
)

// ration holds one machine to a rate. The zero value has its whole burst left.
type ration struct{ spentTill time.Duration }

func (r *ration) take(now time.Duration, allowed rate) bool {
	next := max(r.spentTill, now) + allowed.every
	if next-now > time.Duration(allowed.burst)*allowed.every {
		return false
	}
	r.spentTill = next
	return true
}

// backoff makes the wait after each failure twice that after the last.
type backoff struct {
	failures int
	until    time.Duration
}

func (b *backoff) fail(now, first, longest time.Duration) {
	b.until = now + min(first<<min(b.failures, 16), longest)
	b.failures++
}

// retry is fail for a condition that comes and goes: failures that are long past are forgotten.
func (b *backoff) retry(now, first, longest time.Duration) {
	if now > b.until+longest {
		b.failures = 0
	}
	b.fail(now, first, longest)
}
