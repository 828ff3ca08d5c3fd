package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

// heirHas is how long the others leave a named heir to take over, before they elect someone.
const heirHas = time.Second

// stepDown ends this machine's term with the frame that named an heir. It stays as a guest who
// has lost the host, so it brings the others level, and stands for election should the heir fail.
func (h *host) stepDown() {
	h.flush()
	g := h.follow(h.self)
	g.seated, g.resigned = true, true
	g.watchHost()
}

// redirect follows a hand-over in a session whose world this machine has asked for and not yet got.
// The word comes from the host that it asked, or from the one that sent it there.
func (p *Peer) redirect(from link.Key, pulse *wire.Pulse) {
	g, isGuest := p.role.(*guest)
	if !isGuest || !g.loading || from != g.host && from != p.term.Host || pulse.Session == p.session {
		return
	}
	if next := pulse.Following; pulse.Hearing && next != g.host && next != p.self {
		p.follow(next).loader = loader{loading: true, loadBy: g.loadBy}
	}
}

// hostGone reports whether the host has ended its term on purpose, so that nobody need wait for it.
func (g *guest) hostGone() bool {
	return g.resigned || g.mesh.of(g.host).gone || g.heir() != nobody
}

// heir is the machine that this term's last frame has named, or nobody.
func (g *guest) heir() link.Key {
	if g.loading || g.record.world.Tick <= g.term.Since {
		return nobody
	}
	return g.record.world.Heir
}

// awaitsHeir reports whether the election is a hand-over that is still on time.
func (g *guest) awaitsHeir() bool {
	return (g.resigned || g.heir() != nobody) && g.now-g.election.since < heirHas
}
