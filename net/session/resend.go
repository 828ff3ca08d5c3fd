package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// mostRepeated bounds the ticks that a packet repeats. If it repeated all that is unacknowledged, a
// queue would make the packets longer, and they the queue.
const mostRepeated = 2 * wire.MaxSpacing

// sendFrames sends a guest the ticks that are new to it, after the latest that it has not acknowledged.
func (h *host) sendFrames(to link.Key, v *visitor) {
	v.cadence.sent(h.now)
	v.packets++
	m := wire.Frames{
		Term: h.term.ID(), Count: v.packets, Latest: h.record.world.Tick, Taken: v.taken, Late: v.late, Echo: v.echo,
		Slow: h.troubles.slowClock.holds(h.now),
	}
	m.Echo.Held = h.now - h.origin - v.echo.Arrived
	if !v.downloading() {
		m.Stretch = h.record.since(max(v.confirmed, v.sent-mostRepeated))
		if m.Trim(); v.inTerm || v.application != nil { // any other has yet to hear of this term
			v.sent = m.Stretch.Last()
		}
	}
	h.send(to, link.Fast, &m)
}

// flush sends the ticks that no guest has yet, so that a handover undoes none.
func (h *host) flush() {
	for _, key := range sortedKeys(h.visitors) {
		h.visitors[key].sent = 0
		h.sendFrames(key, h.visitors[key])
	}
}

// acknowledge takes the latest tick that a guest has confirmed. If that stands still for a round trip,
// every repeat of the next was lost, and the stream starts again from there.
func (v *visitor) acknowledge(now time.Duration, confirmed fixed.Ticks) {
	if confirmed != v.confirmed || !v.inTerm {
		v.confirmed, v.progressAt = confirmed, now
	} else if now-v.progressAt > v.quality.RoundTrip+2*timeOf(max(v.spacing, packetEvery)) {
		v.sent, v.progressAt = 0, now
	}
}
