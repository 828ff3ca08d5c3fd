package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/internal/combat"
	"altair/game/world"
)

// patrolWaypoints is how many places a patrol goes round.
const patrolWaypoints = 3

// tileMapStep is the step of an enemy among walls. It chases a hero whom it sees or has just seen, and
// otherwise goes about its own business.
func tileMapStep(w *world.World, e *world.Enemy, living world.SeatSet, speed fixed.Num) fixed.Vec {
	if seen := nearestVisibleHero(w, e, living); seen != nil {
		e.Target, e.AlertTimer = seen.Seat, world.AlertDuration
		e.Hidden = e.Hidden && !e.Pos.IsWithin(seen.Pos, w.KindOf(e).RevealDistance)
		if len(w.KindOf(e).Attacks) > 0 && tryAttacks(w, e, 1) {
			return fixed.Vec{}
		}
	}
	if e.AlertTimer > 0 && living.Has(e.Target) {
		e.AlertTimer--
		target := &w.Heroes[e.Target]
		if w.NextWaypoint(e.Pos, target.Pos) == target.Pos {
			return applySeparation(w, e, stepTowardTarget(w, e, target, speed))
		}
		return applySeparation(w, e, pathStep(w, e, target.Pos, speed))
	}
	e.AlertTimer = 0
	if w.Mode().EnemyAI == data.SiegeAI {
		return applySeparation(w, e, attackCrystal(w, e, speed))
	}
	return applySeparation(w, e, patrolStep(w, e, speed.Mul(w.Mode().Waves.PatrolSpeed)))
}

// nearestVisibleHero is the nearest hero in sight, or nil.
func nearestVisibleHero(w *world.World, e *world.Enemy, living world.SeatSet) *world.Hero {
	var seen world.SeatSet
	for id := range living.All() {
		if pos := w.Heroes[id].Pos; e.Pos.IsWithin(pos, w.Mode().Waves.SightRange) && w.HasLineOfSight(e.Pos, pos) {
			seen |= id.AsSet()
		}
	}
	return w.NearestHero(seen, e.Pos)
}

func pathStep(w *world.World, e *world.Enemy, goal fixed.Vec, speed fixed.Num) fixed.Vec {
	return w.NextWaypoint(e.Pos, goal).Sub(e.Pos).WithLen(min(speed, data.MaxValue))
}

// patrolStep goes round a few of the floor's starts and spots, which the enemy's ID picks.
func patrolStep(w *world.World, e *world.Enemy, speed fixed.Num) fixed.Vec {
	rng := w.TickIndependentRNG(world.ForPatrol, e.ID*patrolWaypoints+world.ID(e.PatrolPoint))
	waypoint := w.TileMap().RandomLandmark(&rng)
	if e.Pos.IsWithin(waypoint, tilemap.TileSize) {
		e.PatrolPoint = (e.PatrolPoint + 1) % patrolWaypoints
	}
	return pathStep(w, e, waypoint, speed)
}

// attackCrystal walks to the crystal, and strikes it once a second.
func attackCrystal(w *world.World, e *world.Enemy, speed fixed.Num) fixed.Vec {
	crystal := w.TileMap().Crystals[0]
	if !e.Pos.IsWithin(crystal, tilemap.TileSize/2+w.KindOf(e).Radius) {
		return pathStep(w, e, crystal, speed)
	}
	if offsetClock(w, e).IsMultipleOf(fixed.Second) {
		combat.DamageCrystal(w, e, crystal, contactDamage(w, e))
	}
	return fixed.Vec{}
}
