package session

import (
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/net/internal/wire"
)

// ErrNotSeated is AddPlayer's error before the first player is seated, and after the session has ended.
const ErrNotSeated msg.ID = "net.not_connected"

// localPlayers holds this machine's players. A player's index doesn't change while they stay.
type localPlayers [world.MaxLocalPlayers]localPlayer

// localPlayer is one slot of localPlayers. It may be unused.
type localPlayer struct {
	world.Player
	state   slotState
	refusal error // why the slot's last player was refused a seat
}

type slotState uint8

const (
	slotUnused    slotState = iota
	slotWaiting             // needs a seat
	slotRequested           // its AddPlayer command has been sent
	slotJoined              // is seated whenever the machine is
)

func newLocalPlayers(players []world.Player) (l localPlayers) {
	for i, player := range players {
		l[i] = localPlayer{Player: player, state: slotJoined}
	}
	return l
}

func (l *localPlayers) has(player world.Key) bool {
	return slices.ContainsFunc(l[:], func(s localPlayer) bool { return s.state != slotUnused && s.Key == player })
}

// resetSeatRequests is called when the world is replaced, which discards the pending commands.
func (l *localPlayers) resetSeatRequests() {
	for i := range l {
		if l[i].state == slotRequested {
			l[i].state = slotWaiting
		}
	}
}

func (l *localPlayers) fillStatus(status *Status) {
	for i := range l {
		status.Players[i], status.Refusals[i] = l[i].Key, l[i].refusal
	}
}

// AddPlayer requests a seat for a couch player, and returns their index. If the lobby fills up or is locked before the
// request reaches the host, the error appears in Status.Refusals.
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
	p.markEndedRun(p.session, p.log.world)
	return index, nil
}

// RemovePlayer makes a couch player leave. Their seat is reserved, as for anyone who leaves. The first player can only
// leave with the machine.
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

// syncLocalSeats makes the machine's seats match its local players, one command at a time. Commands are applied exactly
// once, even across a host migration, so a confirmed AddPlayer that seated nobody was refused.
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
	case s.state == slotRequested: // it was refused because the lobby was full, though a seat has since been freed
		*s = localPlayer{refusal: world.ErrLobbyFull}
	case p.SendCommand(0, world.Command{Kind: world.AddPlayer, Player: p.clampPlayerToRules(s.Player)}):
		s.state = slotRequested
	}
}

// saveClassesAndUpgrades copies the local players' current classes and upgrades out of the world, for a rejoin.
func (p *Peer) saveClassesAndUpgrades() {
	for i, seat := range p.status.SeatedPlayers() {
		if seated, own := &p.log.world.Seats[seat], &p.locals[i]; seated.Key == own.Key {
			own.Class, own.Upgrades = seated.Class, seated.Upgrades
		}
	}
}

// joinedPlayers returns the players that a host must seat in order to admit this machine.
func (p *Peer) joinedPlayers() (players []world.Player) {
	p.saveClassesAndUpgrades()
	for i := range p.locals {
		if p.locals[i].state == slotJoined {
			players = append(players, p.locals[i].Player)
		}
	}
	return players
}

// clampPlayerToRules makes a player valid under the host's rules. A newcomer makes its choices under its own rules,
// before it has the host's.
func (p *Peer) clampPlayerToRules(player world.Player) world.Player {
	rules := p.log.world.Rules
	player.Upgrades = player.ClampedToShop(rules)
	if int(player.Class) >= len(rules.Classes) {
		player.Class = 0
	}
	return player
}

// isNewcomer reports whether this machine has never been seated, and so has no world of its own to fall back on.
func (p *Peer) isNewcomer() bool { return p.status.Seats == nil }

// holdsSeats reports whether the seats in Status still belong to this machine. After it loads another host's world and
// until it is seated there, they may belong to anyone, and have different command numbers.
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
	switch {
	case !g.seated:
		g.seated = w.Tick >= g.hostTick && g.refreshLocalSeats()
		if g.seated {
			g.prediction.reset(w)
		}
	case g.holdsSeats():
	case g.hasExpelled(g.self):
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
