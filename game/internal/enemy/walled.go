package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/internal/combat"
	"altair/game/world"
)

// routePosts is how many places a patrol goes round.
const routePosts = 3

// roam is the step of an enemy among walls. It chases a hero whom it sees or has just seen, and
// otherwise goes about its own business.
func roam(w *world.World, e *world.Enemy, living world.SeatSet, speed fixed.Num) fixed.Vec {
	if seen := sighted(w, e, living); seen != nil {
		e.Target, e.Alert = seen.Seat, world.MostAlert
		e.Unseen = e.Unseen && !e.Pos.Near(seen.Pos, w.KindOf(e).Lurks)
		if len(w.KindOf(e).Attacks) > 0 && tryAttacks(w, e, 1) {
			return fixed.Vec{}
		}
	}
	if e.Alert > 0 && living.Has(e.Target) {
		e.Alert--
		target := &w.Heroes[e.Target]
		if w.Way(e.Pos, target.Pos) == target.Pos {
			return jostle(w, e, stride(w, e, target, speed))
		}
		return jostle(w, e, walkTo(w, e, target.Pos, speed))
	}
	e.Alert = 0
	if w.Mode().Spawning == data.Siege {
		return jostle(w, e, besiege(w, e, speed))
	}
	return jostle(w, e, patrol(w, e, speed.Mul(w.Mode().Waves.PatrolSpeed)))
}

// sighted is the nearest hero in sight, or nil.
func sighted(w *world.World, e *world.Enemy, living world.SeatSet) *world.Hero {
	var seen world.SeatSet
	for id := range living.All() {
		if pos := w.Heroes[id].Pos; e.Pos.Near(pos, w.Mode().Waves.Sight) && w.InSight(e.Pos, pos) {
			seen |= id.Only()
		}
	}
	return w.NearestHero(seen, e.Pos)
}

func walkTo(w *world.World, e *world.Enemy, goal fixed.Vec, speed fixed.Num) fixed.Vec {
	return w.Way(e.Pos, goal).Sub(e.Pos).Resize(min(speed, data.MostFigure))
}

// patrol goes round a few of the floor's starts and spots, which the enemy's ID picks.
func patrol(w *world.World, e *world.Enemy, speed fixed.Num) fixed.Vec {
	dice := w.TimelessDice(world.ForPatrol, e.ID*routePosts+world.ID(e.Post))
	post := w.Floor().Landmark(&dice)
	if e.Pos.Near(post, tilemap.Tile) {
		e.Post = (e.Post + 1) % routePosts
	}
	return walkTo(w, e, post, speed)
}

// besiege walks to the crystal, and strikes it once a second.
func besiege(w *world.World, e *world.Enemy, speed fixed.Num) fixed.Vec {
	crystal := w.Floor().Crystals[0]
	if !e.Pos.Near(crystal, tilemap.Tile/2+w.KindOf(e).Radius) {
		return walkTo(w, e, crystal, speed)
	}
	if rhythm(w, e).Every(fixed.Second) {
		combat.HurtCrystal(w, e, crystal, contactDamage(w, e))
	}
	return fixed.Vec{}
}
