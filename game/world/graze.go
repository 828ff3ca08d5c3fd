package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Grazes keep what overlaps an enemy for many ticks, such as an orb or a trail, from hitting it on
// each. Every power of every hero keeps its own time, so that they stack in full.
type Grazes [6]Graze

// Graze bars one hero's power from an enemy for a while.
type Graze struct {
	By    SeatID
	Power data.PowerID
	Until fixed.Ticks
}

// Admit reports whether a shot may hit now, and if so bars it and its siblings for the pulse. With
// more powers on the enemy than there is room for, the latest waits its turn.
func (g *Grazes) Admit(s *Shot, now, pulse fixed.Ticks) bool {
	var free *Graze
	for i := range g {
		switch graze := &g[i]; {
		case graze.Until <= now:
			free = graze
		case graze.By == s.Owner && graze.Power == s.Power:
			return false
		}
	}
	if free != nil {
		*free = Graze{By: s.Owner, Power: s.Power, Until: now + pulse}
	}
	return free != nil
}
