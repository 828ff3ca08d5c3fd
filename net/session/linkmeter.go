package session

import (
	"math/bits"
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// linkMeter measures RTT and loss from the host's packets.
type linkMeter struct {
	link.Quality
	lastSequence uint8 
	lostBits     uint64 // one bit for each of the last 64 packets
	started      bool
}

// measure updates the estimates. It reports false for a duplicate or out-of-order packet.
func (lm *linkMeter) measure(now time.Duration, m *wire.Frames) bool {
	const overtaken = 200 // sequence numbers wrap, so a small step back looks like a long step forward
	if gap := m.Sequence - lm.lastSequence; lm.started {
		if gap == 0 || gap > overtaken {
			return false
		}
		lm.lostBits = lm.lostBits<<gap | (1<<gap - 2)
		lm.Loss = fixed.One.MulDiv(int32(bits.OnesCount64(lm.lostBits)), 64)
	}
	lm.lastSequence, lm.started = m.Sequence, true

	switch rtt := roundTripTime(now, m.Echo); {
	case m.Echo.SentAt == 0:
	case lm.RoundTrip == 0, rtt < lm.RoundTrip-severeQueueDelay:
		lm.RoundTrip = rtt
	default:
		lm.RoundTrip += (rtt - lm.RoundTrip) / 16
	}
	return true
}

func roundTripTime(now time.Duration, echo wire.Echo) time.Duration {
	return max(now-echo.SentAt-echo.HeldFor, 0)
}
