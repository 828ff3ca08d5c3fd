package view

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// CouchView is the rules' shared view of a machine's heroes, from where they are drawn.
func (v *View) CouchView(machine world.Key) world.CouchView {
	places := make([]fixed.Vec, 0, data.MaxSeats)
	for id := range v.World.Couch(machine).All() {
		places = append(places, v.HeroPos(id))
	}
	return world.ViewHolding(&v.World.Rules.Camera.Couch, places)
}
