// Package wave sends the numbered waves of the walled game types in through the gates.
package wave

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// Send rests, lets a wave in a few at a time, and waits for the last of it to fall.
func Send(w *world.World) {
	wave, waves := &w.Run.Wave, &w.Mode().Waves
	switch {
	case w.Run.WarmUpLeft > 0 || Beaten(w):
	case wave.Number == 0 || wave.RestLeft > 0:
		if wave.RestLeft.CountDown(); wave.RestLeft <= 0 {
			begin(w)
		}
	case wave.ToCome > 0:
		if w.Run.Clock.Every(waves.Every) {
			admit(w)
		}
	case Spent(w):
		wave.RestLeft = max(waves.Rest, 1)
		world.AddUp(&w.Run.Scores[0], w.Mode().Scoring.Wave)
		w.Emit(world.EventKey{Kind: world.WaveCleared}, fixed.Vec{}).Amount = fixed.Whole(wave.Number)
	}
}

// Spent reports whether the wave has no enemy left, and is yet to be counted as cleared.
func Spent(w *world.World) bool {
	wave := &w.Run.Wave
	return wave.Number > 0 && wave.RestLeft <= 0 && wave.ToCome <= 0 && w.Horde() == 0
}

// Beaten reports whether the last wave has been cleared.
func Beaten(w *world.World) bool {
	return w.Run.Wave.RestLeft > 0 && int(w.Run.Wave.Number) >= len(w.Mode().Waves.List)
}

func begin(w *world.World) {
	wave := &w.Run.Wave
	crowd := w.Rules.Scaling.Budget.At(fixed.Whole(max(w.Playing().Count(), 1)))
	wave.ToCome = fixed.Whole(w.Mode().Waves.List[wave.Number].Count).Mul(crowd).Ceil()
	wave.Number++
	w.Emit(world.EventKey{Kind: world.WaveBegan}, fixed.Vec{}).Amount = fixed.Whole(wave.Number)
}

func admit(w *world.World) {
	wave := &w.Run.Wave
	onset := &w.Mode().Waves.List[wave.Number-1]
	for i, gate := range w.Floor().Gates {
		if wave.ToCome == 0 || w.Room() <= 0 {
			return
		}
		wave.ToCome--
		dice := w.Dice(world.ForWave, world.ID(i))
		kind := onset.Enemies[dice.Below(int32(len(onset.Enemies)))].ID
		if e := enemy.Spawn(w, kind, gate.Add(dice.Angle().Step(fixed.One)), 0); e != nil {
			combat.Rescale(e, e.MaxHP.Mul(onset.HP))
		}
	}
}
