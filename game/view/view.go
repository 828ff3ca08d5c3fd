// Package view is what a session hands to whatever draws it: worlds to read, and the smoothing that
// hides wrong guesses. Nothing here changes a world.
package view

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// View is one moment of a session, as one machine should show it.
type View struct {
	// World is the predicted world, and Previous the same a tick earlier. Draw between the two.
	// Where players shoot each other, other machines' heroes and bolts in them are by Hindsight.
	World, Previous *world.World
	// Confirmed is the host's word. Cards, going down, coins, the lobby and results come from it.
	Confirmed *world.World
	// Events have not been handed out before. Each comes once, however often its tick is replayed.
	Events []world.Event
	// Blend is how far the moment lies from Previous (0) to World (1).
	Blend fixed.Num
	// SmoothingOffsets is what to add to each hero's place, and to what it carries, while a wrong guess fades.
	SmoothingOffsets [data.MaxSeats]fixed.Vec
}

// teleportDistance is a step too long to be shown as movement.
const teleportDistance = 200 * fixed.One

// Interpolate is where to draw something that was at one place in Previous and is at another in World.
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

// CouchView is the rules' shared view of a machine's heroes, from where they are drawn.
func (v *View) CouchView(machine world.Key) world.CouchView {
	positions := make([]fixed.Vec, 0, data.MaxSeats)
	for id := range v.World.SharedViewSeats(machine).All() {
		positions = append(positions, v.HeroPos(id))
	}
	return world.ViewContaining(&v.World.Rules.Camera.Couch, positions)
}
