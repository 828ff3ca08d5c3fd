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

// restartSearch gives up on the host that answered. If that one has died, its successor may answer soon.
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
