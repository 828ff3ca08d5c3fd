package session

import (
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/net/internal/wire"
)

// ErrNotSeated refuses a second player before the first is in, or after the session is over.
const ErrNotSeated msg.ID = "net.not_connected"

// localPlayers is this machine's players. Each keeps their index for as long as they stay.
type localPlayers [world.MaxLocalPlayers]localPlayer

// localPlayer is one place on the couch, which may be unused.
type localPlayer struct {
	world.Player
	state   slotState
	refusal error // why the last player to try it got no seat
}

type slotState uint8

const (
	slotUnused    slotState = iota
	slotWaiting             // for a seat
	slotRequested           // and the order for it has been given
	slotJoined              // is seated whenever the machine is
)

func newLocalPlayers(players []world.Player) (c localPlayers) {
	for i, player := range players {
		c[i] = localPlayer{Player: player, state: slotJoined}
	}
	return c
}

func (c *localPlayers) has(player world.Key) bool {
	return slices.ContainsFunc(c[:], func(s localPlayer) bool { return s.state != slotUnused && s.Key == player })
}

// resetSeatRequests is for when the orders are lost with the world that they were for.
func (c *localPlayers) resetSeatRequests() {
	for i := range c {
		if c[i].state == slotRequested {
			c[i].state = slotWaiting
		}
	}
}

func (c *localPlayers) fillStatus(status *Status) {
	for i := range c {
		status.Players[i], status.Refusals[i] = c[i].Key, c[i].refusal
	}
}

// AddPlayer asks for a seat for another player of this machine, and returns their index. If the
// lobby fills or is locked before the host hears of it, Status.Refusals says so.
func (p *Peer) AddPlayer(player world.Player) (index int, err error) {
	index = slices.IndexFunc(p.locals[:], func(s localPlayer) bool { return s.state == slotUnused })
	switch {
	case p.isNewcomer() || p.Ended() || p.server != nil:
		return 0, ErrNotSeated
	case p.locals.has(player.Key):
		return 0, world.ErrPlayerTaken
	case index < 0:
		return 0, world.ErrCouchFull
	}
	if _, stillSeated := p.seatOfPlayer(player.Key); !stillSeated {
		if err := p.log.world.CheckCanAddLocalPlayer(p.self, player.Key); err != nil {
			return 0, err
		}
	}
	p.locals[index] = localPlayer{Player: player, state: slotWaiting}
	return index, nil
}

// RemovePlayer gives up a player's seat, which is kept for them as anyone's is. The first player
// leaves only with the machine.
func (p *Peer) RemovePlayer(index int) {
	if index <= 0 || index >= len(p.locals) {
		return
	}
	p.locals[index] = localPlayer{}
	if index < len(p.status.Seats) {
		seats := slices.Clone(p.status.Seats)
		seats[index] = NoSeat
		p.status.Seats = trimTrailingNoSeats(seats)
	}
}

// syncLocalSeats brings the machine's seats into line with its players, an order at a time. Since orders
// are applied exactly once under any host, one that is confirmed and has seated nobody was refused.
func (p *Peer) syncLocalSeats() {
	changesSeats := func(pending wire.PlayerCommand) bool { return pending.Command.Kind.ChangesLocalPlayers() }
	if p.server != nil || !p.holdsSeats() || slices.ContainsFunc(p.pendingCommands, changesSeats) {
		return
	}
	w := p.log.world
	for id := range w.SeatsOf(p.self).All() {
		if key := w.Seats[id].Key; !p.locals.has(key) {
			p.SendCommand(0, world.Command{Kind: world.RemovePlayer, Player: world.Player{Key: key}})
			return
		}
	}
	for i := range p.locals {
		if s := &p.locals[i]; s.state == slotWaiting || s.state == slotRequested {
			p.requestSeat(s)
			return
		}
	}
}

func (p *Peer) requestSeat(s *localPlayer) {
	_, seated := p.seatOfPlayer(s.Key)
	switch refusal := p.log.world.CheckCanAddLocalPlayer(p.self, s.Key); {
	case seated:
		s.state = slotJoined
		p.refreshLocalSeats()
	case refusal != nil:
		*s = localPlayer{refusal: refusal}
	case s.state == slotRequested: // whoever took the last seat has left it again
		*s = localPlayer{refusal: world.ErrLobbyFull}
	case p.SendCommand(0, world.Command{Kind: world.AddPlayer, Player: p.clampPlayerToRules(s.Player)}):
		s.state = slotRequested
	}
}

// saveClassesAndUpgrades keeps the classes and upgrades that this machine's players have picked since they came.
func (p *Peer) saveClassesAndUpgrades() {
	for i, seat := range p.status.SeatedPlayers() {
		if seated, own := &p.log.world.Seats[seat], &p.locals[i]; seated.Key == own.Key {
			own.Class, own.Upgrades = seated.Class, seated.Upgrades
		}
	}
}

// joinedPlayers is those whom a host must seat, if it is to have this machine.
func (p *Peer) joinedPlayers() (players []world.Player) {
	p.saveClassesAndUpgrades()
	for i := range p.locals {
		if p.locals[i].state == slotJoined {
			players = append(players, p.locals[i].Player)
		}
	}
	return players
}

// clampPlayerToRules is for a newcomer, who chose by their own rules before they had the host's.
func (p *Peer) clampPlayerToRules(player world.Player) world.Player {
	rules := p.log.world.Rules
	player.Upgrades = player.ClampedToShop(rules)
	if int(player.Class) >= len(rules.Classes) {
		player.Class = 0
	}
	return player
}
