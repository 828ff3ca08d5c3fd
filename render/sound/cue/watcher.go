package cue

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	countdown Name = "countdown"
	recharge  Name = "shield/recharge"

	// The seconds that are counted aloud, before something begins and before time runs out.
	startCountdown, endCountdown = 3, 5
)

// StateWatcher plays what no event announces: a countdown, and a shield that begins to come back.
type StateWatcher struct {
	count    int32
	charging bool
}

// Update takes the latest world, as often as there is one.
func (c *StateWatcher) Update(p Player, w *world.World, seat world.SeatID) {
	h := &w.Heroes[seat]
	count := countdownSecond(w, h)
	charging := w.InRun() && h.Alive() && h.Shield < w.Run.Modifiers.Shields && h.TicksSinceHit >= w.Rules.Duel.ShieldRegenDelay
	if count > 0 && count != c.count {
		p.Play(countdown)
	}
	if charging && !c.charging {
		p.Play(recharge)
	}
	c.count, c.charging = count, charging
}

// countdownSecond is the second that a countdown has reached, or 0 if none is on.
func countdownSecond(w *world.World, h *world.Hero) int32 {
	run := &w.Run
	within := func(remaining fixed.Ticks, limit int32) int32 {
		if seconds := remaining.Seconds().Ceil(); seconds <= limit {
			return max(seconds, 0)
		}
		return 0
	}
	switch {
	case !w.InRun() || !w.Mode().KeepsScore():
		return 0
	case run.WarmUpTimer > 0:
		return within(run.WarmUpTimer, startCountdown)
	case run.Wave.BreakTimer > 0:
		return within(run.Wave.BreakTimer, startCountdown)
	case run.TimeLimit-run.TimeSinceWarmUp() <= endCountdown*fixed.Second:
		return within(run.TimeLimit-run.TimeSinceWarmUp(), endCountdown)
	}
	return within(h.RespawnTimer, 1) // more would nag, after every death
}
