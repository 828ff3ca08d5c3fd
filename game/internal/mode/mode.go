// Package mode runs what a game type's file picks: how a run starts, where its enemies come from, what it pays and when it ends.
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

func StartRun(w *world.World) {
	w.ClearEntities()
	players := w.OccupiedSeats() &^ w.ChoosingSeats()
	size := fixed.FromInt(players.Count())
	w.Run = world.Run{
		Settings: w.Settings, Outcome: world.InProgress, Clock: w.Settings.StartAt,
		Stamp:    uint64(binary.BigEndian.Uint32(w.Host[:])^w.ContinueID)<<32 | uint64(w.Tick),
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

func SpawnEnemies(w *world.World) {
	if w.Mode().Spawning == data.DirectorSpawns {
		director.SpawnEnemies(w)
	} else if w.Mode().HasWaves() {
		wave.Update(w)
	}
	w.Run.PeakEnemies = max(w.Run.PeakEnemies, w.HordeCount())
}

func PayAndCheckEnd(w *world.World) {
	updateHeroStats(w)
	paySurvivalCoins(w)
	payKillMilestones(w)
	updateWarmUp(w)
	updateWaitingFor(w)
	trackFighters(w)
	if w.Run.WarmUpTimer <= 0 && w.WaitingFor == 0 {
		endChecks[w.Mode().Goal](w)
	}
}

// updateWarmUp ends the warm-up by resetting all stats and respawning everyone.
func updateWarmUp(w *world.World) {
	if !w.Run.WarmUpTimer.CountDown() {
		return
	}
	w.Projectiles, w.Run.Kills = w.Projectiles[:0], 0
	clear(w.Run.SpotRespawnTimers[:])
	clear(w.Run.Timeline.Events[:])
	for id := range w.SeatsWithHero().All() {
		h := &w.Heroes[id]
		h.RunStats, h.Earnings, h.MatchHero, h.State = world.RunStats{}, world.Earnings{}, world.MatchHero{}, world.Dead
	}
	for id := range w.SeatsWithHero().All() {
		hero.Respawn(w, &w.Heroes[id])
	}
	w.Emit(world.EventKey{Kind: world.WarmUpEnded}, fixed.Vec{})
}
