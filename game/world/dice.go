package world

import (
	"altair/data/fixed"
)

// Purpose keeps the dice of one decision apart from another's.
type Purpose uint8

const (
	ForCards Purpose = iota
	ForAutoPick
	ForPower
	ForDrops
	ForChest
	ForPackKind
	ForWave
	ForEnemy
	ForAttack
	ForRaising
	ForProps
	ForPatrol
	ForStart
)

// Dice are keyed by the run's seed, the purpose, the clock and the entity.
func (w *World) Dice(purpose Purpose, entity ID) fixed.Dice {
	return fixed.Roll(w.Run.Seed, uint8(purpose), w.Run.Clock, uint32(entity))
}

// TimelessDice leave out the clock, for what should come out the same a tick earlier or later.
func (w *World) TimelessDice(purpose Purpose, entity ID) fixed.Dice {
	return fixed.Roll(w.Run.Seed, uint8(purpose), 0, uint32(entity))
}
