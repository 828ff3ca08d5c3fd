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

// botContest seats bots for a game type, with no warm-up, a low score limit and only its first waves.
func botContest(mode, land string, players int, edits ...data.File) *bot.Match {
	rules := rulesWith(edits)
	id := must(rules.FindMode(mode))
	waves := &rules.Modes[id].Waves
	waves.List = waves.List[:min(len(waves.List), 2)]
	settings := world.DefaultSettings(rules, id)
	settings.Seed, settings.Map, settings.WarmUp, settings.ScoreLimit = 1, must(rules.FindMap(land)), 0, min(settings.ScoreLimit, 4)
	return must(bot.NewMatch(rules, settings, make([]bot.Entrant, players)...))
}

func TestBotsFinishEachGameTypeOnEachMapAndKeepMoving(t *testing.T) {
	rules := data.BuiltIn()
	for _, mode := range rules.Modes {
		for _, land := range rules.Maps {
			if mode.IsContest() && land.Suits(&mode) {
				t.Run(mode.Key+" on "+land.Key, func(t *testing.T) {
					t.Parallel()
					playToTheEnd(t, botContest(mode.Key, land.Key, 4))
				})
			}
		}
	}
}

func playToTheEnd(t *testing.T, m *bot.Match) {
	t.Helper()
	w := m.World
	var last world.Frame
	var places [data.MaxSeats]fixed.Vec
	var arrived [data.MaxSeats]fixed.Ticks
	var changes, inputs int
	for w.InRun() {
		frame := m.Decide()
		game.Step(w, frame)
		for id := range w.Playing().All() {
			if h := &w.Heroes[id]; !h.Alive() || !h.Pos.Near(places[id], tilemap.Tile/2) {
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

// firingRange is open, but for a wall below its middle.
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

// botRange is a bot at the middle of firingRange, and others that stand still at the places given.
func botRange(mode string, others ...fixed.Vec) *bot.Match {
	m := botContest(mode, "range", 1+len(others), firingRange)
	for id, place := range append([]fixed.Vec{{}}, others...) {
		h := &m.World.Heroes[id]
		h.Pos, h.ImmuneFor, m.Bots[id].Still = place, 0, id > 0
	}
	return m
}

// firstPresses is the buttons that the first bot's first decision holds down.
func firstPresses(m *bot.Match) world.Buttons {
	for range second {
		if buttons := m.Decide().Inputs[0].Buttons; buttons != 0 {
			return buttons
		}
	}
	return 0
}

func TestBotFiresOnlyWhenItShould(t *testing.T) {
	dark := botRange("slayer", at(300, 0))
	dark.World.Run.Modifiers.Darkness = true
	for name, c := range map[string]struct {
		match *bot.Match
		fires bool
	}{
		"at a foe in the open":      {botRange("slayer", at(300, 0)), true},
		"at a foe in the dark":      {dark, false},
		"at a foe behind a wall":    {botRange("slayer", at(0, 144)), false},
		"a rocket from afar":        {botRange("rockets", at(300, 0)), true},
		"a rocket at its own feet":  {botRange("rockets", at(60, 0)), false},
		"past a friend to one side": {botRange("team-slayer", at(300, 0), at(150, -130)), true},
		"through a friend":          {botRange("team-slayer", at(300, 0), at(150, 0)), false},
	} {
		expect(t, "it fires "+name, firstPresses(c.match)&world.Shooting != 0, c.fires)
	}
}

func TestBotHealsAndFleesWhenNearlyDead(t *testing.T) {
	m := botRange("slayer", at(200, 0))
	h := &m.World.Heroes[0]
	h.HP, h.Shield = 10*one, 0
	for range second / 2 {
		m.Step()
	}
	expect(t, "it has healed", h.HP > 10*one, true)
	expect(t, "it has dashed away", h.Cooldowns[data.DashSlot] > 0 && h.Pos.X < -100*one, true)
}

func TestBotFetchesAWeaponAndOrbs(t *testing.T) {
	m := botContest("arena", "cloister", 1)
	m.World.Run.WarmUpLeft = minute
	for range 15 * second {
		m.Step()
	}
	h := &m.World.Heroes[0]
	expect(t, "it holds a weapon", h.Ammo > 0, true)
	expectBetween(t, "orbs", h.Tally.Orbs, 2, 20)
}
