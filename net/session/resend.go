package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// maxRepeatedTicks bounds the ticks that a packet repeats. If it repeated all that is unacknowledged, a
// queue would make the packets longer, and they the queue.
const maxRepeatedTicks = 2 * wire.MaxSpacing

// sendFrames sends a guest the ticks that are new to it, after the latest that it has not acknowledged.
func (h *host) sendFrames(to link.Key, conn *guestConn) {
	conn.pacer.markSent(h.now)
	conn.sequence++
	m := wire.Frames{
		Term: h.term.ID(), Sequence: conn.sequence, HostTick: h.log.world.Tick, AckedInputTick: conn.inputTick, LateInputs: conn.lateInputs, Echo: conn.echo,
		Slow: h.symptoms.slowClock.isPersistent(h.now),
	}
	m.Echo.HeldFor = h.now - h.clockOrigin - conn.echo.ArrivedAt
	if !conn.isDownloading() {
		m.Batch = h.log.batchAfter(max(conn.confirmed, conn.sentTick-maxRepeatedTicks))
		if m.TrimToPacket(); conn.inTerm || conn.joinRequest != nil { // any other has yet to hear of this term
			conn.sentTick = m.Batch.LastTick()
		}
	}
	h.send(to, link.Unreliable, &m)
}

// flushFrames sends the ticks that no guest has yet, so that a handover undoes none.
func (h *host) flushFrames() {
	for _, key := range sortedKeys(h.guests) {
		h.guests[key].sentTick = 0
		h.sendFrames(key, h.guests[key])
	}
}

// acknowledgeTick takes the latest tick that a guest has confirmed. If that stands still for a round trip,
// every repeat of the next was lost, and the stream starts again from there.
func (conn *guestConn) acknowledgeTick(now time.Duration, confirmed fixed.Ticks) {
	if confirmed != conn.confirmed || !conn.inTerm {
		conn.confirmed, conn.progressAt = confirmed, now
	} else if now-conn.progressAt > conn.quality.RoundTrip+2*ticksToDuration(max(conn.spacing, idlePacketSpacing)) {
		conn.sentTick, conn.progressAt = 0, now
	}
}
