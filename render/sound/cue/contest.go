package cue

import (
	"altair/data"
	"altair/game/world"
	"altair/render/sound"
)

// The cues of a contest that go by who hears it, or by an event's subject.
const (
	hitConfirmed    Name = "confirm/hit"
	shieldConfirmed Name = "confirm/shield"
	friendStruck    Name = "confirm/friend"
	shieldBroke     Name = "shield/break"
	blast           Name = "bolt/blast"
	slain           Name = "slain"
	killed          Name = "sting/kill"
	betrayed        Name = "sting/betrayal"
	defeat          Name = "sting/defeat"
	draw            Name = "sting/draw"
)

// personal is the cue of an event that means something else to one seat than to a bystander. It is
// heard at full gain from any distance, and is empty if there is none.
func personal(w *world.World, seat world.SeatID, e *world.Event) Name {
	took, dealt := e.Seat == seat, e.Other == seat && e.Seat != seat
	switch {
	case e.Kind == world.HeroStruck && took:
		return ofStrike(w, e, blocked, sounds[world.HeroHurt].cue)
	case e.Kind == world.HeroStruck && dealt && !w.Foes(seat, e.Seat):
		return friendStruck
	case e.Kind == world.HeroStruck && dealt:
		return ofStrike(w, e, shieldConfirmed, hitConfirmed)
	case e.Kind == world.FriendHealed && (took || dealt):
		return sounds[e.Kind].cue
	case e.Kind == world.HeroSlain && dealt && w.Foes(seat, e.Seat):
		return killed
	case e.Kind == world.HeroSlain && dealt:
		return betrayed
	case e.Kind == world.RunEnded && w.Run.Outcome == world.Finished:
		return ofFinish(w, seat)
	}
	return ""
}

// ofStrike goes by what took a hit. The event's Reach is the part of its Amount that the shield took.
func ofStrike(w *world.World, e *world.Event, onShield, onFlesh Name) Name {
	left := w.Heroes[e.Seat].Shield
	if w.Tick < e.Tick { // the hit is only predicted, and the world has not had it yet
		left -= e.Reach
	}
	switch {
	case e.Reach == 0:
		return onFlesh
	case left <= 0 || e.Amount > e.Reach:
		return shieldBroke
	}
	return onShield
}

func ofFinish(w *world.World, seat world.SeatID) Name {
	switch {
	case w.Run.Winners.Has(seat):
		return endings[world.Victory]
	case w.Mode().Versus() && (w.Run.Winners == 0 || w.Heroes[seat].State == world.NoHero):
		return draw
	}
	return defeat
}

// ofArm goes by what a row does, unless its look has a cue.
func ofArm(arm *data.Arm) Name {
	switch own := "arm/" + arm.Look; {
	case sound.Has(own):
		return Name(own)
	case arm.Behaviour == data.Loose && arm.Blast > 0:
		return "arm/rocket"
	case arm.Behaviour == data.Loose && arm.Count > 1:
		return "arm/spread"
	}
	return plainArms[arm.Behaviour]
}

var plainArms = map[data.ArmBehaviour]Name{
	data.Lunge: "arm/dash", data.Mend: "arm/heal", data.Loose: "arm/shot", data.Cut: "arm/sword", data.Throw: "arm/grenade",
}
