package cue

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	countdown Name = "countdown"
	recharge  Name = "shield/recharge"

	// The seconds that are counted aloud, before something begins and before time runs out.
	countIn, countOut = 3, 5
)

// Watch plays what no event announces: a countdown, and a shield that begins to come back.
type Watch struct {
	count    int32
	charging bool
}

// Listen takes the latest world, as often as there is one.
func (c *Watch) Listen(p Player, w *world.World, seat world.SeatID) {
	h := &w.Heroes[seat]
	count := countOf(w, h)
	charging := w.InRun() && h.Alive() && h.Shield < w.Run.Modifiers.Shields && h.UnhurtFor >= w.Rules.Duel.ShieldRests
	if count > 0 && count != c.count {
		p.Cue(countdown)
	}
	if charging && !c.charging {
		p.Cue(recharge)
	}
	c.count, c.charging = count, charging
}

// countOf is the second that a countdown has reached, or 0 if none is on.
func countOf(w *world.World, h *world.Hero) int32 {
	run := &w.Run
	within := func(left fixed.Ticks, most int32) int32 {
		if seconds := left.Seconds().Ceil(); seconds <= most {
			return max(seconds, 0)
		}
		return 0
	}
	switch {
	case !w.InRun() || !w.Mode().IsContest():
		return 0
	case run.WarmUpLeft > 0:
		return within(run.WarmUpLeft, countIn)
	case run.Wave.RestLeft > 0:
		return within(run.Wave.RestLeft, countIn)
	case run.TimeLimit-run.InPlay() <= countOut*fixed.Second:
		return within(run.TimeLimit-run.InPlay(), countOut)
	}
	return within(h.RespawnIn, 1) // more would nag, after every death
}
