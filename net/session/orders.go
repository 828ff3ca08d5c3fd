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
	if !p.holdsSeats() || player >= len(p.status.Seats) || len(p.orders) == mostOrders || command.Kind.HostOnly() {
		return false
	}
	command.Seat = p.status.Seats[player]
	command.Number = p.record.world.Seats[command.Seat].LastCommand + 1
	for i := range p.orders {
		if earlier := &p.orders[i].Command; earlier.Seat == command.Seat {
			command.Number = earlier.Number + 1
		}
	}
	p.orders = append(p.orders, wire.Order{Tick: p.forecast.steered + 1, Command: wire.AsSent(command)})
	return true
}

// steer asks each player for the next tick's input.
func (p *Peer) steer() (inputs [data.MaxSeats]world.Input) {
	for player, seat := range p.status.Seats {
		inputs[seat] = p.config.Steer(player, seat, p.forecast.world)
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
	for i, id := range p.status.Seats {
		if seat := &p.record.world.Seats[id]; !seat.Occupied() || seat.Machine != p.self || seat.Key != p.config.Players[i].Key {
			return false
		}
	}
	return !p.isNewcomer()
}

// findSeats reports whether all of this machine's players are seated, and notes where.
func (p *Peer) findSeats() bool {
	w := p.record.world
	seats := []world.SeatID{} // not nil, even on a server
	for _, player := range p.config.Players {
		own := w.SeatsOf(p.self) & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == player.Key })
		if own == 0 {
			return false
		}
		seats = append(seats, own.Nth(0))
	}
	p.status.Seats = seats
	return true
}

// players is this machine's, with the classes and upgrades that they have picked since they came.
func (p *Peer) players() []world.Player {
	players := slices.Clone(p.config.Players)
	for i, seat := range p.status.Seats {
		if seated := &p.record.world.Seats[seat].Player; seated.Key == players[i].Key {
			players[i].Class, players[i].Outfit = seated.Class, seated.Outfit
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
