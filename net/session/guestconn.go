package session

import (
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// guestConn is the host's state for one guest.
type guestConn struct {
	connectedAt, heardAt time.Duration
	inTerm               bool        // it has this term's world
	confirmed            fixed.Ticks // the latest tick that it has acknowledged
	echo                 wire.Echo
	quality              link.Quality

	joinRequest *wire.Hello // granted once it has caught up; nil afterwards
	upload      snapshotUpload

	sentTick   fixed.Ticks   // the latest tick sent to it
	progressAt time.Duration // when confirmed last changed
	spacing    fixed.Ticks   // ticks between packets, as it requests

	inputs          [2 * maxInputLead]timedInputs // a ring buffer, by tick
	inputTick       fixed.Ticks                   // the latest tick in inputs
	last            timedInputs                   // the latest input that was used; repeated while the next is missing
	lastUsed        fixed.Ticks                   // when it was first used; a late input still counts, so its hero isn't idle
	lateInputs      uint32
	pendingCommands []wire.PlayerCommand
	commandLimit    rateLimiter

	sequence uint8
	pacer    packetPacer
}

type timedInputs struct {
	tick  fixed.Ticks
	seats [data.MaxSeats]world.Input
}

func newGuestConn(now time.Duration, confirmed fixed.Ticks) *guestConn {
	return &guestConn{connectedAt: now, heardAt: now, confirmed: confirmed}
}

func (c *guestConn) inputsAt(tick fixed.Ticks) *timedInputs {
	return &c.inputs[int(tick)%len(c.inputs)]
}

// handleInputs handles a guest's packet, unless a newer one has already arrived.
func (c *guestConn) handleInputs(m *wire.Inputs, now, streamTime time.Duration, hostTick fixed.Ticks) {
	if m.SentAt < c.echo.SentAt {
		return
	}
	c.heardAt, c.quality, c.echo = now, m.Quality, wire.Echo{SentAt: m.SentAt, ArrivedAt: streamTime}
	c.spacing = m.Spacing
	c.upload.acknowledge(now, m.LoadedBytes)
	if m.Term == 0 {
		return
	}
	c.acknowledgeTick(now, min(m.Confirmed, hostTick))
	c.inTerm, c.pendingCommands = true, m.Commands
	for i := range m.Batch.Entries {
		inputs := timedInputs{tick: m.Batch.FirstTick + fixed.Ticks(i), seats: m.Batch.Entries[i].Inputs}
		switch {
		case inputs.tick > hostTick+maxInputLead:
			return
		case inputs.tick > hostTick:
			*c.inputsAt(inputs.tick) = inputs
		case inputs.tick > c.last.tick: // too late for its own tick, but the best guess for the next
			c.last, c.lastUsed = inputs, hostTick
		}
		c.inputTick = inputs.tick
	}
}

// isDownloading reports whether the guest is still waiting for its snapshot, and so can't use frames yet.
func (c *guestConn) isDownloading() bool { return c.upload.unsentCount() > 0 && !c.inTerm }

// isCaughtUp reports whether the guest is close enough to the current tick to control a hero. After a fast download, that
// is true immediately.
func (c *guestConn) isCaughtUp(now fixed.Ticks) bool {
	return c.inTerm && now-c.confirmed <= 3*fixed.Second
}

// isPacketDue holds back regular packets while a snapshot is being sent, to leave it the bandwidth.
func (c *guestConn) isPacketDue(now time.Duration) bool {
	if c.isDownloading() {
		return c.pacer.isDue(now, wire.MaxSpacing)
	}
	return c.pacer.isDue(now, c.spacing)
}

// isSilent reports whether the guest's heroes should be taken out of the fight.
func (c *guestConn) isSilent(now time.Duration) bool {
	return now-c.heardAt >= guestSilentTimeout || c.joinRequest != nil
}

// addToFrame adds the guest's inputs and its next command to a frame, for its own seats only. A silent guest's inputs
// are ignored, even those that it sent in advance.
func (c *guestConn) addToFrame(frame *world.Frame, w *world.World, machine world.Key, now time.Duration) {
	tick := w.Tick + 1
	if due := c.inputsAt(tick); due.tick == tick {
		c.last, c.lastUsed = *due, tick
	} else if c.last.tick > 0 {
		c.lateInputs++
	}
	if tick-c.lastUsed <= maxInputHold && !c.isSilent(now) {
		for id := range w.SeatsOf(machine).All() {
			frame.Inputs[id] = c.last.seats[id]
		}
	}
	if pending := nextPlayerCommand(c.pendingCommands, w, machine); pending != nil && c.commandLimit.allow(now, commandRate) {
		frame.Commands = append(frame.Commands, *pending)
	}
}

// maxRepeatedTicks limits the ticks that a packet repeats. Repeating everything unacknowledged would be a feedback
// loop: queueing would make packets longer, and longer packets would add to the queue.
const maxRepeatedTicks = 2 * wire.MaxSpacing

// sendFrames sends a guest its new frames, preceded by the latest ones that it hasn't acknowledged.
func (h *host) sendFrames(to link.Key, conn *guestConn) {
	conn.pacer.markSent(h.now)
	conn.sequence++
	m := wire.Frames{
		Term: h.term.ID(), Sequence: conn.sequence, HostTick: h.log.world.Tick, AckedInputTick: conn.inputTick,
		LateInputs: conn.lateInputs, Echo: conn.echo, Slow: h.symptoms.slowClock.isPersistent(h.now),
	}
	m.Echo.HeldFor = h.now - h.clockOrigin - conn.echo.ArrivedAt
	if !conn.isDownloading() {
		m.Batch = h.log.batchAfter(max(conn.confirmed, conn.sentTick-maxRepeatedTicks))
		m.TrimToPacket()
		if conn.inTerm || conn.joinRequest != nil { // otherwise it doesn't know this term yet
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
func (c *guestConn) acknowledgeTick(now time.Duration, confirmed fixed.Ticks) {
	if confirmed != c.confirmed || !c.inTerm {
		c.confirmed, c.progressAt = confirmed, now
	} else if now-c.progressAt > c.quality.RoundTrip+2*ticksToDuration(max(c.spacing, idlePacketSpacing)) {
		c.sentTick, c.progressAt = 0, now
	}
}
