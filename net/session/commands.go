package session

import (
	"altair/game/world"
	"altair/net/internal/wire"
)

// maxPendingCommands limits the commands that queue up while the host isn't answering.
const maxPendingCommands = 32

// SendCommand queues a local player's command for the next tick. It reports false if the player has no seat, the queue
// is full, or only the host may issue the command.
func (p *Peer) SendCommand(player int, command world.Command) bool {
	seat, seated := p.status.Seat(player)
	if !p.holdsSeats() || !seated || len(p.pendingCommands) == maxPendingCommands || command.Kind.IsHostOnly() {
		return false
	}
	command.Seat = seat
	command.Number = p.log.world.Seats[command.Seat].LastCommand + 1
	for i := range p.pendingCommands {
		if earlier := &p.pendingCommands[i].Command; earlier.Seat == command.Seat {
			command.Number = earlier.Number + 1
		}
	}
	p.pendingCommands = append(p.pendingCommands, wire.PlayerCommand{Tick: p.prediction.inputTick + 1, Command: wire.RoundTripCommand(command)})
	return true
}

// nextPlayerCommand returns the one command that a machine gets into the next frame, or nil. It must be due, be for one
// of that machine's seats, and be next in that seat's sequence. Prediction uses the same rule as the host.
func nextPlayerCommand(commands []wire.PlayerCommand, w *world.World, machine world.Key) *world.Command {
	for i := range commands {
		command := &commands[i].Command
		seat := &w.Seats[command.Seat]
		if commands[i].Tick <= w.Tick+1 && seat.IsOccupied() && seat.Machine == machine && command.Number == seat.LastCommand+1 {
			return command
		}
	}
	return nil
}
