package session

import (
	"time"

	"altair/game/world"
	"altair/net/link"
)

const (
	// Two hosts who can reach each other are one again well within this time, and nobody need be told.
	splitAfter = 3 * time.Second
	// The other side has left if nothing is heard of it for this long.
	splitLapses = 8 * time.Second
	reunitedFor = 5 * time.Second
)

// split is what a machine knows of another host of its session. Adverts come by way of the brokers,
// so it hears of one that it cannot reach.
type split struct {
	party        Party
	other        link.Key // that host, or nobody
	since, heard time.Duration
}

func (p *Peer) hearOfHost(host link.Key) {
	if p.isNewcomer() || host == p.self || host == p.term.Host || p.isWith(host) {
		return
	}
	if _, expelled := p.record.world.Door.Expelled(host); expelled {
		return
	}
	if p.split.other == nobody {
		p.split = split{since: p.now}
	}
	p.split.other, p.split.heard = host, p.now
}

// isWith reports whether a machine plays in this one's world now.
func (p *Peer) isWith(machine link.Key) bool {
	w := p.record.world
	present := w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == machine && s.Presence == world.Present })
	return p.holdsSeats() && (machine == w.Host || present != 0)
}

func (p *Peer) watchSplit() {
	switch s := &p.split; {
	case s.other == nobody:
		if p.now-s.since > reunitedFor {
			s.party = Together
		}
	case p.isWith(s.other) && s.party == Split:
		*s = split{party: Reunited, since: p.now}
	case p.isWith(s.other), p.now-s.heard > splitLapses:
		*s = split{}
	case s.heard-s.since >= splitAfter:
		s.party = Split
	}
}
