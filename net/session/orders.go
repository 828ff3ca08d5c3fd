package session

import (
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/net/internal/wire"
)

// mostOrders bounds the commands that wait for a host which is not answering.
const mostOrders = 32

// Do sends a player's command, for the next tick. It reports false if they have no seat to send it
// from, or too many are waiting.
func (p *Peer) Do(player int, command world.Command) bool {
	seat, seated := p.status.Seat(player)
	if !p.holdsSeats() || !seated || len(p.orders) == mostOrders || command.Kind.HostOnly() {
		return false
	}
	command.Seat = seat
	command.Number = p.record.world.Seats[command.Seat].LastCommand + 1
	for i := range p.orders {
		if earlier := &p.orders[i].Command; earlier.Seat == command.Seat {
			command.Number = earlier.Number + 1
		}
	}
	p.orders = append(p.orders, wire.Order{Tick: p.forecast.steered + 1, Command: wire.AsSent(command)})
	return true
}

// steer asks each player for the next tick's input, and tells the rules how late a shooter sees the others.
func (p *Peer) steer() (inputs [data.MaxSeats]world.Input) {
	seen := p.sight()
	for player, seat := range p.status.Seated() {
		input := p.config.Steer(player, seat, seen)
		if input.Behind = 0; input.Buttons&world.Shooting != 0 {
			input.Behind = uint8(p.forecast.hindsight.Behind)
		}
		inputs[seat] = input
	}
	return inputs
}

// confirm takes the next frame of the stream, whether this machine closed it or received it.
func (p *Peer) confirm(frame *world.Frame) *wire.Entry {
	entry, w := p.record.confirm(frame), p.record.world
	p.orders = slices.DeleteFunc(p.orders, func(order wire.Order) bool {
		// A seat that is lost and taken again counts from 1, and an old order would block the new.
		seat := &w.Seats[order.Command.Seat]
		return order.Command.Number <= seat.LastCommand || !seat.Occupied()
	})
	if entry.Checksum != 0 && w.InRun() && p.config.OnCheck != nil {
		p.config.OnCheck(w.Tick, entry.Checksum)
	}
	return entry
}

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

// nextOrder is the one command that a machine gets into the next frame, or nil. It must be due, be
// for a seat of that machine, and follow that seat's last. The host and the guest's guess share this.
func nextOrder(orders []wire.Order, w *world.World, machine world.Key) *world.Command {
	for i := range orders {
		command := &orders[i].Command
		seat := &w.Seats[command.Seat]
		if orders[i].Tick <= w.Tick+1 && seat.Occupied() && seat.Machine == machine && command.Number == seat.LastCommand+1 {
			return command
		}
	}
	return nil
}
