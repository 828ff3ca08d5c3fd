// Package allegiance tells friend from foe, as one screen sees them.
package allegiance

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
	"altair/render/teamcolor"
)

// viewerSeat is the seat whose side this screen takes. A player who watches a foe does not change sides.
func viewerSeat(dc *layer.Context) world.SeatID {
	if !dc.Own.Has(dc.Follow) {
		for id := range dc.Own.All() {
			if dc.World.Heroes[id].State != world.NoHero {
				return id
			}
		}
	}
	return dc.Follow
}

// IsFoe reports whether a seat fights against this screen's player, even from the same couch.
func IsFoe(dc *layer.Context, id world.SeatID) bool {
	return dc.World.Mode().HasOpponents() && dc.World.AreOpponents(viewerSeat(dc), id)
}

// IsLocal reports whether a seat is played on this screen.
func IsLocal(dc *layer.Context, id world.SeatID) bool { return dc.Own.Has(id) && !IsFoe(dc, id) }

// IsWatched is Stage.IsWatched, less the foes.
func IsWatched(dc *layer.Context, id world.SeatID) bool { return dc.IsWatched(id) && !IsFoe(dc, id) }

// HeroVisibility is how much of a hero the darkness lets this screen see, from 0 to 1.
func HeroVisibility(dc *layer.Context, id world.SeatID) float64 {
	if IsFoe(dc, id) {
		return dc.Visibility(dc.HeroDrawPos(id))
	}
	return 1
}

// A seat wears one colour, in the scene as on the HUD.
func SeatColor(dc *layer.Context, id world.SeatID) paint.Color {
	return paint.FromRGBA(teamcolor.Color(dc.Palette, dc.World, id))
}
