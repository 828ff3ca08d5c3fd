package session

import (
	"errors"
	"iter"
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/net/internal/wire"
)

// ErrNotSeated refuses a second player before the first is in, or after the session is over.
var ErrNotSeated = errors.New("the game is not connected")

// NoSeat stands in Status.Seats for a player who has left or is still waiting, when a later one is seated.
const NoSeat world.SeatID = data.MaxSeats

// couch is this machine's players. Each keeps their index for as long as they stay.
type couch [world.MaxCouch]cushion

type cushion struct {
	world.Player
	standing standing
	refusal  error // why the last player to try it got no seat
}

type standing uint8

const (
	unused  standing = iota
	waiting          // for a seat
	asked            // and the order for it has been given
	member           // is seated whenever the machine is
)

func newCouch(players []world.Player) (c couch) {
	for i, player := range players {
		c[i] = cushion{Player: player, standing: member}
	}
	return c
}

func (c *couch) has(player world.Key) bool {
	return slices.ContainsFunc(c[:], func(s cushion) bool { return s.standing != unused && s.Key == player })
}

// askAgain is for when the orders are lost with the world that they were for.
func (c *couch) askAgain() {
	for i := range c {
		if c[i].standing == asked {
			c[i].standing = waiting
		}
	}
}

func (c *couch) describe(status *Status) {
	for i := range c {
		status.Players[i], status.Refusals[i] = c[i].Key, c[i].refusal
	}
}

// AddPlayer asks for a seat for another player of this machine, and returns their index. If the
// lobby fills or is locked before the host hears of it, Status.Refusals says so.
func (p *Peer) AddPlayer(player world.Player) (index int, err error) {
	index = slices.IndexFunc(p.couch[:], func(s cushion) bool { return s.standing == unused })
	switch {
	case p.isNewcomer() || p.Ended() || p.server != nil:
		return 0, ErrNotSeated
	case p.couch.has(player.Key):
		return 0, world.ErrPlayerTaken
	case index < 0:
		return 0, world.ErrCouchFull
	}
	if _, stillSeated := p.seatOfPlayer(player.Key); !stillSeated {
		if err := p.record.world.RoomBeside(p.self, player.Key); err != nil {
			return 0, err
		}
	}
	p.couch[index] = cushion{Player: player, standing: waiting}
	return index, nil
}

// RemovePlayer gives up a player's seat, which is kept for them as anyone's is. The first player
// leaves only with the machine.
func (p *Peer) RemovePlayer(index int) {
	if index <= 0 || index >= len(p.couch) {
		return
	}
	if p.couch[index] = (cushion{}); index < len(p.status.Seats) {
		seats := slices.Clone(p.status.Seats)
		seats[index] = NoSeat
		p.status.Seats = withoutTrailingGaps(seats)
	}
}

// tendCouch brings the machine's seats into line with its players, an order at a time. Since orders
// are applied exactly once under any host, one that is confirmed and has seated nobody was refused.
func (p *Peer) tendCouch() {
	isAboutCouch := func(order wire.Order) bool { return order.Command.Kind.Reseats() }
	if p.server != nil || !p.holdsSeats() || slices.ContainsFunc(p.orders, isAboutCouch) {
		return
	}
	w := p.record.world
	for id := range w.SeatsOf(p.self).All() {
		if key := w.Seats[id].Key; !p.couch.has(key) {
			p.Do(0, world.Command{Kind: world.RemovePlayer, Player: world.Player{Key: key}})
			return
		}
	}
	for i := range p.couch {
		if s := &p.couch[i]; s.standing == waiting || s.standing == asked {
			p.seekSeat(s)
			return
		}
	}
}

func (p *Peer) seekSeat(s *cushion) {
	_, seated := p.seatOfPlayer(s.Key)
	switch refusal := p.record.world.RoomBeside(p.self, s.Key); {
	case seated:
		s.standing = member
		p.findSeats()
	case refusal != nil:
		*s = cushion{refusal: refusal}
	case s.standing == asked: // whoever took the last seat has left it again
		*s = cushion{refusal: world.ErrLobbyFull}
	case p.Do(0, world.Command{Kind: world.AddPlayer, Player: p.fitToRules(s.Player)}):
		s.standing = asked
	}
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

// Seat is where one of this machine's players sits.
func (s *Status) Seat(player int) (id world.SeatID, seated bool) {
	if player < 0 || player >= len(s.Seats) {
		return NoSeat, false
	}
	return s.Seats[player], s.Seats[player] != NoSeat
}

// Seated is the index and the seat of each of this machine's players who has one.
func (s *Status) Seated() iter.Seq2[int, world.SeatID] {
	return func(yield func(int, world.SeatID) bool) {
		for player, id := range s.Seats {
			if id != NoSeat && !yield(player, id) {
				return
			}
		}
	}
}
