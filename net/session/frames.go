package session

import (
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
)

// handleFrames takes the host's regular packet.
func (g *guest) handleFrames(m *wire.Frames) {
	if !g.loading && m.Term != g.term.ID() {
		return
	}
	if !g.hostResigned && g.meter.measure(g.now, m) {
		g.updateInputStats(m)
		g.heardAt, g.hostTick, g.ackedInputTick = g.now, m.HostTick, min(m.AckedInputTick, g.prediction.inputTick)
		g.clock.addEchoSample(m.Echo, m.Slow)
		if m.Echo.SentAt > 0 && !g.loading { // a snapshot makes a queue of its own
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

// updateInputStats goes by the host's ticks, so that one which a stalled machine never steered is both owed and late.
func (g *guest) updateInputStats(m *wire.Frames) {
	if g.hostTick > 0 && m.AckedInputTick > 0 {
		g.status.Inputs += int(max(m.HostTick-g.hostTick, 0))
		g.status.LateInputs += int(m.LateInputs - min(g.lateInputs, m.LateInputs))
	}
	g.lateInputs = m.LateInputs
}

// lastReceivedTick is the latest tick that this machine holds, whether or not it has run it.
func (g *guest) lastReceivedTick() fixed.Ticks { return g.log.world.Tick + fixed.Ticks(len(g.backlog)) }

// appendToBacklog adds what is new in a stretch to the backlog.
func (g *guest) appendToBacklog(batch *wire.FrameBatch) {
	if next := g.lastReceivedTick() + 1; next >= batch.FirstTick && next <= batch.LastTick() && len(g.backlog) < logLength {
		g.backlog = append(g.backlog, batch.Entries[next-batch.FirstTick:]...)
	}
}

// confirmBacklog runs the oldest ticks of the backlog. Catching up is done without a sound.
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

// confirmFrame takes the next frame of the stream, whether this machine closed it or received it.
func (p *Peer) confirmFrame(frame *world.Frame) *wire.Entry {
	entry, w := p.log.confirmFrame(frame), p.log.world
	p.status.Steps++
	p.pendingCommands = slices.DeleteFunc(p.pendingCommands, func(pending wire.PlayerCommand) bool {
		// A seat that is lost and taken again counts from 1, and an old order would block the new.
		seat := &w.Seats[pending.Command.Seat]
		return pending.Command.Number <= seat.LastCommand || !seat.IsOccupied()
	})
	if entry.Checksum != 0 && w.InRun() && p.config.OnChecksum != nil {
		p.config.OnChecksum(w.Tick, entry.Checksum)
	}
	return entry
}
