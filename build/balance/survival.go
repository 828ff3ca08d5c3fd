package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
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

func checkBlindCircle(sim *simulator) []finding {
	runs := sim.playEveryClass(party{size: 1, upgradedSeats: 1, skill: bot.Circle})
	times, clears := mapSlice(runs, runResult.survivalTime), countIf(runs, runResult.cleared)
	return []finding{{
		"Walking blindly in a circle, every upgrade", "never clears",
		fmt.Sprintf("%d of %d clear; median %v, longest %v", clears, len(runs), median(times), slices.Max(times)), clears == 0,
	}}
}

// checkNovice plays the classes that a new player has. Every run is a first run, with no upgrades.
func checkNovice(sim *simulator) (findings []finding) {
	price := int32(math.MaxInt32)
	for _, upgrade := range sim.rules.Upgrades {
		price = min(price, upgrade.Costs[0])
	}
	for id, class := range sim.rules.Classes {
		if class.Unlock.IsFree() {
			runs := sim.playRuns(party{size: 1, class: data.ClassID(id), skill: bot.Novice})
			findings = append(findings, judgeNovice(class.Name, runs, price)...)
		}
	}
	return findings
}

func judgeNovice(class string, runs []runResult, upgradePrice int32) []finding {
	times := mapSlice(runs, runResult.survivalTime)
	long := filter(runs, func(r runResult) bool { return r.survivalTime() > fixed.Minute })
	pay := mapSlice(long, func(r runResult) int32 { return r.payout })
	buyers := countIf(pay, func(coins int32) bool { return coins >= upgradePrice })
	return []finding{
		{
			"Novice " + class + ": survival", "median 5:00 to 10:00",
			fmt.Sprintf("%v; from %v to %v in %d runs", median(times), slices.Min(times), slices.Max(times), len(runs)),
			inRange(median(times), 5*fixed.Minute, 10*fixed.Minute),
		},
		{
			"Novice " + class + ": first upgrade", "any run of over a minute buys one",
			fmt.Sprintf("%d of %d such runs pay the %d coins; median %d", buyers, len(long), upgradePrice, median(pay)),
			len(long) > 0 && buyers == len(long),
		},
	}
}

func checkNoUpgrades(sim *simulator) []finding {
	runs := sim.playEveryClass(soloParty)
	survival, clears := medianSurvival(runs), countIf(runs, runResult.cleared)
	return []finding{{
		"Expert, no upgrades", "median survival 9:00 to 16:00; under 20% clear",
		fmt.Sprintf("%v; %d of %d clear (%d%%)", survival, clears, len(runs), 100*clears/len(runs)),
		inRange(survival, 9*fixed.Minute, 16*fixed.Minute) && 100*clears < 20*len(runs),
	}}
}

func checkAllUpgrades(sim *simulator) []finding {
	runs := sim.playEveryClass(upgradedSoloParty)
	clears := countIf(runs, runResult.cleared)
	victories := countIf(runs, runResult.won)
	return []finding{{
		"Expert, every upgrade", "50 to 85% clear; some, not all, beat the last boss",
		fmt.Sprintf("%d of %d clear (%d%%); %d of those beat the last boss", clears, len(runs), 100*clears/len(runs), victories),
		inRange(100*clears, 50*len(runs), 85*len(runs)) && inRange(victories, 1, clears-1),
	}}
}

func checkClassBalance(sim *simulator) []finding {
	medians := sim.medianSurvivalByClass(soloParty)
	measured, passed := sim.compareClasses(medians, mean(medians))
	return []finding{{"Each class", "median survival within 25% of the mean", "mean " + measured, passed}}
}

func checkClassWeapons(sim *simulator) []finding {
	var parts []string
	passed := true
	for id, class := range sim.rules.Classes {
		runs := sim.playRuns(party{size: 1, class: data.ClassID(id)})
		high := countIf(runs, func(r runResult) bool { return r.classWeaponRank <= 3 })
		parts, passed = append(parts, fmt.Sprint(class.Name, " ", high)), passed && 2*high > len(runs)
	}
	return []finding{{
		"A class's own weapon", "among its hero's top three for damage in most runs",
		fmt.Sprintf("of %d runs each: %s", sim.seeds, strings.Join(parts, ", ")), passed,
	}}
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
		gap := percentAbove(survival, base)
		widest = max(widest, math.Abs(gap))
		parts = append(parts, fmt.Sprintf("%s %v (%+.0f%%)", sim.rules.Classes[class].Name, survival, gap))
	}
	return fmt.Sprintf("%v; %s", base, strings.Join(parts, ", ")), widest <= 25
}

const (
	usualPartySize                     = 4
	minFightDuration, maxFightDuration = 30 * fixed.Second, 90 * fixed.Second
)

func checkPartySizes(sim *simulator) (findings []finding) {
	solo := sim.playEveryClass(soloParty)
	for _, size := range sim.partySizes {
		runs := sim.playRuns(mixedParty(size, 0))
		survival, level := medianSurvival(runs), medianHalfwayLevel(runs)
		findings = append(findings, finding{
			fmt.Sprint("Party of ", size), "median survival at least 95% of solo; level at 10:00 within 4 of solo",
			fmt.Sprintf("%v against %v; level %d against %d", survival, medianSurvival(solo), level, medianHalfwayLevel(solo)),
			100*survival >= 95*medianSurvival(solo) && inRange(level-medianHalfwayLevel(solo), -4, 4),
		})
	}
	return findings
}

func checkBossFights(sim *simulator) []finding {
	findings := []finding{
		sim.checkBossFightTimes("solo, no upgrades", sim.playEveryClass(soloParty)),
		sim.checkBossFightTimes("solo, every upgrade", sim.playEveryClass(upgradedSoloParty)),
	}
	for _, size := range sim.partySizes {
		findings = append(findings,
			sim.checkBossFightTimes(fmt.Sprintf("party of %d, no upgrades", size), sim.playRuns(mixedParty(size, 0))),
			sim.checkBossFightTimes(fmt.Sprintf("party of %d, every upgrade", size), sim.playRuns(mixedParty(size, size))))
	}
	return findings
}

func (sim *simulator) checkBossFightTimes(who string, runs []runResult) finding {
	var parts []string
	passed := true
	for _, scheduled := range sim.rules.Maps[sim.stage].BossSchedule() {
		for _, id := range scheduled.Candidates {
			name, times := sim.rules.Enemies[id].Name, bossFightDurations(runs, id)
			if len(times) == 0 {
				parts = append(parts, name+" not reached")
				continue
			}
			passed = passed && inRange(median(times), minFightDuration, maxFightDuration)
			parts = append(parts, fmt.Sprintf("%s %d s (%d)", name, median(times)/fixed.Second, len(times)))
		}
	}
	return finding{"Boss fights, " + who, "median 30 to 90 s each", strings.Join(parts, "; "), passed}
}

func checkNewPlayerWithVeterans(sim *simulator) []finding {
	const veterans = usualPartySize - 1
	with, without := sim.playRuns(mixedParty(usualPartySize, veterans)), sim.playRuns(mixedParty(veterans, veterans))
	alive := countIf(with, func(r runResult) bool { return r.survivalBySeat[veterans] >= halfway })
	lasted, lastedWithout := median(mapSlice(with, runResult.firstThreeSurvivalTime)), median(mapSlice(without, runResult.firstThreeSurvivalTime))
	return []finding{{
		"A newcomer beside three with every upgrade", "alive at 10:00 in most runs; the three last no shorter than without them",
		fmt.Sprintf("alive in %d of %d; the three last %v against %v", alive, len(with), lasted, lastedWithout),
		2*alive > len(with) && lasted >= lastedWithout,
	}}
}

func checkSingleClassParties(sim *simulator) []finding {
	medians := sim.medianSurvivalByClass(party{size: usualPartySize})
	measured, passed := sim.compareClasses(medians, mean(medians))
	return []finding{{"Four of any one class", "median survival within 25% of the mean", "mean " + measured, passed}}
}

func checkPlayerWithoutGems(sim *simulator) []finding {
	runs := sim.playRuns(party{size: usualPartySize, mixedClasses: true, lastSeatSkipsGems: true})
	gaps := mapSlice(runs, func(r runResult) fixed.Num { return r.maxLevelGap })
	return []finding{{
		"A player who gathers nothing", "within 4 levels of the party's average",
		fmt.Sprintf("widest gap in a run: median %.1f, worst %.1f", median(gaps).Float(), slices.Max(gaps).Float()),
		slices.Max(gaps) <= 4*fixed.One,
	}}
}
