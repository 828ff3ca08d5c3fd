package session

import (
	"altair/data"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// runAhead steers each tick that has come due, and predicts up to it if there is time.
func (g *guest) runAhead() {
	f, confirmed := &g.forecast, g.record.world.Tick
	g.pace.wait = timeOf(g.congestion.spacing)
	if g.overload.shedding {
		g.pace.wait += longWake
	}
	target := min(max(g.pace.tick(g.now), confirmed), confirmed+furthestInput)
	if target < f.steered-1 { // the clock has jumped back
		f.steered, g.taken = target-1, min(g.taken, target-1)
	}
	f.steered = max(f.steered, confirmed)
	due := target - f.steered
	for i := range due {
		waiting, inputs := len(g.orders), *f.inputsAt(f.steered)
		if i == 0 || !g.overload.shedding { // a bot's thinking costs about as much as a tick
			inputs = g.steer()
		}
		g.cadence.hasNews = g.cadence.hasNews || inputs != *f.inputsAt(f.steered) || len(g.orders) > waiting
		f.steered++
		*f.inputsAt(f.steered) = inputs
	}
	switch behind := len(g.backlog) > 0; {
	case g.overload.shedding, behind && f.world.Tick < confirmed:
		g.predict(confirmed, g.now)
	case due > 0 && !behind:
		if g.hearing() {
			g.pace.weigh(target, confirmed, due)
		}
		g.predict(target-g.pace.delay, g.pace.localTime(target))
	}
}

// steer asks each player for the next tick's input, and tells the rules how late a shooter sees the others.
func (p *Peer) steer() (inputs [data.MaxSeats]world.Input) {
	seen := p.sight()
	for player, seat := range p.status.Seated() {
		input := p.config.Steer(player, seat, seen)
		input.Behind = 0
		if input.Buttons&world.Shooting != 0 {
			input.Behind = uint8(p.forecast.hindsight.Behind)
		}
		inputs[seat] = input
	}
	return inputs
}

// sendInputs repeats every order that the host has not acknowledged, and the inputs that can still be in time.
func (g *guest) sendInputs() {
	g.cadence.sent(g.now)
	m := wire.Inputs{SentAt: g.now, Quality: g.gauge.Quality, Spacing: g.congestion.spacing, Loaded: len(g.parcel)}
	if !g.loading {
		m.Term, m.Confirmed = g.term.ID(), g.record.world.Tick
		m.Orders = wire.FitOrders(g.orders)
		m.Stretch.First = max(g.taken, m.Confirmed, g.forecast.steered-mostRepeated-g.congestion.spacing) + 1
		for tick := m.Stretch.First; tick <= min(g.forecast.steered, m.Confirmed+furthestInput) && g.pace.known; tick++ {
			m.Stretch.Entries = append(m.Stretch.Entries, wire.Entry{Frame: world.Frame{Inputs: *g.forecast.inputsAt(tick)}})
		}
	}
	g.send(g.host, link.Fast, &m)
}
