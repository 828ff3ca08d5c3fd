package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// hostSwitchTimeout is how long a machine waits for a word from the host that it is moving to. A
	// newcomer, who has nothing else to do, also waits out a dial while its search lasts.
	hostSwitchTimeout = 3 * time.Second
	// loadTimeout ends a load that a host keeps alive and never finishes.
	loadTimeout = 30 * time.Second
	// A rival that could not be joined is left alone for a time between these.
	minSwitchBackoff, maxSwitchBackoff = 2 * time.Second, 5 * time.Minute
)

// switchToHost makes this machine the guest of a host whose world it must first fetch. It keeps its own
// until that has come. Worlds are never merged.
func (p *Peer) switchToHost(host link.Key) {
	g := p.becomeGuestOf(host)
	g.loading, g.loadDeadline = true, p.now+loadTimeout
	g.updateLoading()
}

func (g *guest) updateLoading() {
	n := g.mesh.getOrAdd(g.host)
	g.ensureLink(g.host)
	switch lost := g.now-g.heardAt > hostSwitchTimeout || n.hasQuit || g.now > g.loadDeadline; {
	case lost && !g.isNewcomer():
		g.cancelHostSwitch()
	case lost && (n.linked || n.hasQuit || g.now > g.search.deadline):
		g.restartSearch()
	case n.linked:
		hello := &wire.Hello{Protocol: link.Protocol, Rules: g.rules.id(), Players: g.joinedPlayers(), Returning: !g.isNewcomer()}
		g.addBansAndLock(hello)
		g.requestSnapshot(hello)
	}
}

// cancelHostSwitch goes back to this machine's own world, as one whose host is missing.
func (g *guest) cancelHostSwitch() {
	g.mesh.getOrAdd(g.host).switchBackoff.recordFailure(g.now, minSwitchBackoff, maxSwitchBackoff)
	back := g.becomeGuestOf(g.term.Host)
	back.seated, back.heardAt = g.refreshLocalSeats(), g.now-hostMissingTimeout
}

func (g *guest) handleLinkEvent(event *link.Event) {
	switch {
	case event.Peer != g.host || event.Kind == link.HostFound:
		return
	case event.Kind == link.Denied:
		if g.loading { // otherwise it only failed to replace a link, and an election will settle that
			g.endOrCancelSwitch(endReasonByRefusal[event.Refusal])
		}
		return
	}
	g.download, g.requestTimer = nil, intervalTimer{} // what was on its way is lost with the link
	switch {
	case event.Kind == link.Up && g.loading:
		g.heardAt = g.now
		g.updateLoading()
	case event.Kind == link.Down && g.isNewcomer():
		g.restartSearch()
	}
}

var endReasonByRefusal = [link.RefusalCount]EndReason{
	link.Invalid: Refused, link.Full: Full, link.Locked: Locked, link.Kicked: Kicked, link.Banned: Banned,
	link.Duplicate: Duplicate, link.NeedsCode: NeedsCode, link.Declined: Declined, link.Unanswered: Unanswered,
}

func (g *guest) handleRefusal(m *wire.Refusal) {
	if m.Protocol != link.Protocol {
		g.status.RemoteProtocol = m.Protocol
		g.endOrCancelSwitch(OtherVersion)
	} else {
		g.endOrCancelSwitch(endReasonByRefusal[m.Reason])
	}
}

// endOrCancelSwitch ends the session, unless it is only a rival that has no place for this machine.
// Nothing ends a server.
func (g *guest) endOrCancelSwitch(reason EndReason) {
	if g.server == nil && (g.isNewcomer() || g.host == g.term.Host || reason == Kicked || reason == Banned || reason == Duplicate) {
		g.endSession(reason)
	} else {
		g.cancelHostSwitch()
	}
}
