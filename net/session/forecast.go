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
	// deepestGuess is where prediction stops and waits for a host that has gone quiet.
	deepestGuess = 32
	// furthestInput is how far a guest's inputs may run ahead of the confirmed world.
	furthestInput = 120
)

// forecast is the predicted world: the confirmed one, plus this machine's inputs since, plus each
// teammate's last input held. On the host it is the confirmed world again. Where players shoot each
// other, nothing is guessed of the others, who are shown by hindsight.
type forecast struct {
	world, previous *world.World
	steppedAt       time.Duration // when world became the one to show
	easing          view.Easing

	hindsight, previousHindsight view.Hindsight
	seen                         world.World // scratch, for those who steer by hindsight

	inputs  [2 * furthestInput][data.MaxSeats]world.Input // this machine's, by tick
	steered fixed.Ticks                                   // the latest of them
	guesses [2 * deepestGuess]world.Frame                 // what world was stepped with, by tick
	wrong   bool
}

func (f *forecast) reset(w *world.World) {
	*f = forecast{world: w.Clone(), previous: w.Clone(), steered: w.Tick}
}

func (f *forecast) inputsAt(tick fixed.Ticks) *[data.MaxSeats]world.Input {
	return &f.inputs[int(tick)%len(f.inputs)]
}

func (f *forecast) guessAt(tick fixed.Ticks) *world.Frame {
	return &f.guesses[int(tick)%len(f.guesses)]
}

// judge compares a confirmed frame with the guess that was made for it.
func (f *forecast) judge(tick fixed.Ticks, frame *world.Frame) {
	f.wrong = f.wrong || tick > f.world.Tick || !frame.Equal(f.guessAt(tick)) || view.NeedsHindsight(f.world)
}

// predict brings the predicted world to a tick. It replays only after a wrong guess, and only
// along with a new tick, so that what is on screen never changes between two.
func (p *Peer) predict(to fixed.Ticks, at time.Duration) {
	f, confirmed := &p.forecast, p.record.world
	to = min(max(to, confirmed.Tick), confirmed.Tick+deepestGuess)
	switch {
	case to == f.world.Tick:
		return
	case to == confirmed.Tick:
		f.mirror(confirmed, at)
		return
	case f.wrong || to < f.world.Tick:
		p.replay(min(f.world.Tick, to-1))
	}
	for f.world.Tick < to-1 {
		p.guess()
	}
	f.previous.CopyFrom(f.world)
	p.guess()
	f.easing.Tick()
	f.previousHindsight = f.hindsight
	f.hindsight.Tick(f.world, confirmed)
	f.steppedAt = at
}

// replay predicts again from the confirmed world, and eases out the difference.
func (p *Peer) replay(to fixed.Ticks) {
	f := &p.forecast
	f.world, f.previous, f.wrong = f.previous, f.world, false
	f.world.CopyFrom(p.record.world)
	for f.world.Tick < to {
		p.guess()
	}
	f.correct()
}

// correct eases each hero from where it was in the previous world.
func (f *forecast) correct() {
	for id := range (f.world.Playing() & f.previous.Playing()).All() {
		f.easing.Correct(id, f.previous.Heroes[id].Pos, f.world.Heroes[id].Pos)
	}
}

// guess steps the predicted world by one tick.
func (p *Peer) guess() {
	f, confirmed := &p.forecast, p.record.world
	tick := f.world.Tick + 1
	frame := f.guessAt(tick)
	frame.Inputs, frame.Commands = p.record.entry(confirmed.Tick).Inputs, frame.Commands[:0]
	if view.NeedsHindsight(f.world) {
		frame.Inputs = [data.MaxSeats]world.Input{}
		view.ForgetBolts(f.world, p.remoteSeats())
	}
	for _, seat := range p.status.Seated() {
		frame.Inputs[seat] = f.inputsAt(tick)[seat]
	}
	if order := nextOrder(p.orders, f.world, p.self); order != nil {
		frame.Commands = append(frame.Commands, *order)
	}
	game.Step(f.world, frame)
	p.status.Steps++
	p.reel.Predicted(f.world)
}

// mirror shows the confirmed world itself.
func (f *forecast) mirror(confirmed *world.World, at time.Duration) {
	f.world, f.previous, f.wrong = f.previous, f.world, false
	f.world.CopyFrom(confirmed)
	f.hindsight, f.previousHindsight = view.Hindsight{}, view.Hindsight{}
	if f.previous.Tick >= confirmed.Tick { // time has stepped back, for a new host
		f.correct()
		f.previous.CopyFrom(confirmed)
	}
	f.easing.Tick()
	f.steppedAt = at
}

// sight is the predicted world as the screen shows it. It is lent, not given.
func (p *Peer) sight() *world.World {
	f := &p.forecast
	if f.hindsight.Behind == 0 {
		return f.world
	}
	f.seen.CopyFrom(f.world)
	f.hindsight.Recall(&f.seen, p.record.world, p.remoteSeats())
	return &f.seen
}

func (p *Peer) show(now time.Duration, v *view.View) {
	f := &p.forecast
	v.World.CopyFrom(f.world)
	v.Previous.CopyFrom(f.previous)
	v.Blend = fixed.Num(min(max(now-f.steppedAt, 0), tickTime) * time.Duration(fixed.One) / tickTime)
	v.Ease = f.easing.At(v.Blend)
	if others := p.remoteSeats(); f.hindsight.Behind > 0 {
		f.hindsight.Recall(v.World, v.Confirmed, others)
		f.previousHindsight.Recall(v.Previous, v.Confirmed, others)
		for id := range others.All() {
			v.Ease[id] = fixed.Vec{}
		}
	}
}
