package world

import (
	"altair/data/fixed"
)

// RNGPurpose keeps the dice of one decision apart from another's.
type RNGPurpose uint8

const (
	ForCards RNGPurpose = iota
	ForAutoPick
	ForAutoWeapon
	ForDrops
	ForChest
	ForPackKind
	ForWave
	ForEnemy
	ForAttack
	ForRaiseMinion
	ForProps
	ForPatrol
	ForStart
)

// RNG are keyed by the run's seed, the purpose, the clock and the entity.
func (w *World) RNG(purpose RNGPurpose, entity ID) fixed.RNG {
	return fixed.NewRNG(w.Run.Seed, uint8(purpose), w.Run.Clock, uint32(entity))
}

// TickIndependentRNG leave out the clock, for what should come out the same a tick earlier or later.
func (w *World) TickIndependentRNG(purpose RNGPurpose, entity ID) fixed.RNG {
	return fixed.NewRNG(w.Run.Seed, uint8(purpose), 0, uint32(entity))
}
