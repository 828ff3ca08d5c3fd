package main

import (
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

const (
	minMatchDuration, maxMatchDuration = 5 * fixed.Minute, 10 * fixed.Minute
	// Eight players reach the same score limit sooner than four.
	minCrowdedMatchDuration = 4 * fixed.Minute
)

func checkGameTypes(sim *simulator) (findings []finding) {
	for id := range data.ModeID(len(sim.rules.Modes)) {
		switch sim.rules.Modes[id].Goal {
		case data.ClearWaves:
			findings = append(findings, sim.checkWaveMode(id)...)
		case data.Outscore:
			findings = append(findings, sim.checkVersusMode(id)...)
		}
	}
	return findings
}

func (sim *simulator) checkWaveMode(id data.ModeID) (findings []finding) {
	mode := &sim.rules.Modes[id]
	survivalPay := coinsPerMinute(sim.playRuns(mixedParty(1, 0)), runResult.survivalTime)
	for _, size := range append([]int{1}, sim.partySizes...) {
		if size > int(mode.MaxPlayers) {
			continue
		}
		matches := sim.playMatches(id, mode.Map.ID, size, sim.seeds)
		wins, lengths := countIf(matches, runResult.won), mapSlice(matches, runResult.duration)
		waves := mapSlice(matches, func(m runResult) int32 { return m.Wave.Number })
		pay := coinsPerMinute(matches, runResult.duration)
		findings = append(findings, finding{
			fmt.Sprintf("%s, party of %d", mode.Name, size),
			fmt.Sprintf("median 5:00 to 10:00; some wins, not all; at most Survival's %d coins a minute", survivalPay),
			fmt.Sprintf("%v; %d of %d won; earliest end in wave %d; %d coins a minute",
				median(lengths), wins, len(matches), slices.Min(waves), pay),
			inRange(median(lengths), minMatchDuration, maxMatchDuration) && inRange(wins, 1, len(matches)-1) && pay <= survivalPay,
		})
	}
	return findings
}

func coinsPerMinute(runs []runResult, duration func(runResult) fixed.Ticks) int32 {
	return meanPayout(runs) * int32(fixed.Minute) / int32(max(mean(mapSlice(runs, duration)), 1))
}

func (sim *simulator) checkVersusMode(id data.ModeID) []finding {
	mode := &sim.rules.Modes[id]
	few, many := sim.playMatches(id, mode.Map.ID, usualPartySize, sim.seeds), sim.playMatches(id, mode.Map.ID, int(mode.MaxPlayers), sim.seeds)
	all := slices.Concat(few, many)
	fewDuration, manyDuration := median(mapSlice(few, runResult.duration)), median(mapSlice(many, runResult.duration))
	reached := countIf(all, runResult.reachedScoreLimit)
	findings := []finding{{
		mode.Name, "median 5:00 to 10:00 with 4, and from 4:00 with 8; most reach the score limit",
		fmt.Sprintf("%v with 4, %v with %d; %d of %d reach it", fewDuration, manyDuration, mode.MaxPlayers, reached, len(all)),
		inRange(fewDuration, minMatchDuration, maxMatchDuration) &&
			inRange(manyDuration, minCrowdedMatchDuration, maxMatchDuration) && 2*reached > len(all),
	}}
	if mode.Loadout.Pickups {
		findings = append(findings, sim.checkKillShares(mode, all))
	}
	return findings
}

// checkKillShares exempts the default weapon from the target, because everyone always has it.
func (sim *simulator) checkKillShares(mode *data.Mode, matches []runResult) finding {
	kills, total := make([]int32, len(sim.rules.AimedWeapons)), int32(0)
	for _, m := range matches {
		for weapon, count := range m.playerKills {
			kills[weapon], total = kills[weapon]+count, total+count
		}
	}
	var parts []string
	passed := true
	for weapon, count := range kills {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%s %d%%", sim.rules.AimedWeapons[weapon].Name, 100*count/total))
			passed = passed && (data.AimedWeaponID(weapon) == mode.Loadout.AimedWeapons[data.ShootSlot].ID || 4*count <= total)
		}
	}
	return finding{mode.Name + ": weapons", "no pickup makes over 25% of the kills", strings.Join(parts, ", "), passed}
}

// checkTeamBalance plays four matches per seed, because a win rate needs a large sample.
func checkTeamBalance(sim *simulator) (findings []finding) {
	id := must(sim.rules.FindMode("team-slayer"))
	for mapID := range data.MapID(len(sim.rules.Maps)) {
		if sim.rules.Maps[mapID].TileMap == nil {
			continue
		}
		matches := sim.playMatches(id, mapID, data.MaxSeats, 4*sim.seeds)
		red := countIf(matches, func(m runResult) bool { return m.Scores[0] > m.Scores[1] })
		blue := countIf(matches, func(m runResult) bool { return m.Scores[1] > m.Scores[0] })
		findings = append(findings, finding{
			"Sides on " + sim.rules.Maps[mapID].Name, "neither wins over 70%",
			fmt.Sprintf("Red %d, Blue %d, of %d", red, blue, len(matches)), 10*max(red, blue) <= 7*len(matches),
		})
	}
	return findings
}

// playMatches plays a game type with a mixed party that has no upgrades.
func (sim *simulator) playMatches(mode data.ModeID, mapID data.MapID, size, count int) []runResult {
	defer sim.progress.Printf("%d × %s on %s", size, sim.rules.Modes[mode].Name, sim.rules.Maps[mapID].Name)
	p := mixedParty(size, 0)
	return runSeedsInParallel(count, func(seed int) runResult {
		settings := world.DefaultSettings(sim.rules, mode)
		settings.Seed, settings.Map = uint64(seed), mapID
		return playRun(sim.newMatch(p, seed, settings), p)
	})
}
