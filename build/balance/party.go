package main

import (
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
)

const (
	fullParty                   = 4
	shortestFight, longestFight = 30 * fixed.Second, 90 * fixed.Second
)

func parties(l *lab) (findings []finding) {
	solo := l.everyClass(alone)
	for size := 2; size <= fullParty; size++ {
		runs := l.runs(mixed(size, 0))
		survival, level := medianSurvival(runs), halfwayLevel(runs)
		findings = append(findings, finding{
			fmt.Sprint("Party of ", size), "median survival no shorter than solo; level at 10:00 within 3 of solo",
			fmt.Sprintf("%v against %v; level %d against %d", survival, medianSurvival(solo), level, halfwayLevel(solo)),
			survival >= medianSurvival(solo) && between(level-halfwayLevel(solo), -3, 3),
		})
	}
	return findings
}

// bossFights pools the runs without upgrades and with, since few of the former meet the last two.
func bossFights(l *lab) []finding {
	findings := []finding{l.fightsOf("solo", slices.Concat(l.everyClass(alone), l.everyClass(aloneUpgraded)))}
	for size := 2; size <= fullParty; size++ {
		runs := slices.Concat(l.runs(mixed(size, 0)), l.runs(mixed(size, size)))
		findings = append(findings, l.fightsOf(fmt.Sprint("party of ", size), runs))
	}
	return findings
}

func (l *lab) fightsOf(who string, runs []run) finding {
	var parts []string
	holds := true
	for id := range l.rules.Enemies {
		if boss := &l.rules.Enemies[id]; boss.IsBoss() {
			times := fightTimes(runs, data.EnemyID(id))
			holds = holds && between(median(times), shortestFight, longestFight)
			parts = append(parts, fmt.Sprintf("%s %d s (%d fights)", boss.Name, median(times)/fixed.Second, len(times)))
		}
	}
	return finding{"Boss fights, " + who, "median 30 to 90 s each", strings.Join(parts, "; "), holds}
}

func newcomer(l *lab) []finding {
	const veterans = fullParty - 1
	with, without := l.runs(mixed(fullParty, veterans)), l.runs(mixed(veterans, veterans))
	alive := len(where(with, func(r run) bool { return r.lasted[veterans] >= halfway }))
	lasted, lastedWithout := median(each(with, run.firstThreeLasted)), median(each(without, run.firstThreeLasted))
	return []finding{{
		"A newcomer beside three with every upgrade", "alive at 10:00 in most runs; the three last no shorter than without them",
		fmt.Sprintf("alive in %d of %d; the three last %v against %v", alive, len(with), lasted, lastedWithout),
		2*alive > len(with) && lasted >= lastedWithout,
	}}
}

func fourOfAClass(l *lab) []finding {
	measured, holds := l.compareClasses(l.classMedians(party{size: fullParty}), medianSurvival(l.runs(mixed(fullParty, 0))))
	return []finding{{"Four of any one class", "median survival within 30% of a mixed party's", "mixed " + measured, holds}}
}

func gathersNothing(l *lab) []finding {
	lags := each(l.runs(party{size: fullParty, mixed: true, ascetic: true}), func(r run) fixed.Num { return r.lag })
	return []finding{{
		"A player who gathers nothing", "within 4 levels of the party's average",
		fmt.Sprintf("widest gap in a run: median %.1f, worst %.1f", median(lags).Float(), slices.Max(lags).Float()),
		slices.Max(lags) <= 4*fixed.One,
	}}
}
