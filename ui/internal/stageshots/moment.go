package main

import (
	"errors"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// moment is a picture to take from a short practice run.
type moment struct {
	name            string
	stage           data.MapID
	start, duration fixed.Ticks
	// editRules and arrange may be nil. Arrange runs before each tick. The run is played twice, so it must keep no state.
	editRules func(*data.Rules)
	arrange   func(*bot.Simulation)
	// score rates a tick. The first with the highest score is taken, unless that is 0 or less.
	score func(*world.World) int32
}

var errNeverCame = errors.New("the moment never came; try another seed")

func (m *moment) begin(seed uint64, players int) (sim *bot.Simulation, err error) {
	rules := data.BuiltIn()
	if m.editRules != nil {
		if rules, err = data.Load(nil); err != nil {
			return nil, err
		}
		m.editRules(rules)
	}
	settings := world.DefaultSettings(rules, 0)
	settings.Map, settings.Seed, settings.StartAt, settings.Invulnerable = m.stage, seed, m.start, true
	party := make([]bot.Player, max(players, 0))
	for seat := range party {
		party[seat].Class = data.ClassID((int(m.stage) + seat) % len(rules.Classes))
	}
	return bot.NewSimulation(rules, settings, party...)
}

func (m *moment) step(sim *bot.Simulation) {
	if m.arrange != nil {
		m.arrange(sim)
	}
	sim.Step()
}

// findBestTick passes over ticks in which cards would cover the scene.
func (m *moment) findBestTick(seed uint64, players int) (best fixed.Ticks, err error) {
	sim, err := m.begin(seed, players)
	if err != nil {
		return 0, err
	}
	var highest int32
	for tick := fixed.Ticks(1); tick <= m.duration && sim.World.InRun(); tick++ {
		m.step(sim)
		if score := m.score(sim.World); score > highest && !sim.World.Heroes[0].Offer.IsOpen() {
			best, highest = tick, score
		}
	}
	if best == 0 {
		return 0, errNeverCame
	}
	return best, nil
}
