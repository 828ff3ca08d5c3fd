package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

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

// followHandOverWhileLoading follows a handover in a session whose world this machine is still downloading. It trusts
// only the host that it is downloading from, and the one that redirected it there.
func (p *Peer) followHandOverWhileLoading(from link.Key, heartbeat *wire.Heartbeat) {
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
