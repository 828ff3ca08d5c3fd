package main

import (
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/bot"
	"altair/game/world"
)

const (
	second = fixed.Second
	minute = fixed.Minute
)

// allMoments are named STAGE-WHAT.
func allMoments(rules *data.Rules) (all []moment) {
	for n, id := range rules.Stages() {
		stage := &rules.Maps[id]
		moments := []moment{atClock("01m00", minute), atClock("10m00", 10*minute+4*second), atClock("19m30", 19*minute+30*second), withElite()}
		if n == 0 {
			moments = append(moments, withPartyScattered())
		}
		for kind := n; kind < len(rules.StageEvents); kind += len(rules.Stages()) {
			moments = append(moments, inEvent(rules, data.StageEventID(kind)))
		}
		moments = slices.Concat(moments, inFormation("wall", stage, data.Wall), inFormation("stampede", stage, data.Stampede),
			terrainMoments(stage), bossMoments(rules, stage))
		for _, m := range moments {
			m.name, m.stage = stage.Key+"-"+m.name, id
			all = append(all, m)
		}
	}
	return all
}

func oneIf(condition bool) int32 { return int32(world.BoolToByte(condition)) }

func isInView(w *world.World, pos fixed.Vec) bool {
	offset := pos.Sub(w.Heroes[0].Pos)
	return offset.X.Abs() < 480*fixed.One && offset.Y.Abs() < 230*fixed.One
}

func atClock(name string, clock fixed.Ticks) moment {
	const lead = 35 * second // for the horde to gather
	return moment{name: name, start: clock - lead, duration: lead + 5*second,
		score: func(w *world.World) int32 { return oneIf(w.Run.Clock >= clock) }}
}

func withElite() moment {
	return moment{name: "elite", start: 3*minute - 10*second, duration: 90 * second, score: func(w *world.World) int32 {
		for _, e := range w.LivingElites() {
			return oneIf(e.Pos.IsWithin(w.Heroes[0].Pos, 260*fixed.One) && e.Age > 5*second)
		}
		return 0
	}}
}

// withPartyScattered shows the bars and pointers of teammates who are far off, hurt, downed and dead. Use it with -players.
func withPartyScattered() moment {
	const at = 7 * minute
	offsets := [data.MaxSeats][2]int32{{}, {-900, 300}, {1100, 150}, {200, -900}, {1200, 260}, {1000, 330}, {}, {-250, 80}}
	return moment{
		name: "party", start: at - 20*second, duration: 22 * second,
		arrange: func(sim *bot.Simulation) {
			w := sim.World
			if w.Run.Clock != at {
				return
			}
			for id := range (w.LivingSeats() &^ 1).All() {
				h, offset := &w.Heroes[id], fixed.Vec{X: fixed.FromInt(offsets[id][0]), Y: fixed.FromInt(offsets[id][1])}
				h.Pos, h.HP = w.NearestFreePos(w.Heroes[0].Pos.Add(offset)), h.Stats.MaxHP.MulDiv(int32(id), data.MaxSeats)
				switch id {
				case 3:
					h.State, h.DownedTimer = world.Downed, w.Rules.Revival.DownedDuration
				case 6:
					h.State = world.Dead
				}
			}
		},
		score: func(w *world.World) int32 { return oneIf(w.Run.Clock >= at+second/2) },
	}
}

// inEvent makes an event the only one, and puts the hero beside it. An objective is shown a few seconds after it has begun.
func inEvent(rules *data.Rules, kind data.StageEventID) moment {
	return moment{
		name: "event-" + rules.StageEvents[kind].Key, start: 3 * minute, duration: 25 * second,
		editRules: func(rules *data.Rules) {
			rules.Director.Events.First = second
			for i := range rules.StageEvents {
				rules.StageEvents[i].FirstTime = fixed.Hour * fixed.Ticks(oneIf(i != int(kind)))
			}
		},
		arrange: func(sim *bot.Simulation) {
			w := sim.World
			if e := &w.Run.StageEvents.Active[0]; e.Phase == world.Waiting && e.Timer == e.TotalTime-second {
				w.Heroes[0].Pos = w.NearestFreePos(e.Pos.Add(fixed.Vec{X: -220 * fixed.One}))
				sim.Bots[0].Still = w.StageEventRow(e).IsShrine()
			}
		},
		score: func(w *world.World) int32 {
			e := &w.Run.StageEvents.Active[0]
			hasBegun := e.Phase == world.UnderWay || e.IsOpen() && w.StageEventRow(e).IsShrine()
			return oneIf(hasBegun && isInView(w, e.Pos)) * int32(min(e.TotalTime-e.Timer, 4*second))
		},
	}
}

// inFormation shows the stage's first formation of a shape, if it has one.
func inFormation(name string, stage *data.Map, shape data.FormationShape) []moment {
	countMarchers := func(w *world.World) int32 {
		return world.Count(w.Enemies, func(e *world.Enemy) bool { return e.March.Ticks > 0 && isInView(w, e.Pos) })
	}
	for _, wave := range stage.Waves {
		if i := slices.IndexFunc(wave.Formations, func(f data.Formation) bool { return f.Shape == shape }); i >= 0 {
			return []moment{{name: name, start: wave.From + wave.Formations[i].After - 5*second, duration: 20 * second, score: countMarchers}}
		}
	}
	return nil
}

func terrainMoments(stage *data.Map) (moments []moment) {
	if tide := &stage.Terrain.Tide; tide.Interval > 0 {
		moments = append(moments, atClock("tide-rising", tide.From+tide.RiseTime*2/5), atClock("tide-high", tide.From+tide.RiseTime+2*second))
	}
	if stage.Blizzard.Radius > 0 {
		moments = append(moments, moment{name: "blizzard", start: minute, duration: 100 * second, score: func(w *world.World) int32 {
			return oneIf(w.IsBlizzardBlowing() && w.Run.Clock > w.Run.Blizzard.StartsAt+5*second)
		}})
	}
	if slices.ContainsFunc(stage.Terrain.Tiles, func(tile data.Tile) bool { return tile.IsLever }) {
		moments = append(moments, afterLever("trap-falling", second*3/5), afterLever("trap-fire", 5*second))
	}
	return moments
}

// afterLever has the hero wait for the horde beside the nearest lever, and then step on it.
func afterLever(name string, delay fixed.Ticks) moment {
	const start, pullAt = 2 * minute, 2*minute + 15*second
	return moment{
		name: name, start: start, duration: 25 * second,
		arrange: func(sim *bot.Simulation) {
			w, hero := sim.World, &sim.World.Heroes[0]
			switch sim.Bots[0].Still = true; w.Run.Clock {
			case start + 1:
				hero.Pos = w.NearestFreePos(nearestLever(w).Add(0, 2).Center())
			case pullAt:
				hero.Pos = nearestLever(w).Center()
			}
		},
		score: func(w *world.World) int32 { return oneIf(w.Run.Clock >= pullAt+delay) },
	}
}

func nearestLever(w *world.World) terrain.Cell {
	from := terrain.CellOf(w.Heroes[0].Pos)
	for reach := range int32(4 * terrain.ChunkSize) {
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				if w.TileAt(from.Add(x, y)).IsLever {
					return from.Add(x, y)
				}
			}
		}
	}
	return from
}

// bossMoments shows each phase of the stage's own bosses twice, during a telegraph and during a hit, and then the run's end.
func bossMoments(rules *data.Rules, stage *data.Map) (moments []moment) {
	for _, boss := range stage.BossSchedule() {
		if len(boss.Candidates) > 1 {
			continue
		}
		row := &rules.Enemies[boss.Candidates[0]]
		for phase := range row.Phases {
			name := fmt.Sprintf("%s-%d", row.Key, phase+1)
			moments = append(moments, inPhase(name+"-warning", boss.At, phase, true), inPhase(name+"-attack", boss.At, phase, false))
		}
		if boss.IsLast {
			moments = append(moments, atClock("fence", boss.At+second/2), atDawn(boss.At))
		}
	}
	return moments
}

// inPhase holds the boss's HP just under the phase's threshold, and takes the tick with the most of its attacks well under way.
func inPhase(name string, at fixed.Ticks, phase int, isWarning bool) moment {
	return moment{
		name: name, start: at - 10*second, duration: 40 * second,
		arrange: func(sim *bot.Simulation) {
			if boss := sim.World.Enemy(sim.World.Run.BossFights[0].Boss); boss != nil {
				boss.HP = boss.MaxHP
				if phase > 0 {
					boss.HP = boss.MaxHP.Mul(sim.World.KindOf(boss).Phases[phase].HPThreshold - fixed.One/100)
				}
				breakPhylacteries(sim.World, boss, phase)
			}
		},
		score: func(w *world.World) int32 {
			fight := &w.Run.BossFights[0]
			boss := w.Enemy(fight.Boss)
			if boss == nil || int(fight.Phase) != phase || w.Run.Clock < at+7*second { // until the feed has cleared
				return 0
			}
			return 1 + oneIf(isInView(w, boss.Pos))*(1+scoreAttacks(w, boss.ID, isWarning))
		},
	}
}

// breakPhylacteries removes them in a phase that players reach by breaking them.
func breakPhylacteries(w *world.World, boss *world.Enemy, phase int) {
	for _, slot := range w.Run.BossFights[0].Phylacteries {
		if e := w.Enemy(slot.ID); e != nil && e.Alive() && w.KindOf(boss).Phases[phase].StartsUnwarded {
			e.Action, e.Timer = world.Dying, second/4
		}
	}
}

// scoreAttacks prefers an attack that comes later in the phase's list, which is the rarer and the larger.
func scoreAttacks(w *world.World, boss world.ID, isWarning bool) (score int32) {
	for i, attack := range w.BossPhase(&w.Run.BossFights[0]).Attacks {
		count := world.Count(w.Hazards, func(h *world.Hazard) bool {
			if h.Attack != attack.ID || h.Owner != boss && h.Source != boss && h.Owner != 0 {
				return false
			}
			if isWarning {
				return h.Delay > 0 && 2*h.Delay < h.TotalDelay
			}
			return h.Delay == 0 && h.TotalLife-h.Life >= min(h.TotalLife/3, second*2/3)
		})
		score += oneIf(count > 0)*int32(100+30*i) + count
	}
	return score
}

func atDawn(at fixed.Ticks) moment {
	return moment{
		name: "dawn", start: at - 30*second, duration: 70 * second,
		arrange: func(sim *bot.Simulation) {
			if boss := sim.World.Enemy(sim.World.Run.BossFights[0].Boss); boss != nil && sim.World.Run.Clock > at+5*second {
				boss.HP = min(boss.HP, 1)
			}
		},
		score: func(w *world.World) int32 { return oneIf(w.Run.Dawn.HasBegun() && w.DawnSweep() > fixed.One*6/10) },
	}
}
