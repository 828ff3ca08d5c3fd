package cue

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Match cues that depend on the listener, or on an event's subject.
const (
	hitConfirmed    Name = "confirm/hit"
	shieldConfirmed Name = "confirm/shield"
	friendlyFire    Name = "confirm/friend"
	shieldBroke     Name = "shield/break"
	blast           Name = "bolt/blast"
	heroKilled      Name = "slain"
	killConfirmed   Name = "sting/kill"
	teamKill        Name = "sting/betrayal"
	defeat          Name = "sting/defeat"
	draw            Name = "sting/draw"
)

// firstPersonCue is the cue for a player who is directly involved in an event, or "" if there is none. It plays at full gain from
// any distance.
func firstPersonCue(w *world.World, seat world.SeatID, e *world.Event) Name {
	took, dealt := e.Seat == seat, e.Other == seat && e.Seat != seat
	switch {
	case e.Kind == world.HeroHitByPlayer && took:
		return heroHitCue(w, e, blocked, eventSounds[world.HeroHurt].cue)
	case e.Kind == world.HeroHitByPlayer && dealt && !w.AreOpponents(seat, e.Seat):
		return friendlyFire
	case e.Kind == world.HeroHitByPlayer && dealt:
		return heroHitCue(w, e, shieldConfirmed, hitConfirmed)
	case e.Kind == world.TeammateHealed && (took || dealt):
		return teammateHealCue(w)
	case e.Kind == world.HeroKilled && dealt && w.AreOpponents(seat, e.Seat):
		return killConfirmed
	case e.Kind == world.HeroKilled && dealt:
		return teamKill
	case e.Kind == world.RunEnded && w.Run.Outcome == world.Finished:
		return matchEndCue(w, seat)
	}
	return ""
}

// heroHitCue depends on whether the shield took the hit. The event's Reach is the part of its Amount that the shield absorbed.
func heroHitCue(w *world.World, e *world.Event, onShield, onHealth Name) Name {
	remaining := w.Heroes[e.Seat].Shield
	if w.Tick < e.Tick { // the hit is only predicted, and has not been applied to this world yet
		remaining -= e.Reach
	}
	switch {
	case e.Reach == 0:
		return onHealth
	case remaining <= 0 || e.Amount > e.Reach:
		return shieldBroke
	}
	return onShield
}

func matchEndCue(w *world.World, seat world.SeatID) Name {
	switch {
	case w.Run.Winners.Has(seat):
		return outcomeCues[world.Victory]
	case w.Mode().Goal == data.Outscore && (w.Run.Winners == 0 || w.Heroes[seat].State == world.NoHero):
		return draw
	}
	return defeat
}

const (
	countdown Name = "countdown"
	recharge  Name = "shield/recharge"

	// How many seconds are counted down before a start, and before time runs out.
	startCountdown, endCountdown = 3, 5
)

// StateWatcher plays the cues that have no event: countdowns, a shield starting to recharge, and those of buildWatcher.
type StateWatcher struct {
	count    int32
	charging bool
	build    buildWatcher
}

// Update must be called with each new world.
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
	c.build.update(p, w, h)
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
	case w.InRun() && w.IsResuming():
		return within(run.Pause.ResumeTimer, startCountdown)
	case !w.InRun() || !w.Mode().KeepsScore():
		return 0
	case run.WarmUpTimer > 0:
		return within(run.WarmUpTimer, startCountdown)
	case run.Wave.BreakTimer > 0:
		return within(run.Wave.BreakTimer, startCountdown)
	case run.TimeLimit-run.TimeSinceWarmUp() <= endCountdown*fixed.Second:
		return within(run.TimeLimit-run.TimeSinceWarmUp(), endCountdown)
	}
	return within(h.RespawnTimer, 1) // a longer countdown after every death would be annoying
}
