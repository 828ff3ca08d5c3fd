package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// guest follows a host: it sends inputs ahead of time, and confirms the frames that come back.
type guest struct {
	*Peer
	host  link.Key
	heard time.Duration // from the host

	loader
	seated   bool // in the host's world, and caught up with it
	election *election
	resigned bool // the host has said that its term is over

	pace    pace
	gauge   gauge
	latest  fixed.Ticks // the host's, as it last said
	taken   fixed.Ticks // the latest input that the host holds
	late    uint32      // the host's count of the inputs that missed it
	cadence cadence
}

// follow makes this machine the guest of a host whose stream carries on from its own world.
func (p *Peer) follow(host link.Key) *guest {
	g := &guest{Peer: p, host: host, heard: p.now}
	p.role = g
	p.updateGate()
	p.config.Network.Announce(nil)
	return g
}

func (g *guest) advance() {
	g.heedExpulsion()
	if g.Ended() {
		return
	}
	g.want(g.host)
	if g.loading {
		g.awaitWorld()
	} else {
		g.watchHost()
	}
	if g.role != g {
		return
	}
	if g.seated && g.pace.known {
		g.runAhead()
	}
	if g.cadence.due(g.now) {
		g.sendInputs()
	}
}

func (g *guest) receive(from link.Key, message wire.Message) {
	if from != g.host {
		g.hearNeighbour(from, message)
		return
	}
	switch m := message.(type) {
	case *wire.Frames:
		g.hearFrames(m)
	case *wire.Piece:
		g.collect(m)
	case *wire.Refusal:
		g.refused(m)
	case *wire.Pulse:
		g.hearHostPulse(m)
	}
}

func (g *guest) overslept(gap time.Duration) {
	g.heard, g.loadBy, g.election = g.heard+gap, g.loadBy+gap, nil
}

func (g *guest) nextTick() time.Duration {
	if next := g.pace.localTime(g.forecast.steered + 1); g.seated && g.pace.known && next > g.now {
		return next
	}
	return g.now + tickTime
}

func (g *guest) describe(status *Status) {
	status.Quality, status.InputDelay = g.gauge.Quality, g.pace.delay
	switch {
	case g.seated && (g.election == nil || g.awaitsHeir()):
		status.Stage, status.Depth = Playing, max(g.forecast.world.Tick-g.record.world.Tick, 0)
	case !g.isNewcomer():
		status.Stage = Reconnecting
	case g.mesh.of(g.host).linked:
		status.Stage, status.Loaded = Loading, g.loadedShare()
	default:
		status.Stage = Linking
	}
	if pulse := g.mesh.of(g.host).pulse; pulse != nil {
		status.Links = pulse.Links
	}
	for _, seat := range status.Seated() {
		status.Links[seat] = status.Quality
	}
}
