package session

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// pollTimeout is how long a guest waits for the others to say whether they can hear the host.
	pollTimeout = 400 * time.Millisecond
	// electionTimeout is how long it waits for a host that others can hear, or for a better candidate to take over.
	electionTimeout = 2500 * time.Millisecond
)

// election is in progress while a guest's host is missing.
type election struct{ startedAt time.Duration }

func (g *guest) isHostResponsive() bool {
	return !g.loading && g.host != g.self && g.now-g.heardAt < hostDoubtTimeout && !g.hostHasQuit()
}

// electIfHostMissing runs the election while the host is missing. It needs no quorum: if two machines both take over,
// resolveSplit fixes that when they find each other.
func (g *guest) electIfHostMissing() {
	if g.now-g.heardAt < hostMissingTimeout && !g.hostHasQuit() {
		g.election = nil
		return
	}
	if g.election == nil {
		g.election = &election{startedAt: g.now}
	}
	poll, waited := g.pollPeers(), g.now-g.election.startedAt
	switch {
	case g.successor() == g.self:
		g.becomeHost(false)
	case g.isNewcomer():
		g.search.deadline = g.now + searchTimeout
		g.restartSearch()
	case waited < pollTimeout && poll.unanswered, g.successor() != noMachine && g.isAwaitingSuccessor():
	case waited < electionTimeout && (poll.hostAlive || poll.outranked || poll.maxTick > g.log.world.Tick):
	default:
		g.becomeHost(!poll.othersLostHost && !g.hostHasQuit())
	}
}

// pollResult summarises the other machines' heartbeats.
type pollResult struct {
	unanswered     bool
	hostAlive      bool
	othersLostHost bool        // another guest has lost the same host
	outranked      bool        // one of those is a better candidate: it is faster, or else joined first
	maxTick        fixed.Ticks // the latest tick that any of those has confirmed
}

func (g *guest) pollPeers() (result pollResult) {
	w := g.log.world
	candidates, slow := w.SeatsOf(g.self), world.SeatSet(0)
	if g.overload.predictionOff {
		slow = candidates
	}
	for id := range g.otherMachinesSeats().All() {
		seat := &w.Seats[id]
		switch heartbeat := g.recentHeartbeat(seat.Machine); {
		case heartbeat == nil:
			expected := seat.Presence == world.Present && seat.Machine != g.host && !g.mesh.getOrAdd(seat.Machine).hasQuit
			result.unanswered = result.unanswered || expected
		case heartbeat.Term != g.term || heartbeat.Following != g.term.Host:
		case heartbeat.HearsHost:
			result.hostAlive = result.hostAlive || seat.Machine != g.host || g.mesh.getOrAdd(g.host).heartbeatAt > g.election.startedAt
		default:
			if candidates |= id.AsSet(); heartbeat.Slow {
				slow |= id.AsSet()
			}
			result.othersLostHost, result.maxTick = true, max(result.maxTick, heartbeat.Tick)
		}
	}
	if candidates != slow {
		candidates &^= slow
	}
	result.outranked = candidates != 0 && w.Seats[w.FirstJoined(candidates)].Machine != g.self
	return result
}

// handleNeighbourMessage handles messages from other guests, which matter only while the host can't be heard. Guests then
// send each other the frames that they lack, so that no confirmed tick is lost in the migration.
func (g *guest) handleNeighbourMessage(from link.Key, message wire.Message) {
	if g.loading || g.isHostResponsive() || !g.log.world.HasMachine(from) {
		return
	}
	switch m := message.(type) {
	case *wire.Frames:
		if m.Term == g.term.ID() && g.election != nil {
			g.appendToBacklog(&m.Batch)
		}
	case *wire.Heartbeat:
		if !g.tryAdoptTerm(m) && m.Term == g.term && !m.HearsHost && m.Tick < g.log.world.Tick {
			g.send(from, link.Unreliable, &wire.Frames{Term: g.term.ID(), Batch: g.log.batchAfter(m.Tick)})
		}
	}
}

// tryAdoptTerm follows a new host without a snapshot, if its stream includes every tick that this machine has
// confirmed.
func (g *guest) tryAdoptTerm(heartbeat *wire.Heartbeat) bool {
	term := heartbeat.Term
	if !heartbeat.HearsHost || term.Parent != g.term.ID() || term.Host == g.self || g.log.world.Tick > term.StartTick {
		return false
	}
	g.term = term
	next := g.becomeGuestOf(term.Host)
	next.seated, next.desyncedWorld = g.seated, g.desyncedWorld
	next.sendInputs()
	return true
}

// handleHostHeartbeat detects that the host has become another host's guest, or has dropped this machine.
func (g *guest) handleHostHeartbeat(heartbeat *wire.Heartbeat) {
	switch {
	case heartbeat.Following == g.self:
	case !heartbeat.HearsHost && heartbeat.Following == heartbeat.Term.Host: // it has lost its own host, and is in an election
		g.hostResigned = g.hostResigned || !g.loading && heartbeat.Term == g.term
	case heartbeat.Following != g.host:
		adopted := !g.loading && heartbeat.Following == heartbeat.Term.Host && g.tryAdoptTerm(heartbeat)
		// Back off after a failed switch, or every heartbeat would restart the election.
		if !adopted && g.now >= g.mesh.getOrAdd(heartbeat.Following).switchBackoff.until {
			g.switchToHost(heartbeat.Following)
		}
	case g.loading || !heartbeat.HearsHost || heartbeat.Term == g.term && heartbeat.ServesYou:
	case heartbeat.ServesYou && g.tryAdoptTerm(heartbeat):
	case !g.isHostResponsive() && heartbeat.HearsYou:
		g.switchToHost(g.host)
	}
}

func (g *guest) fillHeartbeat(to link.Key, heartbeat *wire.Heartbeat) {
	heartbeat.Following, heartbeat.HearsHost = g.host, g.isHostResponsive()
	heartbeat.Urgent = g.election != nil || g.loading && len(g.download) == 0
	heartbeat.Slow = g.overload.predictionOff
	heartbeat.ClaimsHost = g.server != nil && to == g.host && g.isLinkedToAllPlayers() || g.reclaimsHost(to)
}

// successorTimeout is how long a named successor has to take over before the others hold an election.
const successorTimeout = time.Second

// stepDown ends this machine's term after the frame that named a successor. It becomes a guest with a missing host, so
// it sends the others any frames that they lack, and is a candidate if the successor fails.
func (h *host) stepDown() {
	h.flushFrames()
	g := h.becomeGuestOf(h.self)
	g.seated, g.hostResigned = true, true
	g.electIfHostMissing()
}

// followHandoverWhileLoading follows a handover in a session whose world this machine is still downloading. It trusts
// only the host that it is downloading from, and the one that redirected it there.
func (p *Peer) followHandoverWhileLoading(from link.Key, heartbeat *wire.Heartbeat) {
	g, isGuest := p.role.(*guest)
	if !isGuest || !g.loading || from != g.host && from != p.term.Host || heartbeat.Session == p.session {
		return
	}
	if next := heartbeat.Following; heartbeat.HearsHost && next != g.host && next != p.self {
		p.becomeGuestOf(next).loader = loader{loading: true, loadDeadline: g.loadDeadline}
	}
}

// hostHasQuit reports whether the host ended its term deliberately, so that there is no need to wait for a timeout.
func (g *guest) hostHasQuit() bool {
	return g.hostResigned || g.mesh.getOrAdd(g.host).hasQuit || g.successor() != noMachine
}

// successor returns the machine that this term's last frame named, or noMachine.
func (g *guest) successor() link.Key {
	if g.loading || g.log.world.Tick <= g.term.StartTick {
		return noMachine
	}
	return g.log.world.Successor
}

// isAwaitingSuccessor reports whether the election is for a handover that hasn't timed out.
func (g *guest) isAwaitingSuccessor() bool {
	return (g.hostResigned || g.successor() != noMachine) && g.now-g.election.startedAt < successorTimeout
}
