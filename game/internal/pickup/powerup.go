package pickup

import (
	"altair/data"
	"altair/game/internal/combat"
	"altair/game/world"
)

// attractGems starts gems flying: a magnet those in its finder's view, to the finder; a vacuum all
// on the map, each to the hero nearest it.
func attractGems(w *world.World, finder *world.Hero, kind world.PickupKind) {
	active := w.ActiveSeats()
	for i := range w.Pickups {
		gem := &w.Pickups[i]
		switch {
		case gem.Kind != world.Gem || gem.FlightTimer > 0:
		case kind == world.Vacuum:
			gem.Collector, gem.FlightTimer = w.NearestHero(active, gem.Pos).Seat, w.Rules.Pickups.FarFlightDuration*w.TicksPerFrame()
		case w.IsInView(finder, gem.Pos, 0):
			gem.Collector, gem.FlightTimer = finder.Seat, w.Rules.Pickups.FarFlightDuration*w.TicksPerFrame()
		}
	}
}

// killEnemiesInView kills all of the horde in a hero's view, and the shots that can be killed.
// Their gems are anyone's.
func killEnemiesInView(w *world.World, finder *world.Hero) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if kind := w.KindOf(e); e.Alive() && (kind.IsHorde() || kind.Role == data.Projectile) && w.IsInView(finder, e.Pos, 0) {
			e.ProtectedTimer = 0
			combat.KillEnemy(w, e, finder)
		}
	}
}
