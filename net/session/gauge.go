package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
)

// gauge measures a guest's link from its host's packets.
type gauge struct {
	wire.Quality
	count uint8 // of the latest packet
	begun bool
}

// measure reports false for a packet that a later one has overtaken.
func (g *gauge) measure(now time.Duration, m *wire.Frames) bool {
	gap := m.Count - g.count
	if g.begun && (gap == 0 || gap > 200) {
		return false
	}
	if g.begun {
		const memory = 64 // packets
		for range gap - 1 {
			g.Loss += (fixed.One - g.Loss) / memory
		}
		g.Loss -= (g.Loss + memory - 1) / memory
	}
	g.count, g.begun = m.Count, true

	if trip := max(now-m.Echo.SentAt-m.Echo.Held, 0); m.Echo.SentAt > 0 && g.RoundTrip == 0 {
		g.RoundTrip = trip
	} else if m.Echo.SentAt > 0 {
		g.RoundTrip += (trip - g.RoundTrip) / 16
	}
	return true
}
