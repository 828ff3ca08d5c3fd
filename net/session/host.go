package session

import (
	"slices"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const announceEvery = 250 * time.Millisecond

// host puts everyone's inputs in order. It closes a frame on every tick of its own clock, and
// never waits for anyone.
type host struct {
	*Peer
	origin   time.Duration // the local time at which the stream's clock stood at 0
	visitors map[link.Key]*visitor
	decrees  []world.Command // for the next frame
	standIns standIns
	adverts  metronome
	lost     lostHost

	wokeAt   fixed.Ticks   // the tick at which this machine last slept
	company  bool          // it heard a guest at the last tick
	cutOffAt time.Duration // when it last lost everyone; 0 if it has not

	restingSince time.Duration // when a deserted server stopped its clock; 0 while that runs
	earlier      *link.Advert  // of another session that a server may have opened
}

// takeOver makes this machine the host of a new term, which carries on from its confirmed world.
func (p *Peer) takeOver(alone bool) {
	w, oldHost := p.record.world, p.term.Host
	p.term = wire.Term{Number: p.term.Number + 1, Host: p.self, Parent: p.term.ID(), Since: w.Tick}
	h := &host{Peer: p, origin: p.now - timeOf(w.Tick+1), visitors: map[link.Key]*visitor{}}
	p.role = h
	if w.Heir == nobody && oldHost != p.self {
		h.lost = lostHost{host: oldHost, locked: w.Door.Locked}
	}
	h.decree(world.Command{Kind: world.TakeOver, Machine: p.self, Value: world.Flag(alone)})
	p.findSeats()
	p.updateGate()
	h.setSilent(p.self, false)
	for id := range p.othersSeats().All() {
		// It may be a few ticks behind, and has not said so yet.
		v := newVisitor(p.now, max(w.Tick-fixed.Second/2, p.record.first-1))
		if machine := w.Seats[id].Machine; machine == h.lost.host || alone {
			v.heard -= guestSilent
		}
		h.visitors[w.Seats[id].Machine] = v
	}
	for i := range p.orders {
		p.orders[i].Tick = w.Tick
	}
	if alone {
		h.cutOffAt = p.now
	}
	for _, n := range p.mesh {
		n.pulses = metronome{}
	}
	h.advance()
	if p.config.OnHosting != nil {
		p.config.OnHosting(w)
	}
}

// decree puts a command of the host's own, such as who joins or leaves, into the next frame.
func (h *host) decree(command world.Command) { h.decrees = append(h.decrees, command) }

func (h *host) advance() {
	h.slipClock()
	for last := h.record.world.Tick + hostTicksPerWake; h.record.world.Tick < min(tickAt(h.now-h.origin), last); {
		if h.deserted() && len(h.decrees) == 0 {
			h.rest()
		} else {
			h.closeFrame()
			if h.record.world.Heir != nobody {
				h.stepDown()
				return
			}
		}
		for _, key := range sortedKeys(h.visitors) {
			h.sendPieces(key, h.visitors[key])
		}
	}
	for _, key := range sortedKeys(h.visitors) {
		if v := h.visitors[key]; v.packetDue(h.now) {
			h.sendFrames(key, v)
		}
	}
	if h.adverts.due(h.now, announceEvery) {
		h.config.Network.Announce(&link.Advert{
			Protocol: link.Protocol, Host: h.self, Session: h.session, Term: h.term.Number, Parent: uint32(h.term.Parent),
			Machines: h.machines(), Tick: uint32(h.record.world.Tick),
		})
	}
	h.meetRivals()
	if h.role == h {
		h.reopenIfAbandoned()
	}
}

// closeFrame makes the next tick out of whatever has come in time, and steps the world with it.
func (h *host) closeFrame() {
	w := h.record.world
	h.forecast.steered = w.Tick
	var frame world.Frame
	if h.holdsSeats() {
		frame.Inputs = h.steer()
	}
	if order := nextOrder(h.orders, w, h.self); order != nil {
		frame.Commands = append(frame.Commands, *order)
	}
	for _, key := range sortedKeys(h.visitors) {
		h.visitors[key].contribute(&frame, w, key, h.now)
		h.checkPresence(key, h.visitors[key])
	}
	h.standIns.contribute(&frame, w)
	h.checkAwaited()
	h.checkCompany()
	h.reinstateServer()
	// Last, or a machine dismissed in the same tick would leave a seat that nobody watches.
	if !slices.ContainsFunc(frame.Commands, func(c world.Command) bool { return c.Kind.Governs() || c.Kind.Reseats() }) {
		h.admitOne()
	}
	// An order that does not fit is not lost: its machine offers it until it is confirmed.
	frame.Commands, h.decrees = wire.FitCommands(frame.Commands, h.decrees), nil

	isNews := len(frame.Commands) > 0 || frame.Inputs != h.record.entry(w.Tick).Inputs
	for _, v := range h.visitors {
		v.cadence.hasNews = v.cadence.hasNews || isNews
	}
	h.confirm(&frame)
	h.restingSince = 0
	h.reel.Confirmed(w)
	h.forecast.mirror(w, h.origin+timeOf(w.Tick))
	h.forecast.steered = w.Tick
	if len(frame.Commands) > 0 {
		h.findSeats()
		h.showOut()
	}
}

func (h *host) receive(from link.Key, message wire.Message) {
	v := h.visitors[from]
	switch m := message.(type) {
	case *wire.Hello:
		if h.mesh.of(from).parcels.take(h.now, parcelRate) {
			h.greet(from, m)
		}
	case *wire.Inputs:
		if v != nil && (m.Term == h.term.ID() || m.Term == 0 && v.application != nil) {
			v.hear(m, h.now, h.now-h.origin, h.record.world.Tick)
		}
	case *wire.Resync:
		if v != nil && v.application == nil && h.mesh.of(from).parcels.take(h.now, parcelRate) {
			v.upload = h.newUpload(nil)
		}
	}
}

// overslept holds the stream's clock back by the time slept, so that the run does not leap.
func (h *host) overslept(gap time.Duration) {
	h.origin, h.wokeAt = h.origin+gap, h.record.world.Tick
	h.troubles.slowClock.note(h.now)
	for _, v := range h.visitors {
		v.heard += gap
	}
}

func (h *host) nextTick() time.Duration {
	if h.deserted() && !h.expectsAnyone() {
		return h.now + idleWake
	}
	return h.origin + timeOf(h.record.world.Tick+1)
}

func (h *host) describe(status *Status) {
	const lookFor = 20 * time.Second // the banner's time; the looking itself never stops
	status.Stage, status.Hosting = Playing, true
	status.OthersFinished = h.othersFinished()
	if h.cutOffAt > 0 && !h.company && h.now-h.cutOffAt < lookFor && status.Party != Split && !status.OthersFinished && h.server == nil {
		status.Stage = CutOff
	}
	status.Links = h.links()
	for _, quality := range status.Links {
		status.RoundTrip, status.Loss = max(status.RoundTrip, quality.RoundTrip), max(status.Loss, quality.Loss)
	}
}
