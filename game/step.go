// Package game is the rules, as one pure function: [Step]. Every machine runs it on the same frames
// and gets the same world, so nothing in here may use a float, a clock, a goroutine, math/rand or
// the order of a map.
//
// Start with Step and play, which list what happens in a tick. Each line leads to a package under
// internal. The tests here read as the rules of the game, and drive all of those through Step.
package game

import (
	"altair/game/internal/aimedweapon"
	"altair/game/internal/autoweapon"
	"altair/game/internal/boss"
	"altair/game/internal/director"
	"altair/game/internal/enemy"
	"altair/game/internal/hero"
	"altair/game/internal/lobby"
	"altair/game/internal/mode"
	"altair/game/internal/pickup"
	"altair/game/internal/ping"
	"altair/game/world"
)

// Step advances the world by one frame, a sixtieth of a second.
func Step(w *world.World, frame *world.Frame) {
	w.Tick++
	w.Events = w.Events[:0]
	for i := range frame.Commands {
		obey(w, &frame.Commands[i])
	}
	w.Door.NoteVisibility(w.Settings.Visibility)
	lobby.StartWhenEnoughAreReady(w)
	if !w.InRun() {
		return
	}
	ping.UpdatePings(w)
	mode.WaitForLostPlayers(w)
	if w.Stopped() {
		return
	}
	lobby.WatchForIdlers(w, frame)
	for tick := w.Pace(); tick > 0 && w.InRun() && w.Awaited == 0; tick-- {
		play(w, frame)
	}
}

// play is one tick of game time.
func play(w *world.World, frame *world.Frame) {
	w.BeginWork()
	w.Run.Clock++
	director.ScaleToParty(w)
	mode.Spawn(w)

	hero.Move(w, frame)
	aimedweapon.Use(w, frame)
	enemy.RunHazards(w)
	w.IndexEnemies()
	enemy.Act(w)
	boss.Act(w)

	w.IndexEnemies() // again, since they have moved
	autoweapon.Fire(w)
	autoweapon.RunShots(w)
	autoweapon.RunPoison(w)
	aimedweapon.RunBolts(w)
	enemy.Touch(w)
	pickup.Collect(w)
	aimedweapon.TendSpots(w)

	hero.Recover(w)
	hero.FallAndRise(w)
	hero.Grow(w)
	w.KeepChronicle()
	mode.Judge(w)
	w.Sweep()
}
