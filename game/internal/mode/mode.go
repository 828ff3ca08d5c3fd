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

// StartRun starts a run with the lobby's settings and everyone who has a seat.
func StartRun(w *world.World) {
	w.ClearEntities()
	players := w.OccupiedSeats()
	size := fixed.FromInt(players.Count())
	w.Run = world.Run{
		Settings: w.Settings, Outcome: world.InProgress, Clock: w.Settings.StartAt,
		Stamp:    uint64(binary.BigEndian.Uint32(w.Host[:]))<<32 | uint64(w.Tick),
		Match:    world.Match{WarmUpTimer: w.Settings.WarmUp, CrystalHP: w.Rules.Modes[w.Settings.Mode].Waves.CrystalHP},
		Party:    world.Party{Size: size, From: size, To: size},
		Director: world.Director{TopThreat: players.Nth(0)},
	}
	w.Run.Seed += uint64(w.RunCount)
	w.RunCount++

	level := w.Rules.Hero.Levels.PracticeLevels.At(w.Run.Clock.Minutes()).Floor()
	for i := range players.Count() {
		pos := (fixed.HalfTurn + fixed.TurnFraction(i, players.Count())).Vec(w.Rules.Hero.StartRadius * fixed.Num(min(players.Count()-1, 1)))
		if w.TileMap() != nil {
			pos = hero.ChooseSpawnPos(w, players.Nth(i))
		}
		hero.Spawn(w, players.Nth(i), w.NearestFreePos(pos), level)
	}
	w.Emit(world.EventKey{Kind: world.RunStarted}, fixed.Vec{})
}

// SpawnEnemies brings this tick's enemies.
func SpawnEnemies(w *world.World) {
	if w.Mode().Spawning == data.DirectorSpawns {
		director.SpawnEnemies(w)
	} else if w.Mode().HasWaves() {
		wave.Update(w)
	}
	w.Run.PeakEnemies = max(w.Run.PeakEnemies, w.HordeCount())
}

// PayAndCheckEnd pays what this tick has earned, and ends the run if it is won or lost.
func PayAndCheckEnd(w *world.World) {
	updateHeroStats(w)
	paySurvivalCoins(w)
	payKillMilestones(w)
	updateWarmUp(w)
	updateWaitingFor(w)
	switch {
	case w.Run.WarmUpTimer > 0, w.WaitingFor != 0:
	case w.Mode().Goal == data.Outscore:
		checkVersusEnd(w)
	case w.Mode().Goal == data.ClearWaves:
		checkWavesEnd(w)
	case w.Run.ClearEarned:
		checkOvertimeEnd(w)
	case aliveOrRespawning(w)&w.PlayingSeats() == 0:
		endRun(w, world.Wiped)
	case w.Run.Clock >= w.Run.TimeLimit:
		payClearBonus(w)
		w.Run.ClearEarned = true
		w.Emit(world.EventKey{Kind: world.ClearEarned}, fixed.Vec{})
		checkOvertimeEnd(w)
	}
}

// checkOvertimeEnd waits for the death of a boss that came at the time limit. The clear cannot be lost.
func checkOvertimeEnd(w *world.World) {
	const victoryDelay = 3 * fixed.Second // at the boss's death, before the results
	mode := w.Mode()
	over := w.LivingSeats() == 0 || w.Run.Clock >= w.Run.TimeLimit+mode.Overtime
	for i := range w.Run.BossFights {
		if fight := &w.Run.BossFights[i]; fight.Won && w.Rules.Enemies[fight.Kind].FirstSpawnTime >= w.Run.TimeLimit {
			if over || w.Run.Clock >= fight.EndTick+victoryDelay {
				endRun(w, world.Victory)
			}
			return
		}
	}
	if over {
		endRun(w, world.Cleared)
	}
}

func endRun(w *world.World, outcome world.Outcome) {
	w.Run.Outcome = outcome
	w.RecordResult()
	for id := range w.OccupiedSeats().All() {
		seat := &w.Seats[id]
		seat.AtResults, seat.Ready, seat.WantsPause = true, false, false
		if seat.Machine == (world.Key{}) { // a stand-in stays only for the results
			seat.Presence = world.Away
		}
	}
	w.Emit(world.EventKey{Kind: world.RunEnded}, fixed.Vec{})
}
