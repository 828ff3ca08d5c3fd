package session

import (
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
