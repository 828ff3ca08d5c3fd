package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// relicTime is about when a first relic comes.
const relicTime = 5*fixed.Minute + 45*fixed.Second

// relicTrial is one build, played on from relicTime with no relic and with each that it could be offered.
type relicTrial struct {
	without fixed.Ticks
	with    map[data.PerkID]fixed.Ticks
}

// checkRelics tries the relics that need a teammate in pairs, where both heroes get one, and the others alone.
func checkRelics(sim *simulator) []finding {
	type score struct {
		name     string
		change   float64 // of mean survival, in percent
		bestRank int     // among the relics, in the build that suited it most; 0 if it was never offered
	}
	var scores []score
	for size := 1; size <= 2; size++ {
		relics := sim.relicsFor(size > 1)
		trials := runSeedsInParallel(sim.seeds, func(seed int) relicTrial { return sim.playRelicTrial(mixedParty(size, 0), seed, relics) })
		for _, relic := range relics {
			offered := filter(trials, func(t relicTrial) bool { return t.with[relic] > 0 })
			if len(offered) == 0 {
				scores = append(scores, score{name: sim.rules.Perks[relic].Name + " (never offered)"})
				continue
			}
			with := mean(mapSlice(offered, func(t relicTrial) fixed.Ticks { return t.with[relic] }))
			without := mean(mapSlice(offered, func(t relicTrial) fixed.Ticks { return t.without }))
			bestRank := slices.Min(mapSlice(offered, func(t relicTrial) int { return t.rank(relic) }))
			scores = append(scores, score{sim.rules.Perks[relic].Name, percentAbove(with, without), bestRank})
			sim.progress.Printf("%s: %v against %v in %d builds", sim.rules.Perks[relic].Name, with, without, len(offered))
		}
	}
	slices.SortStableFunc(scores, func(a, b score) int { return cmp.Compare(b.change, a.change) })
	changes := mapSlice(scores, func(s score) string { return fmt.Sprintf("%s %+.0f%%", s.name, s.change) })
	outliers := countIf(scores, func(s score) bool { return math.Abs(s.change) > 25 })
	best := countIf(scores, func(s score) bool { return s.bestRank == 1 })
	nearBest := countIf(scores, func(s score) bool { return inRange(s.bestRank, 1, 3) })
	return []finding{
		{"Relics: survival", "none changes the mean by more than a quarter", strings.Join(changes, ", "), outliers == 0},
		{
			"Relics: best pick", "each is the best for some build",
			fmt.Sprintf("%d of %d in %d lone builds and as many pairs; %d reach the top three", best, len(scores), sim.seeds, nearBest),
			best == len(scores),
		},
	}
}

// rank is 1 if no other relic let the build last longer.
func (t relicTrial) rank(relic data.PerkID) int {
	return 1 + countIf(slices.Collect(maps.Values(t.with)), func(survival fixed.Ticks) bool { return survival > t.with[relic] })
}

func (sim *simulator) relicsFor(needTeammate bool) (relics []data.PerkID) {
	for id, perk := range sim.rules.Perks {
		if perk.Kind == data.Relic && perk.Needs.Teammate == needTeammate {
			relics = append(relics, data.PerkID(id))
		}
	}
	return relics
}

// playRelicTrial has no relics in it if the party falls before relicTime.
func (sim *simulator) playRelicTrial(p party, seed int, relics []data.PerkID) relicTrial {
	start := sim.newMatch(p, seed, sim.settingsForSeed(seed))
	playWithoutNewRelics(start, relicTime)
	trial := relicTrial{with: map[data.PerkID]fixed.Ticks{}}
	if !start.World.InRun() {
		return trial
	}
	trial.without = playWithoutNewRelics(start.Fork(), start.World.Run.TimeLimit)
	for _, relic := range relics {
		fork, isOffered := start.Fork(), false
		for id := range world.SeatID(p.size) {
			isOffered = fork.GiveRelic(id, relic) || isOffered
		}
		if isOffered {
			trial.with[relic] = playWithoutNewRelics(fork, fork.World.Run.TimeLimit)
		}
	}
	return trial
}

// playWithoutNewRelics takes the relics out of bosses' chests. It returns the clock at the end.
func playWithoutNewRelics(match *bot.Simulation, until fixed.Ticks) fixed.Ticks {
	w := match.World
	for w.InRun() && w.Run.Clock < until {
		match.Step()
		for id := range w.Heroes {
			w.Heroes[id].Offer.PendingRelics = 0
		}
	}
	return w.Run.Clock
}
