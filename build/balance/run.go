package main

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

const halfway = 10 * fixed.Minute

// runResult is what the rows need to know about one run.
type runResult struct {
	world.Run
	level, kills    int32 // the first seat's, at the time limit
	payout          int32 // the first seat's, without a first clear's bonus
	classWeaponRank int   // of the first seat's first weapon among its sources of damage, from 1
	lastHandChoices int   // the cards other than coins in the first seat's last level-up before the time limit
	milestones      bot.Milestones
	halfwayLevels   []int32 // of those who were not dead by then
	survivalBySeat  [data.MaxSeats]fixed.Ticks
	playerKills     map[data.AimedWeaponID]int32
	maxLevelGap     fixed.Num // the most levels that the last seat was behind the party's average
}

func (r runResult) survivalTime() fixed.Ticks { return min(r.Clock, r.TimeLimit) }

func (r runResult) cleared() bool { return r.ClearEarned }

func (r runResult) duration() fixed.Ticks { return r.TimeSinceWarmUp() }

func (r runResult) won() bool { return r.Outcome == world.Victory }

func (r runResult) reachedScoreLimit() bool { return slices.Max(r.Scores[:]) >= r.ScoreLimit }

func playRun(match *bot.Simulation, p party) runResult {
	w, last := match.World, world.SeatID(p.size-1)
	r := runResult{playerKills: map[data.AimedWeaponID]int32{}}
	for w.InRun() {
		if p.lastSeatSkipsGems {
			denyGems(w, last)
		}
		match.Step()
		r.milestones.Record(w)
		r.countPlayerKills(w)
		if offer := &w.Heroes[0].Offer; offer.IsOpen() && offer.Hand == world.LevelUpHand && w.Run.Clock <= w.Run.TimeLimit {
			r.lastHandChoices = countIf(offer.DealtCards(), func(card world.Card) bool { return card.Kind != world.CoinCard })
		}
		if w.Run.Clock.IsMultipleOf(fixed.Second) && w.Run.Clock <= w.Run.TimeLimit {
			r.sampleHeroes(w, last)
		}
	}
	r.Run = w.Run
	hero := w.Heroes[0]
	for slot := range world.SlotCount {
		if *hero.DamageBy(slot) >= *hero.DamageBy(0) {
			r.classWeaponRank++
		}
	}
	hero.Earnings.FirstClear = 0
	r.payout = w.Payout(&hero)
	return r
}

// denyGems hides gems from a seat. It also zeroes the pickup range, or a gem could be collected on the tick that it
// drops.
func denyGems(w *world.World, id world.SeatID) {
	w.Heroes[id].Stats.PickupRange, w.Heroes[id].BaseStats.PickupRange = 0, 0
	for i := range w.Pickups {
		if p := &w.Pickups[i]; p.Kind == data.Gem || p.Kind == data.Magnet {
			p.VisibleTo &^= id.AsSet()
		}
	}
}

func (r *runResult) countPlayerKills(w *world.World) {
	for i := range w.Events {
		if w.Events[i].Kind == world.HeroKilled {
			r.playerKills[w.Events[i].AimedWeapon]++
		}
	}
}

func (r *runResult) sampleHeroes(w *world.World, last world.SeatID) {
	var total int32
	onMap := w.SeatsOnMap()
	for id := range onMap.All() {
		total += w.Heroes[id].Level
		r.survivalBySeat[id] = w.Run.Clock
		if w.Run.Clock == halfway {
			r.halfwayLevels = append(r.halfwayLevels, w.Heroes[id].Level)
		}
	}
	r.level, r.kills = w.Heroes[0].Level, w.Heroes[0].RunStats.Kills
	if onMap.Has(last) {
		r.maxLevelGap = max(r.maxLevelGap, fixed.One.MulDiv(total, onMap.Count())-fixed.FromInt(w.Heroes[last].Level))
	}
}

// firstThreeSurvivalTime returns when the last of the first three seats died.
func (r runResult) firstThreeSurvivalTime() fixed.Ticks { return slices.Max(r.survivalBySeat[:3]) }

// bossFightDurations leaves out a fight that the run's end cut short, unless it was already too long.
func bossFightDurations(runs []runResult, boss data.EnemyID) (times []fixed.Ticks) {
	for _, r := range runs {
		for _, f := range r.BossFights {
			switch {
			case f.Boss == 0 || f.Kind != boss:
			case f.Won:
				times = append(times, f.EndTick-f.StartTick)
			case r.Clock-f.StartTick > maxFightDuration:
				times = append(times, r.Clock-f.StartTick)
			}
		}
	}
	return times
}

type number interface{ ~int | ~int32 | ~int64 }

// median returns 0 for no values.
func median[T number](values []T) T {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func mean[T number](values []T) T {
	var total int64
	for _, value := range values {
		total += int64(value)
	}
	return T(total / int64(len(values)))
}

func inRange[T number](value, low, high T) bool { return low <= value && value <= high }

// percentAbove is how far a value is above a base, or below it if negative.
func percentAbove(value, base fixed.Ticks) float64 { return 100 * float64(value-base) / float64(base) }

func mapSlice[R, T any](runs []R, convert func(R) T) []T {
	values := make([]T, len(runs))
	for i, r := range runs {
		values[i] = convert(r)
	}
	return values
}

func countIf[T any](values []T, matches func(T) bool) int { return len(filter(values, matches)) }

func filter[T any](values []T, matches func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !matches(value) })
}

func medianSurvival(runs []runResult) fixed.Ticks {
	return median(mapSlice(runs, runResult.survivalTime))
}

func medianHalfwayLevel(runs []runResult) int32 {
	return median(slices.Concat(mapSlice(runs, func(r runResult) []int32 { return r.halfwayLevels })...))
}

func meanPayout(runs []runResult) int32 {
	return mean(mapSlice(runs, func(r runResult) int32 { return r.payout }))
}
