package cue

import (
	"altair/data"
	"altair/game/world"
)

// The cues of a contest that go by who hears it, or by an event's subject.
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

// firstPersonCue is the cue of an event that means something else to one seat than to a bystander. It is
// heard at full gain from any distance, and is empty if there is none.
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
		return eventSounds[e.Kind].cue
	case e.Kind == world.HeroKilled && dealt && w.AreOpponents(seat, e.Seat):
		return killConfirmed
	case e.Kind == world.HeroKilled && dealt:
		return teamKill
	case e.Kind == world.RunEnded && w.Run.Outcome == world.Finished:
		return matchEndCue(w, seat)
	}
	return ""
}

// heroHitCue goes by what took a hit. The event's Reach is the part of its Amount that the shield took.
func heroHitCue(w *world.World, e *world.Event, onShield, onHealth Name) Name {
	remaining := w.Heroes[e.Seat].Shield
	if w.Tick < e.Tick { // the hit is only predicted, and the world has not had it yet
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
