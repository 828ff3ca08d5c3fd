package session

import (
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/view"
	"altair/game/world"
)

const (
	// maxPredictionTicks is the depth at which prediction stops and waits for the host.
	maxPredictionTicks = 32
	// maxInputLead is how far a guest's inputs may run ahead of the confirmed world.
	maxInputLead = 120
)

// prediction is the confirmed world stepped ahead with this machine's inputs, assuming that each teammate repeats their
// last input. On the host it is a copy of the confirmed world. Where players shoot each other, remote players aren't
// predicted: they are shown in the past, and shots are lag-compensated.
type prediction struct {
	world, previous *world.World
	steppedAt       time.Duration // when world was last stepped, for interpolation
	smoother        view.CorrectionSmoother

	lagComp, previousLagComp view.LagCompensator
	compensated              world.World // scratch space for displayedWorld

	inputs       [2 * maxInputLead][data.MaxSeats]world.Input // local inputs; a ring buffer, by tick
	inputTick    fixed.Ticks                                  // the latest tick in inputs
	frames       [2 * maxPredictionTicks]world.Frame          // the predicted frames, by tick
	mispredicted bool
}

func (pred *prediction) reset(w *world.World) {
	*pred = prediction{world: w.Clone(), previous: w.Clone(), inputTick: w.Tick}
}

func (pred *prediction) inputsAt(tick fixed.Ticks) *[data.MaxSeats]world.Input {
	return &pred.inputs[int(tick)%len(pred.inputs)]
}

func (pred *prediction) frameAt(tick fixed.Ticks) *world.Frame {
	return &pred.frames[int(tick)%len(pred.frames)]
}

// checkAgainstConfirmed flags a rollback if a confirmed frame differs from the predicted one.
func (pred *prediction) checkAgainstConfirmed(tick fixed.Ticks, frame *world.Frame) {
	pred.mispredicted = pred.mispredicted || tick > pred.world.Tick || !frame.Equal(pred.frameAt(tick)) || view.NeedsLagCompensation(pred.world)
}

// predictTo brings the predicted world to a tick. It rolls back only after a misprediction, and only together with a
// new tick, so that the displayed world never changes between ticks.
func (p *Peer) predictTo(to fixed.Ticks, at time.Duration) {
	pred, confirmed := &p.prediction, p.log.world
	to = min(max(to, confirmed.Tick), confirmed.Tick+maxPredictionTicks)
	switch {
	case to == pred.world.Tick:
		return
	case to == confirmed.Tick:
		pred.showConfirmed(confirmed, at)
		return
	case pred.mispredicted || to < pred.world.Tick:
		p.rollBackAndResimulate(min(pred.world.Tick, to-1))
	}
	for pred.world.Tick < to-1 {
		p.predictOneTick()
	}
	pred.previous.CopyFrom(pred.world)
	p.predictOneTick()
	pred.smoother.Tick()
	pred.previousLagComp = pred.lagComp
	pred.lagComp.Tick(pred.world, confirmed)
	pred.steppedAt = at
}

// rollBackAndResimulate predicts again from the confirmed world, and smooths out the visible correction.
func (p *Peer) rollBackAndResimulate(to fixed.Ticks) {
	pred := &p.prediction
	pred.world, pred.previous, pred.mispredicted = pred.previous, pred.world, false
	pred.world.CopyFrom(p.log.world)
	for pred.world.Tick < to {
		p.predictOneTick()
	}
	pred.smoothCorrections()
}

// smoothCorrections smooths each hero's jump from its position in the previous world.
func (pred *prediction) smoothCorrections() {
	for id := range (pred.world.PlayingSeats() & pred.previous.PlayingSeats()).All() {
		pred.smoother.AddCorrection(id, pred.previous.Heroes[id].Pos, pred.world.Heroes[id].Pos)
	}
}

func (p *Peer) predictOneTick() {
	pred, confirmed := &p.prediction, p.log.world
	tick := pred.world.Tick + 1
	frame := pred.frameAt(tick)
	latest := &p.log.entryAt(confirmed.Tick).Inputs
	frame.Inputs, frame.Commands = *latest, frame.Commands[:0]
	if view.NeedsLagCompensation(pred.world) {
		frame.Inputs = [data.MaxSeats]world.Input{}
		view.RemoveProjectiles(pred.world, p.nonLocalSeats())
	}
	if pending := nextPlayerCommand(p.pendingCommands, pred.world, p.self); pending != nil {
		frame.Commands = append(frame.Commands, *pending)
	}
	standIns := pred.world.StandInSeats(frame.Commands)
	for _, seat := range p.status.SeatedPlayers() {
		if frame.Inputs[seat] = pred.inputsAt(tick)[seat]; standIns.Has(seat) { // the host's bot is predicted like a teammate
			frame.Inputs[seat] = latest[seat]
		}
	}
	game.Step(pred.world, frame)
	p.status.Steps++
	p.eventDedup.AddPredicted(pred.world)
}

// showConfirmed displays the confirmed world, with no prediction.
func (pred *prediction) showConfirmed(confirmed *world.World, at time.Duration) {
	pred.world, pred.previous, pred.mispredicted = pred.previous, pred.world, false
	pred.world.CopyFrom(confirmed)
	pred.lagComp, pred.previousLagComp = view.LagCompensator{}, view.LagCompensator{}
	if pred.previous.Tick >= confirmed.Tick { // the displayed tick has gone back, as on a new host
		pred.smoothCorrections()
		pred.previous.CopyFrom(confirmed)
	}
	pred.smoother.Tick()
	pred.steppedAt = at
}

// displayedWorld returns the predicted world with remote players where the screen shows them. Don't modify or keep it.
func (p *Peer) displayedWorld() *world.World {
	pred := &p.prediction
	if pred.lagComp.Lag == 0 {
		return pred.world
	}
	pred.compensated.CopyFrom(pred.world)
	pred.lagComp.RewindRemotePlayers(&pred.compensated, p.log.world, p.nonLocalSeats())
	return &pred.compensated
}

func (p *Peer) fillPredictedView(now time.Duration, v *view.View) {
	pred := &p.prediction
	v.World.CopyFrom(pred.world)
	v.Previous.CopyFrom(pred.previous)
	v.Blend = fixed.Num(min(max(now-pred.steppedAt, 0), tickDuration) * time.Duration(fixed.One) / tickDuration)
	v.SmoothingOffsets = pred.smoother.Offsets(v.Blend)
	if others := p.nonLocalSeats(); pred.lagComp.Lag > 0 {
		pred.lagComp.RewindRemotePlayers(v.World, v.Confirmed, others)
		pred.previousLagComp.RewindRemotePlayers(v.Previous, v.Confirmed, others)
		for id := range others.All() {
			v.SmoothingOffsets[id] = fixed.Vec{}
		}
	}
}
