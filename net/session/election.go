package session

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// pollFor is how long a guest waits for those who have not said whether they hear the host.
	pollFor = 400 * time.Millisecond
	// patience is how long it waits for a host that others hear, or for another to take over.
	patience = 2500 * time.Millisecond
)

// election is a guest's search for a new host.
type election struct{ since time.Duration }

func (g *guest) hearing() bool {
	return !g.loading && g.host != g.self && g.now-g.heard < hostInDoubt && !g.hostGone()
}

// watchHost holds an election for as long as the host is missing. Whatever it wrongly decides is
// put right when the two hosts find each other.
func (g *guest) watchHost() {
	if g.now-g.heard < hostMissing && !g.hostGone() {
		g.election = nil
		return
	}
	if g.election == nil {
		g.election = &election{since: g.now}
	}
	poll, waited := g.poll(), g.now-g.election.since
	switch {
	case g.heir() == g.self:
		g.takeOver(false)
	case g.isNewcomer():
		g.search.deadline = g.now + searchFor
		g.searchAgain()
	case waited < pollFor && poll.unanswered, g.heir() != nobody && g.awaitsHeir():
	case waited < patience && (poll.hostLives || poll.outranked || poll.longest > g.record.world.Tick):
	default:
		g.takeOver(!poll.company && !g.hostGone())
	}
}

// poll is what the other machines of the session say.
type poll struct {
	unanswered bool
	hostLives  bool
	company    bool        // someone else has lost the same host
	outranked  bool        // and comes before this machine: it is faster, or else joined first
	longest    fixed.Ticks // the furthest that any of them has confirmed
}

func (g *guest) poll() (result poll) {
	w := g.record.world
	candidates, slow := w.SeatsOf(g.self), world.SeatSet(0)
	if g.overload.shedding {
		slow = candidates
	}
	for id := range g.othersSeats().All() {
		seat := &w.Seats[id]
		switch pulse := g.freshPulse(seat.Machine); {
		case pulse == nil:
			expected := seat.Presence == world.Present && seat.Machine != g.host && !g.mesh.of(seat.Machine).gone
			result.unanswered = result.unanswered || expected
		case pulse.Term != g.term || pulse.Following != g.term.Host:
		case pulse.Hearing:
			result.hostLives = result.hostLives || seat.Machine != g.host || g.mesh.of(g.host).pulsedAt > g.election.since
		default:
			if candidates |= id.Only(); pulse.Slow {
				slow |= id.Only()
			}
			result.company, result.longest = true, max(result.longest, pulse.Tick)
		}
	}
	if candidates != slow {
		candidates &^= slow
	}
	result.outranked = candidates != 0 && w.Seats[w.Earliest(candidates)].Machine != g.self
	return result
}

// hearNeighbour takes what other guests send, which counts only while the host is in doubt.
func (g *guest) hearNeighbour(from link.Key, message wire.Message) {
	if g.loading || g.hearing() || !g.record.world.Includes(from) {
		return
	}
	switch m := message.(type) {
	case *wire.Frames:
		if m.Term == g.term.ID() && g.election != nil {
			g.takeStretch(&m.Stretch)
		}
	case *wire.Pulse:
		if !g.adopt(m) && m.Term == g.term && !m.Hearing && m.Tick < g.record.world.Tick {
			g.send(from, link.Fast, &wire.Frames{Term: g.term.ID(), Stretch: g.record.since(m.Tick)})
		}
	}
}

// adopt follows a new host without a snapshot, if its stream holds every tick of this machine's.
func (g *guest) adopt(pulse *wire.Pulse) bool {
	term := pulse.Term
	if !pulse.Hearing || term.Parent != g.term.ID() || term.Host == g.self || g.record.world.Tick > term.Since {
		return false
	}
	g.term = term
	next := g.follow(term.Host)
	next.seated, next.suspect = g.seated, g.suspect
	next.sendInputs()
	return true
}

// hearHostPulse learns that the host has joined another, or has forgotten this machine.
func (g *guest) hearHostPulse(pulse *wire.Pulse) {
	switch {
	case pulse.Following == g.self:
	case !pulse.Hearing && pulse.Following == pulse.Term.Host: // it has lost a host of its own, and will decide
		g.resigned = g.resigned || !g.loading && pulse.Term == g.term
	case pulse.Following != g.host:
		// A move that has just failed waits, or each pulse would begin the election again.
		if (g.loading || pulse.Following != pulse.Term.Host || !g.adopt(pulse)) && g.now >= g.mesh.of(pulse.Following).moves.until {
			g.moveTo(pulse.Following)
		}
	case g.loading || !pulse.Hearing || pulse.Term == g.term && pulse.Serving:
	case pulse.Serving && g.adopt(pulse):
	case !g.hearing() && pulse.HearsYou:
		g.moveTo(g.host)
	}
}

func (g *guest) pulseFor(to link.Key, pulse *wire.Pulse) {
	pulse.Following, pulse.Hearing = g.host, g.hearing()
	pulse.Urgent = g.election != nil || g.loading && len(g.parcel) == 0
	pulse.Slow = g.overload.shedding
	pulse.Summons = g.server != nil && to == g.host && g.reachesEveryone()
}
