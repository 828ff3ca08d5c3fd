package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// maxRepeatedTicks limits the ticks that a packet repeats. Repeating everything unacknowledged would be a feedback
// loop: queueing would make packets longer, and longer packets would add to the queue.
const maxRepeatedTicks = 2 * wire.MaxSpacing

// sendFrames sends a guest its new frames, preceded by the latest ones that it hasn't acknowledged.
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
		if m.TrimToPacket(); conn.inTerm || conn.joinRequest != nil { // otherwise it doesn't know this term yet
			conn.sentTick = m.Batch.LastTick()
		}
	}
	h.send(to, link.Unreliable, &m)
}

// flushFrames sends every guest all of its unacknowledged frames, so that a handover loses no tick.
func (h *host) flushFrames() {
	for _, key := range sortedKeys(h.guests) {
		h.guests[key].sentTick = 0
		h.sendFrames(key, h.guests[key])
	}
}

// acknowledgeTick records a guest's latest confirmed tick. If that doesn't advance for a round trip, every copy of the
// next frame was lost, so sending restarts from there.
func (conn *guestConn) acknowledgeTick(now time.Duration, confirmed fixed.Ticks) {
	if confirmed != conn.confirmed || !conn.inTerm {
		conn.confirmed, conn.progressAt = confirmed, now
	} else if now-conn.progressAt > conn.quality.RoundTrip+2*ticksToDuration(max(conn.spacing, idlePacketSpacing)) {
		conn.sentTick, conn.progressAt = 0, now
	}
}
