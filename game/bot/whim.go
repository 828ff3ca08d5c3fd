package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// whim is the part of a bot's play that is left to chance. It lasts a moment, so that inputs hold steady.
type whim struct {
	left fixed.Ticks
	side int32           // 1 or -1: the way that it strafes
	slip world.Direction // of its aim
	lead fixed.Num       // the share of a bolt's flight that it allows for
}

// dice are the bot's own, apart from those of the rules.
func (s *sight) dice() fixed.Dice {
	const forBots = 255
	return fixed.Roll(s.w.Run.Seed, forBots, s.w.Run.Clock, uint32(s.hero.Seat))
}

func (m *whim) renew(dice fixed.Dice) {
	const mostSlip, keepsSide = 2, fixed.One / 3
	if m.left -= thinkEvery; m.left > 0 {
		return
	}
	m.left = fixed.Ticks(dice.Between(int32(fixed.Second/2), int32(3*fixed.Second/2)))
	m.slip = world.Direction(dice.Between(-mostSlip, mostSlip))
	m.lead = dice.Range(fixed.One/3, fixed.One)
	if m.side == 0 {
		m.side = 2*dice.Below(2) - 1
	} else if !dice.Chance(keepsSide) {
		m.side = -m.side
	}
}
