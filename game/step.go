// Package game is the rules, as one pure function: [Step]. Every machine runs it on the same frames and gets the same world, so
// nothing in here may use a float, a clock, a goroutine, math/rand or the order of a map.
//
// Start with Step and simulateTick, which list what happens in a tick. Each line leads to a package under internal. The tests here
// drive all of those through Step.
package game

import (
	"altair/game/internal/aimedweapon"
	"altair/game/internal/autoweapon"
	"altair/game/internal/blizzard"
	"altair/game/internal/boss"
	"altair/game/internal/combat"
	"altair/game/internal/director"
	"altair/game/internal/elite"
	"altair/game/internal/enemy"
	"altair/game/internal/hero"
	"altair/game/internal/lobby"
	"altair/game/internal/mode"
	"altair/game/internal/pickup"
	"altair/game/internal/ping"
	"altair/game/internal/stageevent"
	"altair/game/internal/trap"
	"altair/game/internal/trigger"
	"altair/game/internal/wisp"
	"altair/game/world"
)

// Step advances the world by one frame, a sixtieth of a second.
func Step(w *world.World, frame *world.Frame) {
	w.Tick++
	w.Events = w.Events[:0]
	for i := range frame.Commands {
		applyCommand(w, &frame.Commands[i])
	}
	w.Admission.TrackVisibility(w.Settings.Visibility)
	lobby.UpdateRematch(w)
	lobby.StartWhenEnoughAreReady(w)
	if w.InRun() {
		stepRun(w, frame)
	}
	w.TriggerEvents = w.TriggerEvents[:0] // a command may raise one while the world stands still
}

func stepRun(w *world.World, frame *world.Frame) {
	ping.UpdatePings(w)
	if w.Run.IsGathering {
		return
	}
	mode.WaitForDisconnected(w)
	isPaused := mode.UpdatePause(w)
	if lobby.UpdateIdlePlayers(w, frame, isPaused); isPaused {
		return
	}
	lobby.UpdateSteppedAway(w)
	for tick := w.TicksPerFrame(); tick > 0 && w.InRun() && w.WaitingFor == 0; tick-- {
		simulateTick(w, frame)
	}
}

func simulateTick(w *world.World, frame *world.Frame) {
	w.ResetWorkBudget()
	if w.Run.Dawn.HasBegun() {
		simulateDawnTick(w, frame)
		return
	}
	w.Run.Clock++
	director.UpdatePartyScaling(w)
	mode.SpawnEnemies(w)
	w.WarnOfTide()

	hero.MoveAll(w, frame)
	wisp.MoveAll(w, frame)
	aimedweapon.HandleInput(w, frame)
	blizzard.Update(w)
	enemy.UpdateHazards(w)
	w.RebuildEnemyGrid()
	enemy.UpdateAll(w)
	boss.UpdateFights(w)

	w.RebuildEnemyGrid() // again, since they have moved
	autoweapon.FireReadyWeapons(w)
	autoweapon.UpdateShots(w)
	autoweapon.UpdateBonds(w)
	combat.UpdateDamageOverTime(w)
	trap.UpdateAll(w)
	enemy.UpdateFires(w)
	aimedweapon.UpdateProjectiles(w)
	enemy.ApplyContactDamage(w)
	elite.UpdateAll(w)
	pickup.UpdateAll(w)
	aimedweapon.UpdatePickupSpots(w)

	hero.UpdateTimersAndRegen(w)
	hero.UpdateDownsAndRevives(w)
	wisp.UpdateAll(w, frame)
	hero.UpdateLevels(w)
	stageevent.Update(w)
	trigger.RunAll(w)
	boss.EndWonFights(w)
	hero.UpdateStatuses(w)
	w.UpdateTimeline()
	mode.PayAndCheckEnd(w)
	w.RemoveEndedEntities()
}

// simulateDawnTick leaves out the clock and everything that fights. The heroes may still run about.
func simulateDawnTick(w *world.World, frame *world.Frame) {
	hero.MoveAll(w, frame)
	wisp.MoveAll(w, frame)
	hero.UpdateStatuses(w)
	stageevent.UpdateAtDawn(w)
	mode.UpdateDawn(w)
	w.RemoveEndedEntities()
}
