// Package view is what a session hands to the renderer: worlds to read, and the smoothing that hides mispredictions. It never
// changes the simulation.
package view

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// View is one moment of a session, as one machine should show it.
type View struct {
	// World is the predicted world, and Previous the same a tick earlier. Draw between the two. Where players shoot each other,
	// remote heroes and projectiles have been rewound by a LagCompensator.
	World, Previous *world.World
	// Confirmed is the world as the host has confirmed it. Cards, going down, coins, the lobby and results come from it.
	Confirmed *world.World
	// Events are the new events. Each comes once, however often its tick is rolled back.
	Events []world.Event
	// Blend is how far the moment lies from Previous (0) to World (1).
	Blend fixed.Num
	// SmoothingOffsets are added to each hero's position, and to what it carries, while a misprediction fades.
	SmoothingOffsets [data.MaxSeats]fixed.Vec
}

// teleportDistance is a step too long to be shown as movement.
const teleportDistance = 200 * fixed.One

// Interpolate is where to draw something, given its positions in Previous and World.
func (v *View) Interpolate(previous, current fixed.Vec) fixed.Vec {
	if !current.IsWithin(previous, teleportDistance) {
		return current
	}
	return previous.Add(current.Sub(previous).Mul(v.Blend))
}

// HeroPos is where to draw a hero.
func (v *View) HeroPos(id world.SeatID) fixed.Vec {
	if v.Previous.Heroes[id].State == world.NoHero {
		return v.World.Heroes[id].Pos
	}
	return v.Interpolate(v.Previous.Heroes[id].Pos, v.World.Heroes[id].Pos).Add(v.SmoothingOffsets[id])
}

// CouchView is World.CouchView for the heroes' drawn positions.
func (v *View) CouchView(machine world.Key) world.CouchView {
	return v.World.CouchView(machine, v.HeroPos)
}

const smoothingDuration = fixed.Second / 5

// CorrectionSmoother keeps a hero from jumping when a rollback moves it. The zero value is ready.
type CorrectionSmoother struct {
	heroes [data.MaxSeats]struct {
		previous, offset fixed.Vec
		left             fixed.Ticks
	}
}

// AddCorrection records that a hero was shown at the wrong position. A teleport is not smoothed.
func (s *CorrectionSmoother) AddCorrection(id world.SeatID, shown, actual fixed.Vec) {
	if shown == actual {
		return
	}
	hero := &s.heroes[id]
	hero.offset, hero.left = hero.offset.Add(shown.Sub(actual)), smoothingDuration
	if !hero.offset.IsWithin(fixed.Vec{}, teleportDistance) {
		hero.offset = fixed.Vec{}
	}
}

// Tick fades each offset by a tick.
func (s *CorrectionSmoother) Tick() {
	for i := range s.heroes {
		hero := &s.heroes[i]
		hero.previous = hero.offset
		hero.offset = hero.offset.Sub(hero.offset.MulDiv(1, int32(hero.left)))
		hero.left.CountDown()
	}
}

// Offsets is a View's SmoothingOffsets, for its Blend.
func (s *CorrectionSmoother) Offsets(blend fixed.Num) (offsets [data.MaxSeats]fixed.Vec) {
	for i, hero := range s.heroes {
		offsets[i] = hero.previous.Add(hero.offset.Sub(hero.previous).Mul(blend))
	}
	return offsets
}
