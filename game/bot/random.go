package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// randomChoices is the part of a bot's play that is left to chance. It lasts a moment, so that inputs hold steady.
type randomChoices struct {
	remaining  fixed.Ticks
	strafeSide int32           // 1 or -1: the way that it strafes
	aimError   world.Direction // of its aim
	leadShare  fixed.Num       // the share of a bolt's flight that it allows for
}

// rng are the bot's own, apart from those of the rules.
func (p *planner) rng() fixed.RNG {
	const botPurpose = 255
	return fixed.NewRNG(p.w.Run.Seed, botPurpose, p.w.Run.Clock, uint32(p.hero.Seat))
}

func (r *randomChoices) update(rng fixed.RNG) {
	const maxAimError, keepsSide = 2, fixed.One / 3
	if r.remaining -= decisionInterval; r.remaining > 0 {
		return
	}
	r.remaining = fixed.Ticks(rng.IntBetween(int32(fixed.Second/2), int32(3*fixed.Second/2)))
	r.aimError = world.Direction(rng.IntBetween(-maxAimError, maxAimError))
	r.leadShare = rng.NumBetween(fixed.One/3, fixed.One)
	if r.strafeSide == 0 {
		r.strafeSide = 2*rng.IntN(2) - 1
	} else if !rng.Chance(keepsSide) {
		r.strafeSide = -r.strafeSide
	}
}
