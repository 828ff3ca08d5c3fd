package main

import (
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
)

const (
	fullPartySize                      = 4
	minFightDuration, maxFightDuration = 30 * fixed.Second, 90 * fixed.Second
)

func checkPartySizes(sim *simulator) (findings []finding) {
	solo := sim.playEveryClass(soloParty)
	for size := 2; size <= fullPartySize; size++ {
		runs := sim.playRuns(mixedParty(size, 0))
		survival, level := medianSurvival(runs), medianHalfwayLevel(runs)
		findings = append(findings, finding{
			fmt.Sprint("Party of ", size), "median survival no shorter than solo; level at 10:00 within 3 of solo",
			fmt.Sprintf("%v against %v; level %d against %d", survival, medianSurvival(solo), level, medianHalfwayLevel(solo)),
			survival >= medianSurvival(solo) && inRange(level-medianHalfwayLevel(solo), -3, 3),
		})
	}
	return findings
}

// checkBossFights pools runs with and without upgrades, because few runs without them reach the last two bosses.
func checkBossFights(sim *simulator) []finding {
	findings := []finding{sim.checkBossFightTimes("solo", slices.Concat(sim.playEveryClass(soloParty), sim.playEveryClass(upgradedSoloParty)))}
	for size := 2; size <= fullPartySize; size++ {
		runs := slices.Concat(sim.playRuns(mixedParty(size, 0)), sim.playRuns(mixedParty(size, size)))
		findings = append(findings, sim.checkBossFightTimes(fmt.Sprint("party of ", size), runs))
	}
	return findings
}

func (sim *simulator) checkBossFightTimes(who string, runs []runResult) finding {
	var parts []string
	passed := true
	for id := range sim.rules.Enemies {
		if boss := &sim.rules.Enemies[id]; boss.IsBoss() {
			times := bossFightDurations(runs, data.EnemyID(id))
			passed = passed && inRange(median(times), minFightDuration, maxFightDuration)
			parts = append(parts, fmt.Sprintf("%s %d s (%d fights)", boss.Name, median(times)/fixed.Second, len(times)))
		}
	}
	return finding{"Boss fights, " + who, "median 30 to 90 s each", strings.Join(parts, "; "), passed}
}

func checkNewcomer(sim *simulator) []finding {
	const veterans = fullPartySize - 1
	with, without := sim.playRuns(mixedParty(fullPartySize, veterans)), sim.playRuns(mixedParty(veterans, veterans))
	alive := len(filter(with, func(r runResult) bool { return r.survivalBySeat[veterans] >= halfway }))
	lasted, lastedWithout := median(mapSlice(with, runResult.firstThreeSurvivalTime)), median(mapSlice(without, runResult.firstThreeSurvivalTime))
	return []finding{{
		"A newcomer beside three with every upgrade", "alive at 10:00 in most runs; the three last no shorter than without them",
		fmt.Sprintf("alive in %d of %d; the three last %v against %v", alive, len(with), lasted, lastedWithout),
		2*alive > len(with) && lasted >= lastedWithout,
	}}
}

func checkSingleClassParties(sim *simulator) []finding {
	measured, passed := sim.compareClasses(sim.medianSurvivalByClass(party{size: fullPartySize}), medianSurvival(sim.playRuns(mixedParty(fullPartySize, 0))))
	return []finding{{"Four of any one class", "median survival within 30% of a mixed party's", "mixed " + measured, passed}}
}

func checkPlayerWithoutGems(sim *simulator) []finding {
	lags := mapSlice(sim.playRuns(party{size: fullPartySize, mixedClasses: true, lastSeatSkipsGems: true}), func(r runResult) fixed.Num { return r.maxLevelGap })
	return []finding{{
		"A player who gathers nothing", "within 4 levels of the party's average",
		fmt.Sprintf("widest gap in a run: median %.1f, worst %.1f", median(lags).Float(), slices.Max(lags).Float()),
		slices.Max(lags) <= 4*fixed.One,
	}}
}
