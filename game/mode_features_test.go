package game_test

import (
	"fmt"
	"slices"
	"testing"

	"altair/data"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

// Random edits seldom get past the check with several structural keys changed, so this tries them all.
func TestEveryMixOfFeaturesIsRefusedOrPlaysToItsEnd(t *testing.T) {
	const common = `
max_players = 4
time_limit = 6
warm_up = 1
respawn = { when = "waves", delay = 1 }
loadout.arms = ["dash", "shot"]
[waves]
rest = 1
sight = 200
crystal_hp = 50
list = [{ enemies = ["bat", "cultist"], count = 2, hp = 0.1 }]`
	var accepted int
	for _, base := range []string{
		"teams = 1\nspawning = 'none'\nmap = 'yard'",
		"teams = 1\nspawning = 'director'\nmap = 'moor'",
		"teams = 1\nspawning = 'patrols'\nmap = 'yard'",
		"teams = 1\nspawning = 'siege'\nmap = 'yard'",
		"teams = 2\nmin_players = 2\nmap = 'yard'",
	} {
		for _, ai := range []string{"chase", "patrol", "siege"} {
			for _, goal := range []string{"survive", "waves", "score"} {
				text := fmt.Sprintf("%s\nenemy_ai = %q\ngoal = %q%s", base, ai, goal, common)
				if rules, err := data.Load(append(slices.Clone(yard[:2]), edit("modes/mixed.toml", text))); err == nil {
					accepted++
					playEveryMapAndSwitch(t, rules, must(rules.FindMode("mixed")))
				}
			}
		}
	}
	// With one team: 2 with no spawns, 1 with the director and 5 with each wave spawner. With two teams: 2.
	expect(t, "accepted mixes", accepted, 15)
}

func playEveryMapAndSwitch(t *testing.T, rules *data.Rules, id data.ModeID) {
	mode, settings := &rules.Modes[id], world.DefaultSettings(rules, id)
	for _, mapKey := range []string{"moor", "yard"} {
		settings.Map = must(rules.FindMap(mapKey))
		if settings.Check(rules) != nil {
			continue
		}
		for switches := range 8 { // the check allows any of these
			mode.SplitScreen, mode.ProtectsDisconnected, mode.UnlocksClasses = switches&1 != 0, switches&2 != 0, switches&4 != 0
			t.Run(fmt.Sprintf("%s, %d teams, spawner %d, %+v", mapKey, mode.Teams, mode.Spawning, mode.Features), func(t *testing.T) {
				playWithLosses(t, must(bot.NewSimulation(rules, settings, make([]bot.Player, 4)...)))
			})
		}
	}
}

// playWithLosses plays a short run to its end, with a couch, a death, a disconnection and a rejoin.
func playWithLosses(t *testing.T, m *bot.Simulation) {
	w := m.World
	w.Seats[1].Machine = w.Seats[0].Machine
	playCheckingOverflow(t, m, 2*second)
	w.Heroes[0].HP = 0
	leaver := w.Seats[3]
	game.Step(w, &world.Frame{Commands: []world.Command{
		{Kind: world.SetSilent, Seat: 2, Value: 1}, {Kind: world.Leave, Seat: 3, Value: uint8(world.TimedOut)},
	}})
	playCheckingOverflow(t, m, second)
	game.Step(w, &world.Frame{Commands: []world.Command{
		{Kind: world.SetSilent, Seat: 2}, {Kind: world.Join, Player: leaver.Player, Machine: leaver.Machine},
	}})
	playCheckingOverflow(t, m, 5*second)
	expect(t, "the run is still on", w.InRun(), false)
}
