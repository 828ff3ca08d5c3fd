package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	seekEvery = 500 * time.Millisecond
	searchFor = 10 * time.Second
	// A host gives up on its leader well before this.
	longestAsk = 2 * time.Minute
)

// searcher looks for a host. It is the role of a machine that has no world yet.
type searcher struct {
	*Peer
	began, deadline time.Duration
	asking          bool // it has no invite code, and waits for the leader
	refused         bool // by one host, and it waits for another
	seeks           metronome
	failure         Ending // what to say if the time runs out
}

// searchAgain gives up on the host that answered. If that one has died, another may answer soon.
func (p *Peer) searchAgain() { p.role, p.record = p.search, nil }

func (s *searcher) advance() {
	if s.now > s.deadline {
		s.end(s.failure)
	} else if s.seeks.due(s.now, seekEvery) {
		s.config.Network.Seek()
	}
}

func (s *searcher) notice(event *link.Event) {
	switch advert := &event.Advert; {
	case event.Kind == link.Denied:
		s.hearRefusal(event.Refusal)
	case event.Kind == link.Waiting && s.now < s.began+longestAsk:
		s.asking, s.failure, s.deadline = true, NotFound, s.now+searchFor
	case event.Kind != link.Found:
	case advert.Protocol != link.Protocol:
		s.status.Foreign = advert.Protocol
		s.end(OtherVersion)
	default:
		if s.refused {
			s.deadline = s.now + searchFor
		}
		s.asking, s.refused, s.failure = false, false, NoRoute
		s.moveTo(advert.Host)
	}
}

// hearRefusal waits a moment for another host of the code, since only one side of a split may be
// locked or full.
func (s *searcher) hearRefusal(why link.Refusal) {
	if why != link.Locked && why != link.Full {
		s.end(endings[why])
		return
	}
	s.refused, s.failure, s.deadline = true, endings[why], min(s.deadline, s.now+seekEvery)
}

func (s *searcher) receive(link.Key, wire.Message) {}

func (s *searcher) overslept(gap time.Duration) { s.deadline += gap }

func (s *searcher) nextTick() time.Duration { return s.seeks.next }

func (s *searcher) describe(status *Status) { status.Stage, status.Asking = Searching, s.asking }
