package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/data/tilemap"
	"altair/game/internal/combat"
	"altair/game/world"
)

// chaseStep is a horde enemy's step, by its gait.
func chaseStep(w *world.World, e *world.Enemy, target *world.Hero, haste fixed.Num) fixed.Vec {
	switch kind := w.KindOf(e); {
	case kind.Movement == data.Roll: // it ploughs through the crowd
		return rollStep(w, e, target, &kind.Rolling, currentSpeed(w, e, haste))
	case e.Stride != fixed.Vec{} && !isSteeringTick(w, e):
	case kind.Movement == data.Encircle:
		e.Stride = encircleStep(w, e, target, currentSpeed(w, e, haste))
	default:
		e.Stride = stepTowardTarget(w, e, target, currentSpeed(w, e, haste))
	}
	return applySeparation(w, e, e.Stride)
}

func stepTowardTarget(w *world.World, e *world.Enemy, target *world.Hero, speed fixed.Num) fixed.Vec {
	kind, offset := w.KindOf(e), target.Pos.Sub(e.Pos)
	if kind.Movement == data.Hop {
		return hopStep(w, e, target)
	}
	speed = min(speed, data.MaxValue)
	if !kind.CrossesTerrain() && (kind.Movement != data.Skirmish || !e.Pos.IsWithin(target.Pos, kind.KeepAway)) {
		if waypoint := w.WaypointToHero(e.Pos, target); waypoint != target.Pos {
			toward := waypoint.Sub(e.Pos)
			return toward.MulDiv(int32(speed), int32(toward.ApproxLen()))
		}
	}
	distance := offset.Len()
	ahead := offset.MulDiv(int32(speed), int32(distance))
	switch {
	case distance < w.RadiusOf(e)+w.Rules.Hero.Radius/2: // near enough to touch, so no need to stand on the hero
		return fixed.Vec{}
	case kind.Movement == data.Weave:
		swing := fixed.TurnFraction(int32(staggeredClock(w, e)), int32(kind.Period)).Vec(kind.Sway).X
		return ahead.Add(ahead.RotateLeft().Mul(swing)).WithLen(speed)
	case kind.Movement == data.Skirmish && distance < kind.KeepAway.MulDiv(9, 10):
		return fixed.Vec{}.Sub(ahead)
	case kind.Movement == data.Skirmish && distance < kind.KeepAway:
		return fixed.Vec{}
	}
	return ahead
}

// consumeKnockback spreads knockback over several ticks, so that it looks like a recoil.
func consumeKnockback(w *world.World, e *world.Enemy) fixed.Vec {
	if e.Knockback == (fixed.Vec{}) {
		return e.Knockback
	}
	step := fixed.Vec{X: e.Knockback.X / 4, Y: e.Knockback.Y / 4}
	spent := step
	if extra := w.TileAt(terrain.CellOf(e.Pos)).ExtraKnockback; extra != 0 {
		spent = step.MulDiv(int32(fixed.One), int32(fixed.One+extra))
	}
	if e.Knockback = e.Knockback.Sub(spent); step.IsWithin(fixed.Vec{}, fixed.Half/2) {
		e.Knockback = fixed.Vec{}
	}
	return step
}

// phylacteryGuardTicks is how long a master stays protected after a phylactery last renewed it.
const phylacteryGuardTicks = 3

// updatePhylactery circles the master and protects it. It stops for an attack with HoldsStill, and for a hero who comes to
// break it.
func updatePhylactery(w *world.World, e *world.Enemy, living world.SeatSet) fixed.Vec {
	master := w.Enemy(e.Master)
	if master == nil || !master.Alive() {
		e.Action = world.Gone
		return fixed.Vec{}
	}
	master.ProtectedTimer, e.Target = phylacteryGuardTicks, master.Target
	fight, waits := w.BossFightOf(master), updatePhylacteryShield(w, e)
	if e.Action != world.Walking {
		updateAttack(w, e)
	}
	if living.Has(e.Target) {
		tryAttacks(w, e, CooldownTicksElapsed(w, fight))
	}
	if waits || e.Action != world.Walking && w.Rules.Attacks[e.Attack].HoldsStill {
		return fixed.Vec{}
	}
	const catchUp = 8 // times its speed, after its master has teleported
	return orbitStep(e.Pos, master.Pos, w.KindOf(e).KeepAway, e.Speed.Mul(fightSpeedFactor(w, fight)), catchUp*e.Speed)
}

// fightSpeedFactor is how much a fight's phase speeds up its attacks and phylacteries. The fight may be nil.
func fightSpeedFactor(w *world.World, fight *world.BossFight) fixed.Num {
	if fight == nil {
		return fixed.One
	}
	return fixed.One + w.BossPhase(fight).Haste
}

// CooldownTicksElapsed is how many ticks a fight's cooldowns advance in this tick. The fight may be nil.
func CooldownTicksElapsed(w *world.World, fight *world.BossFight) fixed.Ticks {
	haste := fightSpeedFactor(w, fight)
	return w.Run.Clock.Mul(haste) - (w.Run.Clock - 1).Mul(haste)
}

// bossStep moves toward the target or, in a spiral phase, round the middle of the party.
func bossStep(w *world.World, e *world.Enemy, target *world.Hero) fixed.Vec {
	speed, fight := e.Speed.Mul(fixed.One-e.Slow), w.BossFightOf(e)
	if fight != nil && w.BossPhase(fight).Rolling.Gain > 0 {
		return rollStep(w, e, target, &w.BossPhase(fight).Rolling, speed)
	}
	if fight == nil || w.BossPhase(fight).Spiral.Duration == 0 {
		return stepTowardTarget(w, e, target, speed)
	}
	spiral := &w.BossPhase(fight).Spiral
	radius := spiral.From + (spiral.To-spiral.From).MulDiv(int32(min(w.Run.Clock-fight.PhaseStartTick, spiral.Duration)), int32(spiral.Duration))
	return orbitStep(e.Pos, w.Centroid(w.LivingSeats()), radius, speed, speed)
}

// orbitStep goes round a centre at one speed, and toward the right distance from it at another.
func orbitStep(from, center fixed.Vec, radius, speed, closing fixed.Num) fixed.Vec {
	out := from.Sub(center)
	outward := out.Angle()
	return outward.Vec(min(max(radius-out.Len(), -closing), closing)).Add((outward + fixed.QuarterTurn).Vec(speed))
}

const patrolWaypoints = 3

// patrolOrSiegeStep chases a hero that the enemy sees or has just seen. Otherwise it patrols, or attacks the crystal.
func patrolOrSiegeStep(w *world.World, e *world.Enemy, living world.SeatSet, speed fixed.Num) fixed.Vec {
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

// patrolStep walks a route between a few of the map's landmarks, picked by the enemy's ID.
func patrolStep(w *world.World, e *world.Enemy, speed fixed.Num) fixed.Vec {
	rng := w.TickIndependentRNG(world.ForPatrol, e.ID*patrolWaypoints+world.ID(e.PatrolPoint))
	waypoint := w.TileMap().RandomLandmark(&rng)
	if e.Pos.IsWithin(waypoint, tilemap.TileSize) {
		e.PatrolPoint = (e.PatrolPoint + 1) % patrolWaypoints
	}
	return pathStep(w, e, waypoint, speed)
}

func attackCrystal(w *world.World, e *world.Enemy, speed fixed.Num) fixed.Vec {
	crystal := w.TileMap().Crystals[0]
	if !e.Pos.IsWithin(crystal, tilemap.TileSize/2+w.RadiusOf(e)) {
		return pathStep(w, e, crystal, speed)
	}
	if staggeredClock(w, e).IsMultipleOf(fixed.Second) {
		combat.DamageCrystal(w, e, crystal, contactDamage(w, e))
	}
	return fixed.Vec{}
}
