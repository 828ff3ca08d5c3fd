package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	seekInterval  = 500 * time.Millisecond
	searchTimeout = 10 * time.Second
	// A host times out a join request well before this.
	maxJoinRequestWait = 2 * time.Minute
)

// searcher looks for a host. It is the role of a machine that has no world yet.
type searcher struct {
	*Peer
	startedAt, deadline time.Duration
	awaitingApproval    bool // it has no invite code, and is waiting for the leader's approval
	refused             bool // one host refused it, and it is waiting for another
	seekTimer           intervalTimer
	timeoutReason       EndReason // the reason to give if the search times out
}

// restartSearch gives up on the host that answered, and searches again. If that host has died, its successor may answer soon.
func (p *Peer) restartSearch() { p.role, p.log = p.search, nil }

func (s *searcher) update() {
	if s.now > s.deadline {
		s.endSession(s.timeoutReason)
	} else if s.seekTimer.fireIfDue(s.now, seekInterval) {
		s.config.Network.SeekHosts()
	}
}

func (s *searcher) handleLinkEvent(event *link.Event) {
	switch advert := &event.Advert; {
	case event.Kind == link.Denied:
		s.handleRefusal(event.Refusal)
	case event.Kind == link.AwaitingApproval && s.now < s.startedAt+maxJoinRequestWait:
		s.awaitingApproval, s.timeoutReason, s.deadline = true, NotFound, s.now+searchTimeout
	case event.Kind != link.HostFound:
	case advert.Protocol != link.Protocol:
		s.status.RemoteProtocol = advert.Protocol
		s.endSession(OtherVersion)
	default:
		if s.refused {
			s.deadline = s.now + searchTimeout
		}
		s.awaitingApproval, s.refused, s.timeoutReason = false, false, NoRoute
		s.switchToHost(advert.Host)
	}
}

// handleRefusal waits briefly for another host with the same code, because after a split only one side may be locked or
// full.
func (s *searcher) handleRefusal(reason link.Refusal) {
	if reason != link.Locked && reason != link.Full {
		s.endSession(endReasonByRefusal[reason])
		return
	}
	s.refused, s.timeoutReason, s.deadline = true, endReasonByRefusal[reason], min(s.deadline, s.now+seekInterval)
}

func (s *searcher) handleMessage(link.Key, wire.Message) {}

func (s *searcher) resumeAfterSleep(gap time.Duration) { s.deadline += gap }

func (s *searcher) nextUpdateTime() time.Duration { return s.seekTimer.next }

func (s *searcher) fillStatus(status *Status) {
	status.State, status.AwaitingApproval = Searching, s.awaitingApproval
}

const (
	// hostSwitchTimeout is how long a machine waits to hear from the host that it is switching to. A newcomer has no
	// world to fall back on, so it also waits for a dial in progress, until its search times out.
	hostSwitchTimeout = 3 * time.Second
	// loadTimeout ends a load that the host keeps alive but never finishes.
	loadTimeout = 30 * time.Second
	// The backoff before trying again to join a rival host.
	minSwitchBackoff, maxSwitchBackoff = 2 * time.Second, 5 * time.Minute
)

// switchToHost makes this machine the guest of a host whose world it must download first. It keeps its own world until
// then. Worlds are never merged.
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

// cancelHostSwitch goes back to this machine's own world and treats that world's host as missing.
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
		if g.loading { // otherwise only a redial failed, which the election handles
			g.endOrCancelSwitch(endReasonByRefusal[event.Refusal])
		}
		return
	}
	g.download, g.requestTimer = nil, intervalTimer{} // a download in progress is lost with the link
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

// endOrCancelSwitch ends the session, or only cancels the switch if it was a rival host that had no room for this
// machine. A dedicated server's session never ends this way.
func (g *guest) endOrCancelSwitch(reason EndReason) {
	if g.server == nil && (g.isNewcomer() || g.host == g.term.Host || reason == Kicked || reason == Banned || reason == Duplicate) {
		g.endSession(reason)
	} else {
		g.cancelHostSwitch()
	}
}
