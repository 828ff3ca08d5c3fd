package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

// newBotMatch seats bots for a game type, with no warm-up, a low score limit and only its first waves.
func newBotMatch(mode, land string, players int, edits ...data.File) *bot.Simulation {
	rules := rulesWith(edits)
	id := must(rules.FindMode(mode))
	waves := &rules.Modes[id].Waves
	waves.List = waves.List[:min(len(waves.List), 2)]
	settings := world.DefaultSettings(rules, id)
	settings.Seed, settings.Map, settings.WarmUp, settings.ScoreLimit = 1, must(rules.FindMap(land)), 0, min(settings.ScoreLimit, 4)
	return must(bot.NewSimulation(rules, settings, make([]bot.Player, players)...))
}

func TestBotsFinishEachGameTypeOnEachMapAndKeepMoving(t *testing.T) {
	rules := data.BuiltIn()
	for _, mode := range rules.Modes {
		for _, land := range rules.Maps {
			if mode.KeepsScore() && land.Supports(&mode) {
				t.Run(mode.Key+" on "+land.Key, func(t *testing.T) {
					t.Parallel()
					playToTheEnd(t, newBotMatch(mode.Key, land.Key, 4))
				})
			}
		}
	}
}

func playToTheEnd(t *testing.T, m *bot.Simulation) {
	t.Helper()
	w := m.World
	var last world.Frame
	var places [data.MaxSeats]fixed.Vec
	var arrived [data.MaxSeats]fixed.Ticks
	var changes, inputs int
	for w.InRun() {
		frame := m.NextFrame()
		game.Step(w, frame)
		for id := range w.PlayingSeats().All() {
			if h := &w.Heroes[id]; !h.Alive() || !h.Pos.IsWithin(places[id], tilemap.TileSize/2) {
				places[id], arrived[id] = h.Pos, w.Run.Clock
			} else if w.Run.Clock-arrived[id] > 8*second {
				t.Fatalf("seat %d has been at %v since %v", id, h.Pos, arrived[id])
			}
			if inputs++; frame.Inputs[id] != last.Inputs[id] {
				changes++
			}
		}
		last.Inputs = frame.Inputs
	}
	expectBetween(t, "changes of input in 600 ticks", 600*changes/inputs, 10, 100)
	expectBetween(t, "the match's length", w.Run.Clock, second, 4*minute)
	expect(t, "it was won", w.Run.Winners != 0, true)
}

// firingRange is an open map with one wall below its centre.
var firingRange = edit("maps.toml", `[range]
name = "Range"
description = "For tests."
grid = [
  "1234.........5678",
  ".................",
  ".................",
  ".................",
  ".................",
  ".......###.......",
  ".................",
]`)

// newBotFiringRange is a bot at the middle of firingRange, and others that stand still at the positions given.
func newBotFiringRange(mode string, others ...fixed.Vec) *bot.Simulation {
	m := newBotMatch(mode, "range", 1+len(others), firingRange)
	for id, place := range append([]fixed.Vec{{}}, others...) {
		h := &m.World.Heroes[id]
		h.Pos, h.ImmuneTimer, m.Bots[id].Still = place, 0, id > 0
	}
	return m
}

// firstButtons returns the buttons that the first bot presses in its first decision.
func firstButtons(m *bot.Simulation) world.Buttons {
	for range second {
		if buttons := m.NextFrame().Inputs[0].Buttons; buttons != 0 {
			return buttons
		}
	}
	return 0
}

func TestBotFiresOnlyWhenItShould(t *testing.T) {
	dark := newBotFiringRange("slayer", at(300, 0))
	dark.World.Run.Modifiers.Darkness = true
	for name, c := range map[string]struct {
		match *bot.Simulation
		fires bool
	}{
		"at an opponent in the open":   {newBotFiringRange("slayer", at(300, 0)), true},
		"at an opponent in the dark":   {dark, false},
		"at an opponent behind a wall": {newBotFiringRange("slayer", at(0, 144)), false},
		"a rocket from afar":           {newBotFiringRange("rockets", at(300, 0)), true},
		"a rocket at its own feet":     {newBotFiringRange("rockets", at(60, 0)), false},
		"past a friend to one side":    {newBotFiringRange("team-slayer", at(300, 0), at(150, -130)), true},
		"through a friend":             {newBotFiringRange("team-slayer", at(300, 0), at(150, 0)), false},
	} {
		expect(t, "it fires "+name, firstButtons(c.match)&world.Shooting != 0, c.fires)
	}
}

func TestBotHealsAndFleesWhenNearlyDead(t *testing.T) {
	m := newBotFiringRange("slayer", at(200, 0))
	h := &m.World.Heroes[0]
	h.HP, h.Shield = 10*one, 0
	for range second / 2 {
		m.Step()
	}
	expect(t, "it has healed", h.HP > 10*one, true)
	expect(t, "it has dashed away", h.Cooldowns[data.DashSlot] > 0 && h.Pos.X < -100*one, true)
}

func TestBotFetchesAWeaponAndOrbs(t *testing.T) {
	m := newBotMatch("arena", "cloister", 1)
	m.World.Run.WarmUpTimer = minute
	for range 15 * second {
		m.Step()
	}
	h := &m.World.Heroes[0]
	expect(t, "it holds a weapon", h.Ammo > 0, true)
	expectBetween(t, "orbs", h.RunStats.Orbs, 2, 20)
}
