package main

import (
	"fmt"
	"slices"

	"altair/data/fixed"
)

// never stands for the time of something that did not happen. It is later than any run's end, even when averaged with 0 in a median.
const never = 10_000 * fixed.Minute

func formatTime(at fixed.Ticks) string {
	if at >= never/2 {
		return "never"
	}
	return at.String()
}

func firstOrNever(times []fixed.Ticks) fixed.Ticks {
	if len(times) == 0 {
		return never
	}
	return times[0]
}

func (r runResult) firstLevelUp() fixed.Ticks { return firstOrNever(r.milestones[0].LevelUps) }

func (r runResult) firstEvolution() fixed.Ticks { return firstOrNever(r.milestones[0].Evolutions) }

// longestLevelWait counts the wait for the first level, and the one that the run's end cut short. It leaves out overtime.
func (r runResult) longestLevelWait() (longest fixed.Ticks) {
	var previous fixed.Ticks
	for _, at := range r.milestones[0].LevelUps {
		at = min(at, r.survivalTime())
		longest, previous = max(longest, at-previous), at
	}
	return max(longest, r.survivalTime()-previous)
}

func checkPacing(sim *simulator) []finding {
	runs := sim.playEveryClass(soloParty)
	firsts, waits := mapSlice(runs, runResult.firstLevelUp), mapSlice(runs, runResult.longestLevelWait)
	const firstLevelBy = 20 * fixed.Second
	prompt := countIf(firsts, func(at fixed.Ticks) bool { return at <= firstLevelBy })
	return []finding{
		{
			"Pace: first level-up", "within 0:20",
			fmt.Sprintf("in %d of %d runs; median %s, latest %s", prompt, len(runs), formatTime(median(firsts)), formatTime(slices.Max(firsts))),
			prompt == len(runs),
		},
		{
			"Pace: longest wait for a level", "at most 0:50 in a median run",
			fmt.Sprintf("median %v; from %v to %v", median(waits), slices.Min(waits), slices.Max(waits)), median(waits) <= 50*fixed.Second,
		},
	}
}

func checkFirstEvolution(sim *simulator) []finding {
	return judgeFirstEvolution(sim.playEveryClass(soloParty))
}

func judgeFirstEvolution(runs []runResult) []finding {
	const deadline = 12 * fixed.Minute
	firsts := mapSlice(runs, runResult.firstEvolution)
	happened := filter(firsts, func(at fixed.Ticks) bool { return at != never })
	long := filter(runs, func(r runResult) bool { return r.survivalTime() >= deadline })
	inTime := countIf(long, func(r runResult) bool { return r.firstEvolution() <= deadline })
	return []finding{
		{
			"First evolution: time", "median by 9:00",
			fmt.Sprintf("median %s; %v in the %d of %d runs that have one", formatTime(median(firsts)), median(happened), len(happened), len(runs)),
			median(firsts) <= 9*fixed.Minute,
		},
		{
			"First evolution: share", "80% of the runs that reach 12:00 have one by then",
			fmt.Sprintf("%d of %d (%d%%)", inTime, len(long), 100*inTime/max(len(long), 1)), len(long) > 0 && 100*inTime >= 80*len(long),
		},
	}
}

func checkClears(sim *simulator) []finding {
	clears := filter(slices.Concat(sim.playEveryClass(soloParty), sim.playEveryClass(upgradedSoloParty)), runResult.cleared)
	level := median(mapSlice(clears, func(r runResult) int32 { return r.level }))
	kills := median(mapSlice(clears, func(r runResult) int32 { return r.kills }))
	choices := countIf(clears, func(r runResult) bool { return r.lastHandChoices > 1 })
	return []finding{{
		"Pace: the last level-up before 20:00", "offers a real choice, not only coins",
		fmt.Sprintf("in %d of %d clears; median level %d, with %d kills", choices, len(clears), level, kills), choices == len(clears) && choices > 0,
	}}
}

// checkThingsToDo counts what appears in the runs that last to the time limit.
func checkThingsToDo(sim *simulator) []finding {
	const subject, target = "Something to do", "10 or more events and 12 or more elites in a full run"
	runs := filter(sim.playEveryClass(upgradedSoloParty), runResult.cleared)
	if len(runs) == 0 {
		return []finding{{subject, target, "no full run", false}}
	}
	events := slices.Min(mapSlice(runs, func(r runResult) uint32 { return r.StageEvents.Count }))
	elites := slices.Min(mapSlice(runs, func(r runResult) int32 { return r.Elites.Appeared }))
	return []finding{{subject, target, fmt.Sprintf("at least %d events and %d elites in %d runs", events, elites, len(runs)), events >= 10 && elites >= 12}}
}
