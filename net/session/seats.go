package session

import (
	"slices"

	"altair/game/world"
)

// isNewcomer reports whether this machine has never been seated, and so has no world of its own to fall back on.
func (p *Peer) isNewcomer() bool { return p.status.Seats == nil }

// holdsSeats reports whether the seats in Status are still this machine's. Between loading another host's world and
// being seated in it, they may be anyone's, with different command numbers.
func (p *Peer) holdsSeats() bool {
	for i, id := range p.status.SeatedPlayers() {
		if seat := &p.log.world.Seats[id]; !seat.IsOccupied() || seat.Machine != p.self || seat.Key != p.locals[i].Key {
			return false
		}
	}
	return !p.isNewcomer()
}

// refreshLocalSeats reports whether all joined local players are seated, and if so records their seats in Status.
func (p *Peer) refreshLocalSeats() bool {
	seats := slices.Repeat([]world.SeatID{NoSeat}, len(p.locals)) // never nil, even on a server
	for i := range p.locals {
		if p.locals[i].state != slotJoined {
			continue
		}
		var seated bool
		if seats[i], seated = p.seatOfPlayer(p.locals[i].Key); !seated {
			return false
		}
	}
	p.status.Seats = trimTrailingNoSeats(seats)
	return true
}

func (p *Peer) seatOfPlayer(player world.Key) (id world.SeatID, seated bool) {
	w := p.log.world
	if own := w.SeatsOf(p.self) & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == player }); own != 0 {
		return own.Nth(0), true
	}
	return NoSeat, false
}

func trimTrailingNoSeats(seats []world.SeatID) []world.SeatID {
	for len(seats) > 0 && seats[len(seats)-1] == NoSeat {
		seats = seats[:len(seats)-1]
	}
	return seats
}

// checkSeats detects that this machine has been seated, or has lost its seats.
func (g *guest) checkSeats() {
	w := g.log.world
	switch _, expelled := w.Admission.KickedOrBanned(g.self); {
	case !g.seated:
		g.seated = w.Tick >= g.hostTick && g.refreshLocalSeats()
		if g.seated {
			g.prediction.reset(w)
		}
	case g.holdsSeats():
	case expelled:
		g.endIfExpelled()
	case w.Seats[g.status.Seats[0]].Departure == world.Idled:
		g.endSession(Idled)
	default:
		g.switchToHost(g.host)
	}
}

// otherMachinesSeats returns the seats of other machines' players. It excludes bots.
func (p *Peer) otherMachinesSeats() world.SeatSet {
	w := p.log.world
	return w.OccupiedSeats() &^ w.SeatsOf(p.self) &^ w.SeatsOf(noMachine)
}

// nonLocalSeats returns every seat but this machine's, including bots' and empty ones.
func (p *Peer) nonLocalSeats() world.SeatSet { return ^p.log.world.SeatsOf(p.self) }
