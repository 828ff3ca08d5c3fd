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

	// A longer gap between updates means that the machine slept. It doesn't make that time up.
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
func (c *packetPacer) isDue(now time.Duration, spacing fixed.Ticks) bool {
	since := tickAt(now - c.sentAt + tickDuration/2) // rounded, because a timer fires a little early or late
	return since >= spacing && (since >= idlePacketSpacing || c.hasChanges && since >= minPacketSpacing)
}

func (c *packetPacer) markSent(now time.Duration) { c.sentAt, c.hasChanges = now, false }
