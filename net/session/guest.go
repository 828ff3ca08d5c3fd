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

	backlog    []wire.Entry // the ticks after the confirmed one, received and not yet run
	lag        lag
	watch      watch
	congestion congestion

	pace    pace
	gauge   gauge
	latest  fixed.Ticks // the host's, as it last said
	taken   fixed.Ticks // the latest input that the host holds
	late    uint32      // the host's count of the inputs that missed it
	cadence cadence
}

// follow makes this machine the guest of a host whose stream carries on from its own world.
func (p *Peer) follow(host link.Key) *guest {
	g := &guest{Peer: p, host: host, heard: p.now, congestion: congestion{spacing: newsEvery}}
	if earlier, wasGuest := p.role.(*guest); wasGuest { // the slow end of the link is most often this one
		g.congestion.spacing = earlier.congestion.spacing
	}
	p.role = g
	p.updateGate()
	p.config.Network.Announce(nil)
	return g
}

func (g *guest) advance() {
	awake := g.overload.wake(g.now, g.lag.behind())
	if g.keepUp(awake); g.role != g {
		return
	}
	if g.heedExpulsion(); g.Ended() {
		return
	}
	g.want(g.host)
	switch {
	case g.loading:
		g.awaitWorld()
	case len(g.backlog) == 0 || g.hearing(): // or the election would go by a world that is out of date
		g.watchHost()
	}
	if g.role != g {
		return
	}
	if g.loading {
		g.watchDownload(awake)
	} else {
		g.watchStream(awake)
	}
	if g.role != g {
		return
	}
	if g.seated && g.pace.known {
		g.runAhead()
	}
	if g.packetDue() {
		g.sendInputs()
	}
}

// packetDue leaves the link to a snapshot while one is on its way, but acknowledges each piece at once.
func (g *guest) packetDue() bool {
	if g.loading {
		return g.cadence.hasNews || g.cadence.due(g.now, wire.MaxSpacing)
	}
	return g.cadence.due(g.now, g.congestion.spacing)
}

func (g *guest) receive(from link.Key, message wire.Message) {
	// What any other message means can depend on the ticks that came before it. A machine that is
	// overdue leaves them to Advance, or a queue of messages would keep it from ever getting there.
	if _, isFrames := message.(*wire.Frames); !isFrames && len(g.backlog) <= ticksPerWake && g.now-g.overload.wokeAt <= longestHiccup {
		if g.confirmBacklog(); g.role != g {
			return
		}
	}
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
	if len(g.backlog) > 0 {
		return g.now
	}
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
		if g.overload.shedding {
			status.InputDelay = max(g.forecast.steered-g.record.world.Tick, 0)
		}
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
