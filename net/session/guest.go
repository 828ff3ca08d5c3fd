package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// guest is the role that follows a host: it sends inputs ahead of time, and confirms the frames that come back.
type guest struct {
	*Peer
	host    link.Key
	heardAt time.Duration // when the host was last heard

	loader
	seated       bool // it has seats in the host's world, and has caught up
	election     *election
	hostResigned bool // the host has said that its term is over

	backlog    []wire.Entry // frames that have been received but not yet run
	lag        lagTracker
	monitor    streamMonitor
	congestion congestionControl

	clock          clockSync
	meter          linkMeter
	hostTick       fixed.Ticks // the latest tick that the host has reported
	ackedInputTick fixed.Ticks // the latest input that the host has
	lateInputs     uint32      // the host's count of the inputs that arrived too late
	pacer          packetPacer
}

// becomeGuestOf makes this machine the guest of a host whose stream continues from this machine's world.
func (p *Peer) becomeGuestOf(host link.Key) *guest {
	g := &guest{Peer: p, host: host, heardAt: p.now, congestion: congestionControl{spacing: minPacketSpacing}}
	if earlier, wasGuest := p.role.(*guest); wasGuest { // the bottleneck is usually this machine's own link, so keep the packet rate
		g.congestion.spacing = earlier.congestion.spacing
	}
	p.role = g
	p.updateGate()
	p.config.Network.Announce(nil)
	return g
}

func (g *guest) update() {
	elapsed := g.overload.update(g.now, g.lag.isBehind())
	g.catchUpOrLeave(elapsed)
	if g.role != g {
		return
	}
	g.endIfExpelled()
	if g.Ended() {
		return
	}
	g.ensureLink(g.host)
	switch {
	case g.loading:
		g.updateLoading()
	case len(g.backlog) == 0 || g.isHostResponsive(): // an election must not use a stale world
		g.electIfHostMissing()
	}
	if g.role != g {
		return
	}
	if g.loading {
		g.checkDownloadSpeed(elapsed)
	} else {
		g.detectStreamProblems(elapsed)
	}
	if g.role != g {
		return
	}
	if g.seated && g.clock.synced {
		g.sampleInputsAndPredict()
	}
	if g.isPacketDue() {
		g.sendInputs()
	}
}

// isPacketDue holds back regular packets during a download, to leave it the bandwidth, but acknowledges each chunk at once.
func (g *guest) isPacketDue() bool {
	if g.loading {
		return g.pacer.hasChanges || g.pacer.isDue(g.now, wire.MaxSpacing)
	}
	return g.pacer.isDue(g.now, g.congestion.spacing)
}

func (g *guest) handleMessage(from link.Key, message wire.Message) {
	// Other messages can depend on earlier frames, so run the backlog first. A long backlog is left to Advance, or a
	// queue of messages could stop Advance from running.
	if _, isFrames := message.(*wire.Frames); !isFrames && len(g.backlog) <= maxTicksPerUpdate && g.now-g.overload.updatedAt <= sleepThreshold {
		g.confirmBacklog()
		if g.role != g {
			return
		}
	}
	if from != g.host {
		g.handleNeighbourMessage(from, message)
		return
	}
	switch m := message.(type) {
	case *wire.Frames:
		g.handleFrames(m)
	case *wire.Chunk:
		g.handleChunk(m)
	case *wire.Refusal:
		g.handleRefusal(m)
	case *wire.Heartbeat:
		g.handleHostHeartbeat(m)
	}
}

func (g *guest) resumeAfterSleep(gap time.Duration) {
	g.heardAt, g.loadDeadline, g.election = g.heardAt+gap, g.loadDeadline+gap, nil
}

func (g *guest) nextUpdateTime() time.Duration {
	if len(g.backlog) > 0 {
		return g.now
	}
	if next := g.clock.localTimeOf(g.prediction.inputTick + 1); g.seated && g.clock.synced && next > g.now {
		return next
	}
	return g.now + tickDuration
}

func (g *guest) fillStatus(status *Status) {
	status.Quality, status.InputDelay = g.meter.Quality, g.clock.inputDelay
	switch {
	case g.seated && (g.election == nil || g.isAwaitingSuccessor()):
		status.State, status.PredictionDepth = Playing, max(g.prediction.world.Tick-g.log.world.Tick, 0)
		if g.overload.predictionOff {
			status.InputDelay = max(g.prediction.inputTick-g.log.world.Tick, 0)
		}
	case !g.isNewcomer():
		status.State = Reconnecting
	case g.mesh.getOrAdd(g.host).linked:
		status.State, status.LoadProgress = Loading, g.loadProgress()
	default:
		status.State = Connecting
	}
	if heartbeat := g.mesh.getOrAdd(g.host).heartbeat; heartbeat != nil {
		status.Links = heartbeat.Links
	}
	for _, seat := range status.SeatedPlayers() {
		status.Links[seat] = status.Quality
	}
}
