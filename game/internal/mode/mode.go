// Package mode is what a game type's file decides: how a run begins, where its enemies come from,
// what it pays and when it is over.
package mode

import (
	"encoding/binary"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/director"
	"altair/game/internal/hero"
	"altair/game/internal/wave"
	"altair/game/world"
)

// Begin starts a run with the lobby's settings and everyone who has a seat.
func Begin(w *world.World) {
	w.Clear()
	players := w.Occupied()
	size := fixed.Whole(players.Count())
	w.Run = world.Run{
		Settings: w.Settings, Outcome: world.Underway, Clock: w.Settings.StartAt,
		Stamp:    uint64(binary.BigEndian.Uint32(w.Host[:]))<<32 | uint64(w.Tick),
		Contest:  world.Contest{WarmUpLeft: w.Settings.WarmUp, Crystal: w.Rules.Modes[w.Settings.Mode].Waves.CrystalHP},
		Party:    world.Party{Size: size, From: size, To: size},
		Director: world.Director{TopThreat: players.Nth(0)},
	}
	w.Run.Seed += uint64(w.Runs)
	w.Runs++

	level := w.Rules.Hero.Levels.PracticeLevels.At(w.Run.Clock.Minutes()).Floor()
	for i := range players.Count() {
		place := (fixed.HalfTurn + fixed.Share(i, players.Count())).Step(w.Rules.Hero.StartRadius * fixed.Num(min(players.Count()-1, 1)))
		if w.Floor() != nil {
			place = hero.StartFor(w, players.Nth(i))
		}
		hero.Enter(w, players.Nth(i), w.Settle(place), level)
	}
	w.Emit(world.EventKey{Kind: world.RunBegan}, fixed.Vec{})
}

// Spawn brings this tick's enemies.
func Spawn(w *world.World) {
	if w.Mode().Spawning == data.Directed {
		director.Direct(w)
	} else if w.Mode().HasWaves() {
		wave.Send(w)
	}
	w.Run.PeakEnemies = max(w.Run.PeakEnemies, w.Horde())
}

// Judge pays what this tick has earned, and ends the run if it is won or lost.
func Judge(w *world.World) {
	keepTallies(w)
	paySurvival(w)
	payMilestones(w)
	warmUp(w)
	updateAwaited(w)
	switch {
	case w.Run.WarmUpLeft > 0, w.Awaited != 0:
	case w.Mode().Versus():
		judgeVersus(w)
	case w.Mode().HasWaves():
		judgeWaves(w)
	case w.Run.ClearEarned:
		judgeOvertime(w)
	case hopefuls(w)&w.Playing() == 0:
		end(w, world.Wiped)
	case w.Run.Clock >= w.Run.TimeLimit:
		payClear(w)
		w.Run.ClearEarned = true
		w.Emit(world.EventKey{Kind: world.ClearEarned}, fixed.Vec{})
		judgeOvertime(w)
	}
}

// judgeOvertime waits for the death of a boss that came at the time limit. The clear cannot be lost.
func judgeOvertime(w *world.World) {
	const lastLook = 3 * fixed.Second // at the boss's death, before the results
	mode := w.Mode()
	over := w.Living() == 0 || w.Run.Clock >= w.Run.TimeLimit+mode.Overtime
	for i := range w.Run.Fights {
		if fight := &w.Run.Fights[i]; fight.Won && w.Rules.Enemies[fight.Kind].From >= w.Run.TimeLimit {
			if over || w.Run.Clock >= fight.Ended+lastLook {
				end(w, world.Victory)
			}
			return
		}
	}
	if over {
		end(w, world.Cleared)
	}
}

func end(w *world.World, outcome world.Outcome) {
	w.Run.Outcome = outcome
	w.RememberMatch()
	for id := range w.Occupied().All() {
		seat := &w.Seats[id]
		seat.AtResults, seat.Ready, seat.WantsPause = true, false, false
		if seat.Machine == (world.Key{}) { // a stand-in stays only for the results
			seat.Presence = world.Away
		}
	}
	w.Emit(world.EventKey{Kind: world.RunEnded}, fixed.Vec{})
}
