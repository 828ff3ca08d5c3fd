package session

import (
	"errors"
	"slices"

	"altair/game/world"
	"altair/net/internal/wire"
)

// ErrNotSeated refuses a second player before the first is in, or after the session is over.
var ErrNotSeated = errors.New("the game is not connected")

// couch is this machine's players. Each keeps their index for as long as they stay.
type couch [world.MaxCouch]localPlayer

// localPlayer is one place on the couch, which may be unused.
type localPlayer struct {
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
		c[i] = localPlayer{Player: player, standing: member}
	}
	return c
}

func (c *couch) has(player world.Key) bool {
	return slices.ContainsFunc(c[:], func(s localPlayer) bool { return s.standing != unused && s.Key == player })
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
	index = slices.IndexFunc(p.couch[:], func(s localPlayer) bool { return s.standing == unused })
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
	p.couch[index] = localPlayer{Player: player, standing: waiting}
	return index, nil
}

// RemovePlayer gives up a player's seat, which is kept for them as anyone's is. The first player
// leaves only with the machine.
func (p *Peer) RemovePlayer(index int) {
	if index <= 0 || index >= len(p.couch) {
		return
	}
	p.couch[index] = localPlayer{}
	if index < len(p.status.Seats) {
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

func (p *Peer) seekSeat(s *localPlayer) {
	_, seated := p.seatOfPlayer(s.Key)
	switch refusal := p.record.world.RoomBeside(p.self, s.Key); {
	case seated:
		s.standing = member
		p.findSeats()
	case refusal != nil:
		*s = localPlayer{refusal: refusal}
	case s.standing == asked: // whoever took the last seat has left it again
		*s = localPlayer{refusal: world.ErrLobbyFull}
	case p.Do(0, world.Command{Kind: world.AddPlayer, Player: p.fitToRules(s.Player)}):
		s.standing = asked
	}
}

// notePicks keeps the classes and upgrades that this machine's players have picked since they came.
func (p *Peer) notePicks() {
	for i, seat := range p.status.Seated() {
		if seated, own := &p.record.world.Seats[seat], &p.couch[i]; seated.Key == own.Key {
			own.Class, own.Outfit = seated.Class, seated.Outfit
		}
	}
}

// players is those whom a host must seat, if it is to have this machine.
func (p *Peer) players() (players []world.Player) {
	p.notePicks()
	for i := range p.couch {
		if p.couch[i].standing == member {
			players = append(players, p.couch[i].Player)
		}
	}
	return players
}

// fitToRules is for a newcomer, who chose by their own rules before they had the host's.
func (p *Peer) fitToRules(player world.Player) world.Player {
	rules := p.record.world.Rules
	player.Outfit = player.Within(rules)
	if int(player.Class) >= len(rules.Classes) {
		player.Class = 0
	}
	return player
}
