// Package blizzard runs a stage's storm: it announces one, lights a shelter within reach of every hero, and chills those who stay
// outside. Start with [Update].
package blizzard

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/combat"
	"altair/game/world"
)

func Update(w *world.World) {
	rules, storm, now := &w.Stage().Blizzard, &w.Run.Blizzard, w.Run.Clock
	if rules.Duration == 0 || w.Mode().HasOpponents() {
		return
	}
	for id := range storm.Grace {
		if storm.Grace[id].CountDown(); !w.Heroes[id].Alive() {
			storm.Grace[id] = rules.Warning
		}
	}
	switch {
	case w.IsBossFightOn():
		storm.EndsAt, storm.NextWarning = min(storm.EndsAt, now), max(storm.NextWarning, now+rules.Warning)
	case w.IsBlizzardDue():
		blow(w, rules)
	case now >= max(storm.NextWarning, w.Run.StartAt+rules.From) && now.IsMultipleOf(fixed.Second) && !isBossDue(w, rules):
		announce(w, rules)
	}
}

// isBossDue reports whether a boss would arrive before a storm that was announced now had ended.
func isBossDue(w *world.World, rules *data.Blizzard) bool {
	end := w.Run.Clock + rules.Warning + rules.Duration + w.Rules.Director.Bosses.Warning
	return slices.ContainsFunc(w.Stage().BossSchedule(), func(boss data.ScheduledBoss) bool { return boss.At >= w.Run.Clock && boss.At <= end })
}

// announce waits if nobody has a shelter in reach.
func announce(w *world.World, rules *data.Blizzard) {
	storm := &w.Run.Blizzard
	start := w.Run.Clock + rules.Warning
	last := *storm
	*storm = world.Blizzard{StartsAt: start, EndsAt: start + rules.Duration, NextWarning: start + rules.Duration + rules.Calm, Grace: last.Grace}
	for id := range w.SeatsOnMap().All() {
		lightShelter(w, rules, &w.Heroes[id], &last)
	}
	if storm.LitFor == 0 {
		*storm = last
		return
	}
	w.Emit(world.EventKey{Kind: world.BlizzardWarned}, fixed.Vec{})
}

// lightShelter gives a hero a shelter, unless one is already lit in reach. It prefers one that the last storm did not use, to the
// east, at the stage's distance.
func lightShelter(w *world.World, rules *data.Blizzard, h *world.Hero, last *world.Blizzard) {
	const maxSpan = 30 // tiles each way
	span := min(int32(rules.Reach/terrain.TileSize)+1, maxSpan)
	if lit, isLit := w.NearestShelter(h.Pos); isLit && lit.Pos.IsWithin(h.Pos, rules.Reach) || !w.TrySpendWork(int(4*span*span)) {
		return
	}
	storm, here, lowest := &w.Run.Blizzard, terrain.CellOf(h.Pos), fixed.Num(-1)
	for y := -span; y <= span; y++ {
		for x := -span; x <= span; x++ {
			cell := here.Add(x, y)
			if !w.TileAt(cell).Shelter || !cell.Center().IsWithin(h.Pos, rules.Reach) {
				continue
			}
			if cost := shelterCost(rules, h.Pos, cell.Center(), last); lowest < 0 || cost < lowest {
				lowest, storm.Shelters[h.Seat], storm.LitFor = cost, cell.Center(), storm.LitFor|h.Seat.AsSet()
			}
		}
	}
}

func shelterCost(rules *data.Blizzard, from, shelter fixed.Vec, last *world.Blizzard) fixed.Num {
	cost := (shelter.Sub(from).Len() - rules.Distance).Abs()
	if shelter.X < from.X {
		cost += rules.Reach
	}
	if slices.Contains(last.Shelters[:], shelter) {
		cost += 2 * rules.Reach
	}
	return cost
}

func blow(w *world.World, rules *data.Blizzard) {
	const gustEvery = 3 * fixed.Second
	storm := &w.Run.Blizzard
	if w.IsBlizzardBlowing() && (w.Run.Clock - storm.StartsAt).IsMultipleOf(gustEvery) {
		w.Emit(world.EventKey{Kind: world.BlizzardGusted}, fixed.Vec{})
	}
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		if storm.Grace[id] > 0 && !storm.LitFor.Has(id) && w.Run.Clock.IsMultipleOf(fixed.Second) {
			lightShelter(w, rules, h, &world.Blizzard{}) // they may have come in far from the rest
		}
		if shelter, _ := w.NearestShelter(h.Pos); w.IsBlizzardBlowing() && storm.Grace[id] == 0 && !shelter.Contains(h.Pos) {
			chill(w, rules, h)
		}
	}
}

// chill hurts more with each second outside, so that a whole storm adds up to the stage's share of max HP.
func chill(w *world.World, rules *data.Blizzard, h *world.Hero) {
	const renewEvery = fixed.Second / 4
	exposure := &w.Run.Blizzard.Exposure[h.Seat]
	if exposure.IsMultipleOf(renewEvery) {
		combat.ApplyHitEffect(w, h, &data.HitEffect{Status: rules.Status})
	}
	if *exposure = min(max(*exposure, 0), rules.Duration) + 1; exposure.IsMultipleOf(fixed.Second) {
		seconds := int32(rules.Duration / fixed.Second)
		combat.DrainHero(w, h, h.Stats.MaxHP.Mul(rules.Cold).MulDiv(2*int32(*exposure/fixed.Second), max(seconds*(seconds+1), 2)))
	}
}
