package session

import (
	"slices"

	"altair/game/world"
	"altair/net/internal/wire"
)

// hearFrames takes the host's regular packet. While a world is loading, it only sets the clock.
func (g *guest) hearFrames(m *wire.Frames) {
	if !g.loading && m.Term != g.term.ID() {
		return
	}
	if !g.resigned && g.gauge.measure(g.now, m) {
		g.countInputs(m)
		g.heard, g.latest, g.taken = g.now, m.Latest, min(m.Taken, g.forecast.steered)
		g.pace.learn(m.Echo)
	}
	if !g.loading {
		g.takeStretch(&m.Stretch)
		g.checkSeats()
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

// takeStretch confirms whatever a stretch adds to the record. Catching up is done without a sound.
func (g *guest) takeStretch(stretch *wire.Stretch) {
	for w := g.record.world; w.Tick+1 >= stretch.First && w.Tick < stretch.Last(); {
		theirs := &stretch.Entries[w.Tick+1-stretch.First]
		g.forecast.judge(w.Tick+1, &theirs.Frame)
		if ours := g.confirm(&theirs.Frame); ours.Checksum != theirs.Checksum {
			g.desynced()
		}
		if g.seated {
			g.reel.Confirmed(w)
		}
	}
}

// confirm takes the next frame of the stream, whether this machine closed it or received it.
func (p *Peer) confirm(frame *world.Frame) *wire.Entry {
	entry, w := p.record.confirm(frame), p.record.world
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
