package session

import (
	"time"

	"altair/data/fixed"
)

const (
	tickDuration = time.Second / time.Duration(fixed.Second)

	// Packets go 20 times a second, or 30 when there is news, unless the link is congested.
	idlePacketSpacing, minPacketSpacing fixed.Ticks = 3, 2

	checksumInterval = fixed.Second
	maxInputHold     = fixed.Second / 4 // a missing input is the last one again, for this long

	// A machine that does not run for longer than this has slept, and does not make the time up.
	sleepThreshold = 500 * time.Millisecond

	hostDoubtTimeout   = 400 * time.Millisecond // a guest no longer vouches for its host
	hostMissingTimeout = 750 * time.Millisecond // a guest asks the others
	guestSilentTimeout = 500 * time.Millisecond // its heroes leave the fight
	guestDropTimeout   = 5 * time.Second
)

// tickAt is the latest tick to have closed at a time on the stream's clock.
func tickAt(streamTime time.Duration) fixed.Ticks { return fixed.Ticks(streamTime / tickDuration) }

func ticksToDuration(tick fixed.Ticks) time.Duration { return time.Duration(tick) * tickDuration }

// intervalTimer says when something that recurs is next due. The zero value is due at once.
type intervalTimer struct{ next time.Duration }

// fireIfDue reports whether it is time, and if so waits for the interval again.
func (t *intervalTimer) fireIfDue(now, interval time.Duration) bool {
	if now < t.next {
		return false
	}
	t.next = now + interval
	return true
}

// packetPacer paces the regular packets to one machine, from a guest or from its host.
type packetPacer struct {
	sentAt     time.Duration
	hasChanges bool
}

// isDue takes the fewest ticks between packets that the link has room for.
func (c *packetPacer) isDue(now time.Duration, spacing fixed.Ticks) bool {
	since := tickAt(now - c.sentAt + tickDuration/2) // a timer fires a little early or late
	return since >= spacing && (since >= idlePacketSpacing || c.hasChanges && since >= minPacketSpacing)
}

func (c *packetPacer) markSent(now time.Duration) { c.sentAt, c.hasChanges = now, false }
