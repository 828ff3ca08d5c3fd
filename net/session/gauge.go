package session

import (
	"math/bits"
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// gauge measures a guest's link from its host's packets.
type gauge struct {
	link.Quality
	count uint8  // of the latest packet
	lost  uint64 // a bit for each of the last 64
	begun bool
}

// measure reports false for a packet that a later one has overtaken.
func (g *gauge) measure(now time.Duration, m *wire.Frames) bool {
	const overtaken = 200 // the count wraps, so a small step back looks like a long one forward
	if gap := m.Count - g.count; g.begun {
		if gap == 0 || gap > overtaken {
			return false
		}
		g.lost = g.lost<<gap | (1<<gap - 2)
		g.Loss = fixed.One.Ratio(int32(bits.OnesCount64(g.lost)), 64)
	}
	g.count, g.begun = m.Count, true

	switch trip := roundTrip(now, m.Echo); {
	case m.Echo.SentAt == 0:
	case g.RoundTrip == 0, trip < g.RoundTrip-jammedQueue:
		g.RoundTrip = trip
	default:
		g.RoundTrip += (trip - g.RoundTrip) / 16
	}
	return true
}

func roundTrip(now time.Duration, echo wire.Echo) time.Duration {
	return max(now-echo.SentAt-echo.Held, 0)
}
