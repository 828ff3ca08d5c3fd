package main

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
)

const (
	shortestMatch, longestMatch = 5 * fixed.Minute, 10 * fixed.Minute
	// Eight find each other sooner than four, under one score limit.
	shortestCrowdedMatch = 4 * fixed.Minute
)

func gameTypes(l *lab) (findings []finding) {
	for id := range data.ModeID(len(l.rules.Modes)) {
		switch mode := &l.rules.Modes[id]; {
		case mode.HasWaves():
			findings = append(findings, l.waveFindings(id)...)
		case mode.Versus():
			findings = append(findings, l.versusFindings(id)...)
		}
	}
	return findings
}

func (l *lab) waveFindings(id data.ModeID) (findings []finding) {
	mode := &l.rules.Modes[id]
	survival := l.runs(mixed(1, 0))
	survivalPay := perMinute(each(survival, func(r run) int32 { return r.pay }), each(survival, run.survival))
	for size := 1; size <= int(mode.MaxPlayers); size++ {
		matches := l.contests(id, mode.Map.ID, size, l.seeds)
		wins, lengths := len(where(matches, contest.won)), each(matches, contest.length)
		waves := each(matches, func(c contest) int32 { return c.Wave.Number })
		pay := perMinute(each(matches, func(c contest) int32 { return c.pay }), lengths)
		findings = append(findings, finding{
			fmt.Sprintf("%s, party of %d", mode.Name, size),
			fmt.Sprintf("median 5:00 to 10:00; some wins, not all; at most Survival's %d coins a minute", survivalPay),
			fmt.Sprintf("%v; %d of %d won; earliest end in wave %d; %d coins a minute", median(lengths), wins, len(matches), slices.Min(waves), pay),
			between(median(lengths), shortestMatch, longestMatch) && between(wins, 1, len(matches)-1) && pay <= survivalPay,
		})
	}
	return findings
}

func perMinute(coins []int32, lengths []fixed.Ticks) int32 {
	return mean(coins) * int32(fixed.Minute) / int32(max(mean(lengths), 1))
}

func (l *lab) versusFindings(id data.ModeID) []finding {
	mode := &l.rules.Modes[id]
	few, many := l.contests(id, mode.Map.ID, fullParty, l.seeds), l.contests(id, mode.Map.ID, int(mode.MaxPlayers), l.seeds)
	all := slices.Concat(few, many)
	fewLast, manyLast := median(each(few, contest.length)), median(each(many, contest.length))
	reached := len(where(all, contest.reachedLimit))
	findings := []finding{{
		mode.Name, "median 5:00 to 10:00 with 4, and from 4:00 with 8; most reach the score limit",
		fmt.Sprintf("%v with 4, %v with %d; %d of %d reach it", fewLast, manyLast, mode.MaxPlayers, reached, len(all)),
		between(fewLast, shortestMatch, longestMatch) && between(manyLast, shortestCrowdedMatch, longestMatch) && 2*reached > len(all),
	}}
	if mode.Loadout.Pickups {
		findings = append(findings, l.killShares(mode, all))
	}
	return findings
}

// killShares leaves the plain shot out of the verdict, since everyone always has it.
func (l *lab) killShares(mode *data.Mode, matches []contest) finding {
	kills, total := make([]int32, len(l.rules.Arms)), int32(0)
	for _, c := range matches {
		for arm, count := range c.kills {
			kills[arm], total = kills[arm]+count, total+count
		}
	}
	var parts []string
	holds := true
	for arm, count := range kills {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%s %d%%", l.rules.Arms[arm].Name, 100*count/total))
			holds = holds && (data.ArmID(arm) == mode.Loadout.Arms[data.ShootSlot].ID || 4*count <= total)
		}
	}
	return finding{mode.Name + ": weapons", "no pickup makes over 25% of the kills", strings.Join(parts, ", "), holds}
}

// sides plays four matches a seed, since a share of wins needs many.
func sides(l *lab) (findings []finding) {
	id, err := l.rules.FindMode("team-slayer")
	if err != nil {
		log.Fatal(err)
	}
	for land := range data.MapID(len(l.rules.Maps)) {
		if l.rules.Maps[land].Floor == nil {
			continue
		}
		matches := l.contests(id, land, data.MaxSeats, 4*l.seeds)
		red := len(where(matches, func(c contest) bool { return c.Scores[0] > c.Scores[1] }))
		blue := len(where(matches, func(c contest) bool { return c.Scores[1] > c.Scores[0] }))
		findings = append(findings, finding{
			"Sides on " + l.rules.Maps[land].Name, "neither wins over 70%",
			fmt.Sprintf("Red %d, Blue %d, of %d", red, blue, len(matches)), 10*max(red, blue) <= 7*len(matches),
		})
	}
	return findings
}
