package pickup

import (
	"altair/data"
	"altair/game/internal/combat"
	"altair/game/world"
)

// callGems starts gems flying: a magnet those in its finder's view, to the finder; a vacuum all
// on the map, each to the hero nearest it.
func callGems(w *world.World, finder *world.Hero, kind world.PickupKind) {
	active := w.Active()
	for i := range w.Pickups {
		gem := &w.Pickups[i]
		switch {
		case gem.Kind != world.Gem || gem.Flight > 0:
		case kind == world.Vacuum:
			gem.Collector, gem.Flight = w.NearestHero(active, gem.Pos).Seat, w.Rules.Pickups.FarFlight*w.Pace()
		case w.Sees(finder, gem.Pos, 0):
			gem.Collector, gem.Flight = finder.Seat, w.Rules.Pickups.FarFlight*w.Pace()
		}
	}
}

// banishHorde kills all of the horde in a hero's view, and the shots that can be killed.
// Their gems are anyone's.
func banishHorde(w *world.World, finder *world.Hero) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if kind := w.KindOf(e); e.Alive() && (kind.OfHorde() || kind.Role == data.Projectile) && w.Sees(finder, e.Pos, 0) {
			e.WardedFor = 0
			combat.Slay(w, e, finder)
		}
	}
}
