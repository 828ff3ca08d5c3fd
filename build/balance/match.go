package main

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// matchResult is what the rows need to know of a match that goes by scores or waves.
type matchResult struct {
	world.Run
	payout int32
	kills  map[data.AimedWeaponID]int32
}

func (c matchResult) duration() fixed.Ticks { return c.TimeSinceWarmUp() }

func (c matchResult) won() bool { return c.Outcome == world.Victory }

func (c matchResult) reachedScoreLimit() bool { return slices.Max(c.Scores[:]) >= c.ScoreLimit }

// playMatches plays a game type with a mixed party that has no upgrades.
func (sim *simulator) playMatches(mode data.ModeID, mapID data.MapID, size, count int) []matchResult {
	defer sim.progress.Printf("%d × %s on %s", size, sim.rules.Modes[mode].Name, sim.rules.Maps[mapID].Name)
	return runSeedsInParallel(count, func(seed int) matchResult {
		settings := world.DefaultSettings(sim.rules, mode)
		settings.Seed, settings.Map = uint64(seed), mapID
		return playMatch(sim.newMatch(mixedParty(size, 0), seed, settings))
	})
}

func playMatch(match *bot.Simulation) matchResult {
	w, kills := match.World, map[data.AimedWeaponID]int32{}
	for w.InRun() {
		match.Step()
		for i := range w.Events {
			if e := &w.Events[i]; e.Kind == world.HeroKilled {
				kills[e.AimedWeapon]++
			}
		}
	}
	return matchResult{w.Run, w.Payout(&w.Heroes[0]), kills}
}
