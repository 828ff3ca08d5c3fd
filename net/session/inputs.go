package session

import (
	"altair/data"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// sampleInputsAndPredict reads the input for each tick that is due, and predicts up to it unless the machine is
// overloaded.
func (g *guest) sampleInputsAndPredict() {
	pred, confirmed := &g.prediction, g.log.world.Tick
	g.clock.sendWait = ticksToDuration(g.congestion.spacing)
	if g.overload.predictionOff {
		g.clock.sendWait += longUpdateGap
	}
	target := min(max(g.clock.advanceClock(g.now), confirmed), confirmed+maxInputLead)
	if target < pred.inputTick-1 { // the clock has jumped back
		pred.inputTick, g.ackedInputTick = target-1, min(g.ackedInputTick, target-1)
	}
	pred.inputTick = max(pred.inputTick, confirmed)
	due := target - pred.inputTick
	for i := range due {
		commandCount, inputs := len(g.pendingCommands), *pred.inputsAt(pred.inputTick)
		if i == 0 || !g.overload.predictionOff { // a bot's input costs about as much as a tick
			inputs = g.readLocalInputs()
		}
		g.pacer.hasChanges = g.pacer.hasChanges || inputs != *pred.inputsAt(pred.inputTick) || len(g.pendingCommands) > commandCount
		pred.inputTick++
		*pred.inputsAt(pred.inputTick) = inputs
	}
	switch behind := len(g.backlog) > 0; {
	case g.overload.predictionOff, behind && pred.world.Tick < confirmed:
		g.predictTo(confirmed, g.now)
	case due > 0 && !behind:
		if g.isHostResponsive() {
			g.clock.adjustInputDelay(target, confirmed, due)
		}
		g.predictTo(target-g.clock.inputDelay, g.clock.localTimeOf(target))
	}
}

// readLocalInputs reads each local player's input for the next tick. A shooter's input includes how many ticks behind
// they see the others, for lag compensation.
func (p *Peer) readLocalInputs() (inputs [data.MaxSeats]world.Input) {
	seen := p.displayedWorld()
	for player, seat := range p.status.SeatedPlayers() {
		input := p.config.ReadInput(player, seat, seen)
		input.LagTicks = 0
		if input.Buttons&world.Shooting != 0 {
			input.LagTicks = uint8(p.prediction.lagComp.Lag)
		}
		inputs[seat] = input
	}
	return inputs
}

// sendInputs sends every unconfirmed command, and the unacknowledged inputs that could still arrive in time.
func (g *guest) sendInputs() {
	g.pacer.markSent(g.now)
	m := wire.Inputs{SentAt: g.now, Quality: g.meter.Quality, Spacing: g.congestion.spacing, LoadedBytes: len(g.download)}
	if !g.loading {
		m.Term, m.Confirmed = g.term.ID(), g.log.world.Tick
		m.Commands = wire.FitPlayerCommands(g.pendingCommands)
		m.Batch.FirstTick = max(g.ackedInputTick, m.Confirmed, g.prediction.inputTick-maxRepeatedTicks-g.congestion.spacing) + 1
		for tick := m.Batch.FirstTick; tick <= min(g.prediction.inputTick, m.Confirmed+maxInputLead) && g.clock.synced; tick++ {
			m.Batch.Entries = append(m.Batch.Entries, wire.Entry{Frame: world.Frame{Inputs: *g.prediction.inputsAt(tick)}})
		}
	}
	g.send(g.host, link.Unreliable, &m)
}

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
