package main

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// contest is what the rows need to know of a match that goes by scores or waves.
type contest struct {
	world.Run
	pay   int32
	kills map[data.ArmID]int32
}

func (c contest) length() fixed.Ticks { return c.InPlay() }

func (c contest) won() bool { return c.Outcome == world.Victory }

func (c contest) reachedLimit() bool { return slices.Max(c.Scores[:]) >= c.ScoreLimit }

// contests plays a game type with a mixed party that has no upgrades.
func (l *lab) contests(mode data.ModeID, land data.MapID, size, count int) []contest {
	defer l.progress.Printf("%d × %s on %s", size, l.rules.Modes[mode].Name, l.rules.Maps[land].Name)
	return bySeed(count, func(seed int) contest {
		settings := world.DefaultSettings(l.rules, mode)
		settings.Seed, settings.Map = uint64(seed), land
		return playContest(l.seat(mixed(size, 0), seed, settings))
	})
}

func playContest(match *bot.Match) contest {
	w, kills := match.World, map[data.ArmID]int32{}
	for w.InRun() {
		match.Step()
		for i := range w.Events {
			if e := &w.Events[i]; e.Kind == world.HeroSlain {
				kills[e.Arm]++
			}
		}
	}
	return contest{w.Run, w.Payout(&w.Heroes[0]), kills}
}
