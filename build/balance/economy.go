package main

import (
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
)

const (
	openingRuns                   = 3
	shortestCareer, longestCareer = 40, 80
)

func openings(l *lab) []finding {
	careers := l.careers(l.seeds, openingRuns, false)
	pay := each(careers, func(c *career) int32 { return c.pay[0] })
	upgraded := len(where(careers, func(c *career) bool { return c.firstUpgrade == 1 }))
	classes := each(careers, func(c *career) int { return c.firstClass })
	return []finding{
		{
			"A first upgrade", "after one run",
			fmt.Sprintf("in %d of %d careers; a first run pays %d to %d, median %d", upgraded, len(careers), slices.Min(pay), slices.Max(pay), median(pay)),
			upgraded == len(careers),
		},
		{"A first new class", "within three runs", "after run " + runCounts(classes), slices.Min(classes) > 0},
	}
}

func onTheFirstTier(l *lab) []finding { return []finding{l.wholeShop("on the first tier", false)} }

func climbingTheTiers(l *lab) []finding { return []finding{l.wholeShop("climbing the tiers", true)} }

func (l *lab) wholeShop(how string, climbs bool) finding {
	careers := l.careers(l.careerCount, 2*longestCareer, climbs)
	lengths := each(careers, func(c *career) int { return c.wholeShop })
	clears := each(careers, func(c *career) int { return c.firstClear })
	pay := mean(slices.Concat(each(careers, func(c *career) []int32 { return c.pay })...))
	return finding{
		"The whole shop, " + how, "40 to 80 runs",
		fmt.Sprintf("%s runs; %d coins a run; first clear in run %s", runCounts(lengths), pay, runCounts(clears)),
		slices.Min(lengths) >= shortestCareer && slices.Max(lengths) <= longestCareer,
	}
}

func runCounts(counts []int) string {
	return strings.Join(each(counts, func(count int) string {
		if count == 0 {
			return "never"
		}
		return fmt.Sprint(count)
	}), ", ")
}

// tiers compares means, since a median stops at the time limit.
func tiers(l *lab) (findings []finding) {
	easierLasted, easierPay := fixed.Ticks(0), int32(0)
	for tier := range data.TierID(len(l.rules.Tiers)) {
		p := mixed(1, 1)
		p.tier = tier
		runs := l.runs(p)
		lasted, pay := mean(each(runs, run.survival)), mean(each(runs, func(r run) int32 { return r.pay }))
		findings = append(findings, finding{
			"Tier: " + l.rules.Tiers[tier].Name, "shorter survival and more coins than the tier before",
			fmt.Sprintf("mean survival %v; %d of %d clear; %d coins a run", lasted, len(where(runs, run.cleared)), len(runs), pay),
			tier == 0 || lasted < easierLasted && pay > easierPay,
		})
		easierLasted, easierPay = lasted, pay
	}
	return findings
}
