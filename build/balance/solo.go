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
	alone         = party{size: 1}
	aloneUpgraded = party{size: 1, upgraded: 1}
)

func standingStill(l *lab) []finding {
	times := each(l.everyClass(party{size: 1, still: true}), run.survival)
	return []finding{{
		"Standing still, no upgrades", "dead before 6:00 in every run",
		fmt.Sprintf("median %v, longest %v of %d runs", median(times), slices.Max(times), len(times)),
		slices.Max(times) < 6*fixed.Minute,
	}}
}

func withNoUpgrades(l *lab) []finding {
	runs := l.everyClass(alone)
	survival, clears := medianSurvival(runs), len(where(runs, run.cleared))
	return []finding{{
		"Bot, no upgrades", "median survival 7:00 to 14:00; under 15% clear",
		fmt.Sprintf("%v; %d of %d clear (%d%%)", survival, clears, len(runs), 100*clears/len(runs)),
		between(survival, 7*fixed.Minute, 14*fixed.Minute) && 100*clears < 15*len(runs),
	}}
}

func withEveryUpgrade(l *lab) []finding {
	runs := l.everyClass(aloneUpgraded)
	clears := len(where(runs, run.cleared))
	victories := len(where(runs, func(r run) bool { return r.Outcome == world.Victory }))
	return []finding{{
		"Bot, every upgrade", "40 to 80% clear; some, not all, beat Terminus",
		fmt.Sprintf("%d of %d clear (%d%%); %d of those beat Terminus", clears, len(runs), 100*clears/len(runs), victories),
		between(100*clears, 40*len(runs), 80*len(runs)) && between(victories, 1, clears-1),
	}}
}

func eachClass(l *lab) []finding {
	medians := l.classMedians(alone)
	measured, holds := l.compareClasses(medians, mean(medians))
	return []finding{{"Each class", "median survival within 30% of the mean of all eight", "mean " + measured, holds}}
}

func (l *lab) classMedians(p party) (medians []fixed.Ticks) {
	for class := range l.rules.Classes {
		p.class = data.ClassID(class)
		medians = append(medians, medianSurvival(l.runs(p)))
	}
	return medians
}

func (l *lab) compareClasses(medians []fixed.Ticks, base fixed.Ticks) (measured string, holds bool) {
	var parts []string
	var widest float64
	for class, survival := range medians {
		gap := percentOver(survival, base)
		widest = max(widest, math.Abs(gap))
		parts = append(parts, fmt.Sprintf("%s %v (%+.0f%%)", l.rules.Classes[class].Name, survival, gap))
	}
	return fmt.Sprintf("%v; %s", base, strings.Join(parts, ", ")), widest <= 30
}

func pace(l *lab) []finding {
	runs := slices.Concat(l.everyClass(alone), l.everyClass(aloneUpgraded))
	firsts := each(l.everyClass(alone), func(r run) fixed.Ticks { return r.firstLevelUp })
	clears := where(runs, run.cleared)
	level := median(each(clears, func(r run) int32 { return r.level }))
	kills := median(each(clears, func(r run) int32 { return r.kills }))
	evolved := len(where(clears, func(r run) bool { return between(r.firstEvolution, 1, 13*fixed.Minute) }))
	return []finding{
		{
			"Pace: first level-up", "within 0:30", fmt.Sprintf("median %v, latest %v", median(firsts), slices.Max(firsts)),
			slices.Max(firsts) <= 30*fixed.Second,
		},
		{
			"Pace: at 20:00", "level 30 to 45; 5,000 kills or more", fmt.Sprintf("median level %d; median %d kills", level, kills),
			between(level, 30, 45) && kills >= 5000,
		},
		{"Pace: evolution", "by 13:00 in most clears", fmt.Sprintf("%d of %d clears", evolved, len(clears)), 2*evolved > len(clears)},
	}
}
