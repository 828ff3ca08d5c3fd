package session

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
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
	sentAt  time.Duration
	hasNews bool
}

// follow makes this machine the guest of a host whose stream carries on from its own world.
func (p *Peer) follow(host link.Key) *guest {
	g := &guest{Peer: p, host: host, heard: p.now}
	p.role = g
	p.config.Network.Announce(nil)
	return g
}

func (g *guest) advance() {
	if g.heedExpulsion(); g.Ended() {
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
	if since := g.now - g.sentAt; since >= packetEvery || g.hasNews && since >= newsEvery {
		g.sendInputs()
	}
}

// runAhead steers each tick that has come due, and predicts up to it.
func (g *guest) runAhead() {
	f, confirmed := &g.forecast, g.record.world.Tick
	target := min(max(g.pace.tick(g.now), confirmed), confirmed+furthestInput)
	if target < f.steered-1 { // the clock has jumped back
		f.steered, g.taken = target-1, min(g.taken, target-1)
	}
	f.steered = max(f.steered, confirmed)
	due := target - f.steered
	if due <= 0 {
		return
	}
	for ; f.steered < target; f.steered++ {
		waiting, inputs := len(g.orders), g.steer()
		g.hasNews = g.hasNews || inputs != *f.inputsAt(f.steered) || len(g.orders) > waiting
		*f.inputsAt(f.steered + 1) = inputs
	}
	g.status.Inputs += int(due)
	if g.hearing() {
		g.pace.weigh(target, confirmed, due)
	}
	g.predict(target-g.pace.delay, g.pace.localTime(target))
}

func (g *guest) sendInputs() {
	g.sentAt, g.hasNews = g.now, false
	m := wire.Inputs{SentAt: g.now, Quality: g.gauge.Quality}
	if !g.loading {
		m.Term, m.Confirmed = g.term.ID(), g.record.world.Tick
		m.Orders = wire.FitOrders(g.orders)
		m.Stretch.First = max(g.taken, m.Confirmed) + 1
		for tick := m.Stretch.First; tick <= min(g.forecast.steered, m.Confirmed+furthestInput) && g.pace.known; tick++ {
			m.Stretch.Entries = append(m.Stretch.Entries, wire.Entry{Frame: world.Frame{Inputs: *g.forecast.inputsAt(tick)}})
		}
	}
	g.send(g.host, link.Fast, &m)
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

func (g *guest) hearFrames(m *wire.Frames) {
	if !g.loading && m.Term != g.term.ID() {
		return
	}
	if !g.resigned && g.gauge.measure(g.now, m) {
		g.heard, g.latest, g.taken = g.now, m.Latest, min(m.Taken, g.forecast.steered)
		g.pace.learn(m.Echo)
		g.status.LateInputs += int(m.Late - min(g.late, m.Late))
		g.late = m.Late
	}
	if !g.loading {
		g.takeStretch(&m.Stretch)
		g.checkSeats()
	}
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

// checkSeats notices that this machine has been seated, or has lost its seats.
func (g *guest) checkSeats() {
	w := g.record.world
	switch _, expelled := w.Door.Expelled(g.self); {
	case !g.seated:
		if g.seated = w.Tick >= g.latest && g.findSeats(); g.seated {
			g.forecast.reset(w)
		}
	case g.holdsSeats():
	case expelled:
		g.heedExpulsion()
	case w.Seats[g.status.Seats[0]].Departure == world.Idled:
		g.end(Idled)
	default:
		g.moveTo(g.host)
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
	status.Quality, status.InputDelay = Quality(g.gauge.Quality), g.pace.delay
	switch {
	case g.seated && (g.election == nil || g.awaitsHeir()):
		status.Stage, status.Depth = Playing, max(g.forecast.world.Tick-g.record.world.Tick, 0)
	case !g.isNewcomer():
		status.Stage = Reconnecting
	case g.mesh.of(g.host).linked:
		status.Stage, status.Loaded = Loading, g.share()
	default:
		status.Stage = Linking
	}
	if pulse := g.mesh.of(g.host).pulse; pulse != nil {
		for id, quality := range pulse.Links {
			status.Links[id] = Quality(quality)
		}
	}
	for _, seat := range status.Seated() {
		status.Links[seat] = status.Quality
	}
}
