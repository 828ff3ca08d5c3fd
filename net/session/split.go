package session

import (
	"time"

	"altair/game/world"
	"altair/net/link"
)

const (
	// Two hosts that can reach each other merge well within this time, so a shorter split isn't reported.
	splitNoticeDelay = 3 * time.Second
	// The other side has left if nothing is heard of it for this long.
	splitTimeout           = 8 * time.Second
	reunitedNoticeDuration = 5 * time.Second
)

// splitTracker tracks another host of this session, for Status.Party. Adverts go through the brokers, so it also learns
// of a host that it can't reach.
type splitTracker struct {
	state          PartyState
	otherHost      link.Key // or noMachine
	since, heardAt time.Duration
}

func (p *Peer) recordOtherHost(host link.Key) {
	if p.isNewcomer() || host == p.self || host == p.term.Host || p.sharesWorldWith(host) {
		return
	}
	if _, expelled := p.log.world.Admission.KickedOrBanned(host); expelled {
		return
	}
	if p.split.otherHost == noMachine {
		p.split = splitTracker{since: p.now}
	}
	p.split.otherHost, p.split.heardAt = host, p.now
}

// sharesWorldWith reports whether a machine is currently playing in the same world as this one.
func (p *Peer) sharesWorldWith(machine link.Key) bool {
	w := p.log.world
	present := w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == machine && s.Presence == world.Present })
	return p.holdsSeats() && (machine == w.Host || present != 0)
}

func (p *Peer) updateSplitState() {
	switch s := &p.split; {
	case s.otherHost == noMachine:
		if p.now-s.since > reunitedNoticeDuration {
			s.state = Together
		}
	case p.sharesWorldWith(s.otherHost) && s.state == Split:
		*s = splitTracker{state: Reunited, since: p.now}
	case p.sharesWorldWith(s.otherHost), p.now-s.heardAt > splitTimeout:
		*s = splitTracker{}
	case s.heardAt-s.since >= splitNoticeDelay:
		s.state = Split
	}
}
