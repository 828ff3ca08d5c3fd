package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	seekEvery = 500 * time.Millisecond
	searchFor = 10 * time.Second
)

// searcher looks for a host. It is the role of a machine that has no world yet.
type searcher struct {
	*Peer
	deadline time.Duration
	seeks    metronome
	failure  Ending // what to say if the time runs out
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
	case event.Kind != link.Found:
	case advert.Protocol != link.Protocol:
		s.status.Foreign = advert.Protocol
		s.end(OtherVersion)
	default:
		s.failure = NoRoute
		s.moveTo(advert.Host)
	}
}

func (s *searcher) receive(link.Key, wire.Message) {}

func (s *searcher) overslept(gap time.Duration) { s.deadline += gap }

func (s *searcher) nextTick() time.Duration { return s.seeks.next }

func (s *searcher) describe(status *Status) { status.Stage = Searching }
