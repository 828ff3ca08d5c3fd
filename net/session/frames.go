package session

import (
	"math/bits"
	"slices"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// handleFrames handles the host's regular packet.
func (g *guest) handleFrames(m *wire.Frames) {
	if !g.loading && m.Term != g.term.ID() {
		return
	}
	if !g.hostResigned && g.meter.measure(g.now, m) {
		g.updateInputStats(m)
		g.heardAt, g.hostTick, g.ackedInputTick = g.now, m.HostTick, min(m.AckedInputTick, g.prediction.inputTick)
		g.clock.addEchoSample(m.Echo, m.Slow)
		if m.Echo.SentAt > 0 && !g.loading { // a download inflates the RTT
			g.congestion.addRTTSample(g.now, roundTripTime(g.now, m.Echo))
		}
		if m.Slow {
			g.symptoms.slowHost.record(g.now)
		}
	}
	if g.loading {
		g.bufferEarlyFrames(m)
	} else {
		g.appendToBacklog(&m.Batch)
	}
}

// updateInputStats counts the host's ticks, so that ticks for which a stalled guest sent nothing count as late inputs.
func (g *guest) updateInputStats(m *wire.Frames) {
	if g.hostTick > 0 && m.AckedInputTick > 0 {
		g.status.Inputs += int(max(m.HostTick-g.hostTick, 0))
		g.status.LateInputs += int(m.LateInputs - min(g.lateInputs, m.LateInputs))
	}
	g.lateInputs = m.LateInputs
}

// lastReceivedTick returns the latest tick that this machine has, whether or not it has run it.
func (g *guest) lastReceivedTick() fixed.Ticks { return g.log.world.Tick + fixed.Ticks(len(g.backlog)) }

// appendToBacklog adds a batch's new frames to the backlog, unless that would leave a gap.
func (g *guest) appendToBacklog(batch *wire.FrameBatch) {
	if next := g.lastReceivedTick() + 1; next >= batch.FirstTick && next <= batch.LastTick() && len(g.backlog) < logLength {
		g.backlog = append(g.backlog, batch.Entries[next-batch.FirstTick:]...)
	}
}

// confirmBacklog runs the oldest frames of the backlog. Events are dropped until the guest is seated, so that catching
// up makes no sounds or effects.
func (g *guest) confirmBacklog() {
	count := min(len(g.backlog), maxTicksPerUpdate)
	for i := range count {
		w, theirs := g.log.world, &g.backlog[i]
		g.prediction.checkAgainstConfirmed(w.Tick+1, &theirs.Frame)
		if ours := g.confirmFrame(&theirs.Frame); ours.Checksum != theirs.Checksum {
			g.handleDesync()
		}
		if g.seated {
			g.eventDedup.AddConfirmed(w)
		}
	}
	if g.backlog = g.backlog[count:]; count > 0 && g.election == nil {
		g.checkSeats()
	}
}

// confirmFrame applies the next frame of the stream, on the host or on a guest.
func (p *Peer) confirmFrame(frame *world.Frame) *wire.Entry {
	entry, w := p.log.confirmFrame(frame), p.log.world
	p.status.Steps++
	p.pendingCommands = slices.DeleteFunc(p.pendingCommands, func(pending wire.PlayerCommand) bool {
		// Command numbers restart at 1 when a seat is taken again, so a leftover command would block the new ones.
		seat := &w.Seats[pending.Command.Seat]
		return pending.Command.Number <= seat.LastCommand || !seat.IsOccupied()
	})
	if entry.Checksum != 0 && w.InRun() && p.config.OnChecksum != nil {
		p.config.OnChecksum(w.Tick, entry.Checksum)
	}
	return entry
}

// handleDesync keeps the first mismatching world for the report, and requests the host's. Play continues meanwhile.
func (g *guest) handleDesync() {
	g.symptoms.desyncs.record(g.now)
	if g.desyncedWorld == nil {
		g.desyncedWorld = g.log.world.Clone()
	}
	g.requestSnapshot(&wire.Resync{})
}

// applyResync replaces this machine's world with the host's, and reports how the two differed.
func (g *guest) applyResync(hostWorld *world.World) {
	g.log.replayOnto(g.desyncedWorld, hostWorld.Tick)
	if g.config.OnDesync != nil {
		g.config.OnDesync(hostWorld.Tick, g.desyncedWorld.Diff(&hostWorld.State))
	}
	before := g.log.world.Tick
	g.log.resyncFrom(hostWorld)
	if g.log.world.Tick != before {
		g.backlog = nil
	}
	g.desyncedWorld, g.prediction.mispredicted = nil, true
	g.status.Resyncs++
}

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
