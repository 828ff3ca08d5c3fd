package session

import (
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
)

// hearFrames takes the host's regular packet.
func (g *guest) hearFrames(m *wire.Frames) {
	if !g.loading && m.Term != g.term.ID() {
		return
	}
	if !g.resigned && g.gauge.measure(g.now, m) {
		g.countInputs(m)
		g.heard, g.latest, g.taken = g.now, m.Latest, min(m.Taken, g.forecast.steered)
		g.pace.learn(m.Echo, m.Slow)
		if m.Echo.SentAt > 0 && !g.loading { // a snapshot makes a queue of its own
			g.congestion.observe(g.now, roundTrip(g.now, m.Echo))
		}
		if m.Slow {
			g.troubles.slowHost.note(g.now)
		}
	}
	if g.loading {
		g.keepEarly(m)
	} else {
		g.takeStretch(&m.Stretch)
	}
}

// countInputs goes by the host's ticks, so that one which a stalled machine never steered is both owed and late.
func (g *guest) countInputs(m *wire.Frames) {
	if g.latest > 0 && m.Taken > 0 {
		g.status.Inputs += int(max(m.Latest-g.latest, 0))
		g.status.LateInputs += int(m.Late - min(g.late, m.Late))
	}
	g.late = m.Late
}

// received is the latest tick that this machine holds, whether or not it has run it.
func (g *guest) received() fixed.Ticks { return g.record.world.Tick + fixed.Ticks(len(g.backlog)) }

// takeStretch adds what is new in a stretch to the backlog.
func (g *guest) takeStretch(stretch *wire.Stretch) {
	if next := g.received() + 1; next >= stretch.First && next <= stretch.Last() && len(g.backlog) < logLength {
		g.backlog = append(g.backlog, stretch.Entries[next-stretch.First:]...)
	}
}

// confirmBacklog runs the oldest ticks of the backlog. Catching up is done without a sound.
func (g *guest) confirmBacklog() {
	count := min(len(g.backlog), ticksPerWake)
	for i := range count {
		w, theirs := g.record.world, &g.backlog[i]
		g.forecast.judge(w.Tick+1, &theirs.Frame)
		if ours := g.confirm(&theirs.Frame); ours.Checksum != theirs.Checksum {
			g.desynced()
		}
		if g.seated {
			g.reel.Confirmed(w)
		}
	}
	if g.backlog = g.backlog[count:]; count > 0 && g.election == nil {
		g.checkSeats()
	}
}

// confirm takes the next frame of the stream, whether this machine closed it or received it.
func (p *Peer) confirm(frame *world.Frame) *wire.Entry {
	entry, w := p.record.confirm(frame), p.record.world
	p.status.Steps++
	p.orders = slices.DeleteFunc(p.orders, func(order wire.Order) bool {
		// A seat that is lost and taken again counts from 1, and an old order would block the new.
		seat := &w.Seats[order.Command.Seat]
		return order.Command.Number <= seat.LastCommand || !seat.Occupied()
	})
	if entry.Checksum != 0 && w.InRun() && p.config.OnCheck != nil {
		p.config.OnCheck(w.Tick, entry.Checksum)
	}
	return entry
}
