package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

var (
	soloParty         = party{size: 1}
	upgradedSoloParty = party{size: 1, upgradedSeats: 1}
)

func checkStandingStill(sim *simulator) []finding {
	times := mapSlice(sim.playEveryClass(party{size: 1, standsStill: true}), runResult.survivalTime)
	return []finding{{
		"Standing still, no upgrades", "dead before 6:00 in every run",
		fmt.Sprintf("median %v, longest %v of %d runs", median(times), slices.Max(times), len(times)),
		slices.Max(times) < 6*fixed.Minute,
	}}
}

func checkNoUpgrades(sim *simulator) []finding {
	runs := sim.playEveryClass(soloParty)
	survival, clears := medianSurvival(runs), len(filter(runs, runResult.cleared))
	return []finding{{
		"Bot, no upgrades", "median survival 7:00 to 14:00; under 15% clear",
		fmt.Sprintf("%v; %d of %d clear (%d%%)", survival, clears, len(runs), 100*clears/len(runs)),
		inRange(survival, 7*fixed.Minute, 14*fixed.Minute) && 100*clears < 15*len(runs),
	}}
}

func checkAllUpgrades(sim *simulator) []finding {
	runs := sim.playEveryClass(upgradedSoloParty)
	clears := len(filter(runs, runResult.cleared))
	victories := len(filter(runs, func(r runResult) bool { return r.Outcome == world.Victory }))
	return []finding{{
		"Bot, every upgrade", "40 to 80% clear; some, not all, beat Terminus",
		fmt.Sprintf("%d of %d clear (%d%%); %d of those beat Terminus", clears, len(runs), 100*clears/len(runs), victories),
		inRange(100*clears, 40*len(runs), 80*len(runs)) && inRange(victories, 1, clears-1),
	}}
}

func checkClassBalance(sim *simulator) []finding {
	medians := sim.medianSurvivalByClass(soloParty)
	measured, passed := sim.compareClasses(medians, mean(medians))
	return []finding{{"Each class", "median survival within 30% of the mean of all eight", "mean " + measured, passed}}
}

func (sim *simulator) medianSurvivalByClass(p party) (medians []fixed.Ticks) {
	for class := range sim.rules.Classes {
		p.class = data.ClassID(class)
		medians = append(medians, medianSurvival(sim.playRuns(p)))
	}
	return medians
}

func (sim *simulator) compareClasses(medians []fixed.Ticks, base fixed.Ticks) (measured string, passed bool) {
	var parts []string
	var widest float64
	for class, survival := range medians {
		gap := percentOver(survival, base)
		widest = max(widest, math.Abs(gap))
		parts = append(parts, fmt.Sprintf("%s %v (%+.0f%%)", sim.rules.Classes[class].Name, survival, gap))
	}
	return fmt.Sprintf("%v; %s", base, strings.Join(parts, ", ")), widest <= 30
}

func checkPacing(sim *simulator) []finding {
	runs := slices.Concat(sim.playEveryClass(soloParty), sim.playEveryClass(upgradedSoloParty))
	firsts := mapSlice(sim.playEveryClass(soloParty), func(r runResult) fixed.Ticks { return r.firstLevelUp })
	clears := filter(runs, runResult.cleared)
	level := median(mapSlice(clears, func(r runResult) int32 { return r.level }))
	kills := median(mapSlice(clears, func(r runResult) int32 { return r.kills }))
	evolved := len(filter(clears, func(r runResult) bool { return inRange(r.firstEvolution, 1, 13*fixed.Minute) }))
	return []finding{
		{
			"Pace: first level-up", "within 0:30", fmt.Sprintf("median %v, latest %v", median(firsts), slices.Max(firsts)),
			slices.Max(firsts) <= 30*fixed.Second,
		},
		{
			"Pace: at 20:00", "level 30 to 45; 5,000 kills or more", fmt.Sprintf("median level %d; median %d kills", level, kills),
			inRange(level, 30, 45) && kills >= 5000,
		},
		{"Pace: evolution", "by 13:00 in most clears", fmt.Sprintf("%d of %d clears", evolved, len(clears)), 2*evolved > len(clears)},
	}
}
