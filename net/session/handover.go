package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

// successorTimeout is how long the others leave a named heir to take over, before they elect someone.
const successorTimeout = time.Second

// stepDown ends this machine's term with the frame that named an heir. It stays as a guest who
// has lost the host, so it brings the others level, and stands for election should the heir fail.
func (h *host) stepDown() {
	h.flushFrames()
	g := h.becomeGuestOf(h.self)
	g.seated, g.hostResigned = true, true
	g.electIfHostMissing()
}

// followHandOverWhileLoading follows a hand-over in a session whose world this machine has asked for and not yet got.
// The word comes from the host that it asked, or from the one that sent it there.
func (p *Peer) followHandOverWhileLoading(from link.Key, heartbeat *wire.Heartbeat) {
	g, isGuest := p.role.(*guest)
	if !isGuest || !g.loading || from != g.host && from != p.term.Host || heartbeat.Session == p.session {
		return
	}
	if next := heartbeat.Following; heartbeat.HearsHost && next != g.host && next != p.self {
		p.becomeGuestOf(next).loader = loader{loading: true, loadDeadline: g.loadDeadline}
	}
}

// hostHasQuit reports whether the host has ended its term on purpose, so that nobody need wait for it.
func (g *guest) hostHasQuit() bool {
	return g.hostResigned || g.mesh.getOrAdd(g.host).hasQuit || g.successor() != noMachine
}

// successor is the machine that this term's last frame has named, or nobody.
func (g *guest) successor() link.Key {
	if g.loading || g.log.world.Tick <= g.term.StartTick {
		return noMachine
	}
	return g.log.world.Successor
}

// isAwaitingSuccessor reports whether the election is a hand-over that is still on time.
func (g *guest) isAwaitingSuccessor() bool {
	return (g.hostResigned || g.successor() != noMachine) && g.now-g.election.startedAt < successorTimeout
}
