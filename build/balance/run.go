package main

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

const halfway = 10 * fixed.Minute

// run is what the rows need to know of one match.
type run struct {
	world.Run
	limit          fixed.Ticks
	level, kills   int32       // the first seat's, at the time limit
	pay            int32       // the first seat's, without a first clear's bonus
	firstLevelUp   fixed.Ticks // or the run's end, if there was none
	firstEvolution fixed.Ticks // 0 if there was none
	halfwayLevels  []int32     // of those who were not dead by then
	lasted         [data.MaxSeats]fixed.Ticks
	lag            fixed.Num // the most levels that the last seat was behind the party's average
}

func (r run) survival() fixed.Ticks { return min(r.Clock, r.limit) }

func (r run) cleared() bool { return r.ClearEarned }

func play(match *bot.Match, p party) run {
	w, last := match.World, world.SeatID(p.size-1)
	r := run{limit: w.Run.TimeLimit}
	for w.InRun() {
		if p.ascetic {
			denyGems(w, last)
		}
		match.Step()
		r.noteEvents(w)
		if w.Run.Clock.Every(fixed.Second) && w.Run.Clock <= r.limit {
			r.noteHeroes(w, last)
		}
	}
	r.Run, r.firstLevelUp = w.Run, cmp.Or(r.firstLevelUp, w.Run.Clock)
	veteran := w.Heroes[0]
	veteran.Purse.FirstClear = 0
	r.pay = w.Payout(&veteran)
	return r
}

// denyGems also takes the pickup range, or a gem could be caught in the tick that it drops.
func denyGems(w *world.World, id world.SeatID) {
	w.Heroes[id].Stats.PickupRange = 0
	for i := range w.Pickups {
		if p := &w.Pickups[i]; p.Kind == world.Gem || p.Kind == world.Magnet {
			p.For &^= id.Only()
		}
	}
}

func (r *run) noteEvents(w *world.World) {
	for i := range w.Events {
		switch kind := w.Events[i].Kind; {
		case kind == world.LeveledUp && r.firstLevelUp == 0:
			r.firstLevelUp = w.Run.Clock
		case kind == world.Evolved && r.firstEvolution == 0:
			r.firstEvolution = w.Run.Clock
		}
	}
}

func (r *run) noteHeroes(w *world.World, last world.SeatID) {
	var total int32
	onMap := w.OnMap()
	for id := range onMap.All() {
		total += w.Heroes[id].Level
		r.lasted[id] = w.Run.Clock
		if w.Run.Clock == halfway {
			r.halfwayLevels = append(r.halfwayLevels, w.Heroes[id].Level)
		}
	}
	r.level, r.kills = w.Heroes[0].Level, w.Heroes[0].Tally.Kills
	if onMap.Has(last) {
		r.lag = max(r.lag, fixed.One.Ratio(total, onMap.Count())-fixed.Whole(w.Heroes[last].Level))
	}
}

// firstThreeLasted is until the last of them died.
func (r run) firstThreeLasted() fixed.Ticks { return slices.Max(r.lasted[:3]) }

// fightTimes leaves out a fight that the run's end cut short, unless it was already too long.
func fightTimes(runs []run, boss data.EnemyID) (times []fixed.Ticks) {
	for _, r := range runs {
		for _, f := range r.Fights {
			switch {
			case f.Boss == 0 || f.Kind != boss:
			case f.Won:
				times = append(times, f.Ended-f.Began)
			case r.Clock-f.Began > longestFight:
				times = append(times, r.Clock-f.Began)
			}
		}
	}
	return times
}
