// Package allegiance tells friend from foe, as one screen sees them.
package allegiance

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
	"altair/render/teamcolor"
)

// viewer is the seat whose side this screen takes. A player who watches a foe does not change sides.
func viewer(s *layer.Stage) world.SeatID {
	if !s.Own.Has(s.Follow) {
		for id := range s.Own.All() {
			if s.World.Heroes[id].State != world.NoHero {
				return id
			}
		}
	}
	return s.Follow
}

// Foe reports whether a seat fights against this screen's player, even from the same couch.
func Foe(s *layer.Stage, id world.SeatID) bool {
	return s.World.Mode().Versus() && s.World.Foes(viewer(s), id)
}

// Own reports whether a seat is played on this screen.
func Own(s *layer.Stage, id world.SeatID) bool { return s.Own.Has(id) && !Foe(s, id) }

// Watched is Stage.Watched, less the foes.
func Watched(s *layer.Stage, id world.SeatID) bool { return s.Watched(id) && !Foe(s, id) }

// Visibility is how much of a hero the darkness lets this screen see, from 0 to 1.
func Visibility(s *layer.Stage, id world.SeatID) float64 {
	if Foe(s, id) {
		return s.Visibility(s.Hero(id))
	}
	return 1
}

// A seat wears one colour, in the scene as on the HUD.
func Color(s *layer.Stage, id world.SeatID) paint.Color {
	return paint.Of(teamcolor.Color(s.Palette, s.World, id))
}
