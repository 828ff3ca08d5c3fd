package session

import (
	"time"

	"altair/data/fixed"
)

const (
	tickTime = time.Second / time.Duration(fixed.Second)

	// Packets go 20 times a second, or 30 when there is news, unless the link is congested.
	packetEvery, newsEvery fixed.Ticks = 3, 2

	checkEvery = fixed.Second
	holdInput  = fixed.Second / 4 // a missing input is the last one again, for this long

	// A machine that does not run for longer than this has slept, and does not make the time up.
	longestHiccup = 500 * time.Millisecond

	hostInDoubt  = 400 * time.Millisecond // a guest no longer vouches for its host
	hostMissing  = 750 * time.Millisecond // a guest asks the others
	guestSilent  = 500 * time.Millisecond // its heroes leave the fight
	guestDropped = 5 * time.Second
)

// tickAt is the latest tick to have closed at a time on the stream's clock.
func tickAt(streamTime time.Duration) fixed.Ticks { return fixed.Ticks(streamTime / tickTime) }

func timeOf(tick fixed.Ticks) time.Duration { return time.Duration(tick) * tickTime }

// metronome says when something that recurs is next due. The zero value is due at once.
type metronome struct{ next time.Duration }

// due reports whether it is time, and if so waits for the interval again.
func (m *metronome) due(now, interval time.Duration) bool {
	if now < m.next {
		return false
	}
	m.next = now + interval
	return true
}

// cadence paces the regular packets to one machine, from a guest or from its host.
type cadence struct {
	sentAt  time.Duration
	hasNews bool
}

// due takes the fewest ticks between packets that the link has room for.
func (c *cadence) due(now time.Duration, spacing fixed.Ticks) bool {
	since := tickAt(now - c.sentAt + tickTime/2) // a timer fires a little early or late
	return since >= spacing && (since >= packetEvery || c.hasNews && since >= newsEvery)
}

func (c *cadence) sent(now time.Duration) { c.sentAt, c.hasNews = now, false }
