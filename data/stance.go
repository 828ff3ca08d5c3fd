package data

import "altair/data/fixed"

// Guard is a shield in front of an enemy. The zero Guard is none.
type Guard struct {
	Arc      fixed.Num // degrees
	TurnRate fixed.Num `toml:"turn"` // degrees a second
	Share    fixed.Num `check:"share"`
}

// Facing is how a hero must be heading to stop an enemy. The zero Facing never stops it.
type Facing struct {
	Arc    fixed.Num // degrees
	Within fixed.Num
}

// HasStance reports whether the way that an enemy or a hero faces can stop it. For a boss, that may depend on its phase.
func (e *Enemy) HasStance() bool { return e.Guard.Arc > 0 || e.StopsIfFaced.Arc > 0 || e.IsBoss() }
