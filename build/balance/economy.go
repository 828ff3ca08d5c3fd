package main

import (
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
)

const (
	openingRuns                  = 3
	minCareerRuns, maxCareerRuns = 40, 80
)

func checkFirstRuns(sim *simulator) []finding {
	careers := sim.playCareers(sim.seeds, openingRuns, false)
	pay := mapSlice(careers, func(c *career) int32 { return c.payouts[0] })
	upgraded := len(filter(careers, func(c *career) bool { return c.firstUpgradeRun == 1 }))
	classes := mapSlice(careers, func(c *career) int { return c.firstClassRun })
	return []finding{
		{
			"A first upgrade", "after one run",
			fmt.Sprintf("in %d of %d careers; a first run pays %d to %d, median %d", upgraded, len(careers), slices.Min(pay), slices.Max(pay), median(pay)),
			upgraded == len(careers),
		},
		{"A first new class", "within three runs", "after run " + formatRunCounts(classes), slices.Min(classes) > 0},
	}
}

func checkFirstTierCareers(sim *simulator) []finding {
	return []finding{sim.checkShopCompletion("on the first tier", false)}
}

func checkClimbingCareers(sim *simulator) []finding {
	return []finding{sim.checkShopCompletion("climbing the tiers", true)}
}

func (sim *simulator) checkShopCompletion(how string, climbs bool) finding {
	careers := sim.playCareers(sim.careerCount, 2*maxCareerRuns, climbs)
	lengths := mapSlice(careers, func(c *career) int { return c.shopCompleteRun })
	clears := mapSlice(careers, func(c *career) int { return c.firstClearRun })
	pay := mean(slices.Concat(mapSlice(careers, func(c *career) []int32 { return c.payouts })...))
	return finding{
		"The whole shop, " + how, "40 to 80 runs",
		fmt.Sprintf("%s runs; %d coins a run; first clear in run %s", formatRunCounts(lengths), pay, formatRunCounts(clears)),
		slices.Min(lengths) >= minCareerRuns && slices.Max(lengths) <= maxCareerRuns,
	}
}

func formatRunCounts(counts []int) string {
	return strings.Join(mapSlice(counts, func(count int) string {
		if count == 0 {
			return "never"
		}
		return fmt.Sprint(count)
	}), ", ")
}

// checkTiers compares means, because the median is capped by the time limit.
func checkTiers(sim *simulator) (findings []finding) {
	easierLasted, easierPay := fixed.Ticks(0), int32(0)
	for tier := range data.TierID(len(sim.rules.Tiers)) {
		p := mixedParty(1, 1)
		p.tier = tier
		runs := sim.playRuns(p)
		lasted, pay := mean(mapSlice(runs, runResult.survivalTime)), mean(mapSlice(runs, func(r runResult) int32 { return r.payout }))
		findings = append(findings, finding{
			"Tier: " + sim.rules.Tiers[tier].Name, "shorter survival and more coins than the tier before",
			fmt.Sprintf("mean survival %v; %d of %d clear; %d coins a run", lasted, len(filter(runs, runResult.cleared)), len(runs), pay),
			tier == 0 || lasted < easierLasted && pay > easierPay,
		})
		easierLasted, easierPay = lasted, pay
	}
	return findings
}
