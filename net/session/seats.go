package session

import (
	"slices"

	"altair/game/world"
)

// isNewcomer reports whether this machine has never had a seat, and so has nothing to carry on.
func (p *Peer) isNewcomer() bool { return p.status.Seats == nil }

// holdsSeats reports whether the seats last found are still this machine's. Between loading another
// host's world and being seated in it they may be anyone's, with another count of commands.
func (p *Peer) holdsSeats() bool {
	for i, id := range p.status.Seated() {
		if seat := &p.record.world.Seats[id]; !seat.Occupied() || seat.Machine != p.self || seat.Key != p.couch[i].Key {
			return false
		}
	}
	return !p.isNewcomer()
}

// findSeats reports whether all of the couch's members are seated, and notes where.
func (p *Peer) findSeats() bool {
	seats := slices.Repeat([]world.SeatID{NoSeat}, len(p.couch)) // never nil, even on a server
	for i := range p.couch {
		if p.couch[i].standing != member {
			continue
		}
		var seated bool
		if seats[i], seated = p.seatOfPlayer(p.couch[i].Key); !seated {
			return false
		}
	}
	p.status.Seats = withoutTrailingGaps(seats)
	return true
}

func (p *Peer) seatOfPlayer(player world.Key) (id world.SeatID, seated bool) {
	w := p.record.world
	if own := w.SeatsOf(p.self) & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == player }); own != 0 {
		return own.Nth(0), true
	}
	return NoSeat, false
}

func withoutTrailingGaps(seats []world.SeatID) []world.SeatID {
	for len(seats) > 0 && seats[len(seats)-1] == NoSeat {
		seats = seats[:len(seats)-1]
	}
	return seats
}

// checkSeats notices that this machine has been seated, or has lost its seats.
func (g *guest) checkSeats() {
	w := g.record.world
	switch _, expelled := w.Door.Expelled(g.self); {
	case !g.seated:
		g.seated = w.Tick >= g.latest && g.findSeats()
		if g.seated {
			g.forecast.reset(w)
		}
	case g.holdsSeats():
	case expelled:
		g.heedExpulsion()
	case w.Seats[g.status.Seats[0]].Departure == world.Idled:
		g.end(Idled)
	default:
		g.moveTo(g.host)
	}
}

// othersSeats is the seats that other machines move, without those of bots.
func (p *Peer) othersSeats() world.SeatSet {
	w := p.record.world
	return w.Occupied() &^ w.SeatsOf(p.self) &^ w.SeatsOf(nobody)
}

// remoteSeats is all that this machine's players do not move, bots and empty seats included.
func (p *Peer) remoteSeats() world.SeatSet { return ^p.record.world.SeatsOf(p.self) }
