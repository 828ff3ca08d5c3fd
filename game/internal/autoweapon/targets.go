package autoweapon

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// maxTargets limits the enemies that one attack can hit, whatever a rule file says.
const maxTargets = 128

// targetList keeps the nearest enemies of those inserted. Every attack has a limit, or a player could win by standing still.
type targetList struct {
	center       fixed.Vec
	limit, count int32
	enemies      [maxTargets]*world.Enemy // nearest first
}

func newTargetList(center fixed.Vec, limit int32) targetList {
	return targetList{center: center, limit: min(limit, maxTargets)}
}

func (t *targetList) all() []*world.Enemy { return t.enemies[:t.count] }

func (t *targetList) hitAll(w *world.World, hit *combat.AutoHit) {
	for _, e := range t.all() {
		combat.ApplyAutoHit(w, e, hit)
	}
}

func (t *targetList) insertByDistance(e *world.Enemy) {
	distance, index := e.Pos.Sub(t.center).LenSquared(), t.count
	for index > 0 && t.enemies[index-1].Pos.Sub(t.center).LenSquared() > distance {
		index--
	}
	if index < t.limit {
		t.count = min(t.count+1, t.limit)
		copy(t.enemies[index+1:t.count], t.enemies[index:])
		t.enemies[index] = e
	}
}

// insertTargetable inserts the enemies within a radius that a self-aiming weapon may pick.
func (t *targetList) insertTargetable(w *world.World, radius fixed.Num) {
	for e := range w.EnemiesInCircle(t.center, radius) {
		if isTargetable(w, e) {
			t.insertByDistance(e)
		}
	}
}

// isTargetable reports whether a self-aiming weapon may pick an enemy. Props and hidden enemies are only hit by accident.
func isTargetable(w *world.World, e *world.Enemy) bool {
	return !e.Hidden && w.KindOf(e).Role != data.Prop
}

func hasTargetInRange(w *world.World, center fixed.Vec, radius fixed.Num) bool {
	for e := range w.EnemiesInCircle(center, radius) {
		if isTargetable(w, e) {
			return true
		}
	}
	return false
}

type recentHits = [len(world.Shot{}.HitEnemies)]world.ID

func recordHit(alreadyHit *recentHits, id world.ID) {
	copy(alreadyHit[1:], alreadyHit[:])
	alreadyHit[0] = id
}

// nearestTarget is nil if the circle holds no target that is not ignored.
func nearestTarget(w *world.World, center fixed.Vec, radius fixed.Num, ignored *recentHits) *world.Enemy {
	var nearest *world.Enemy
	for e := range w.EnemiesInCircle(center, radius) {
		if (nearest == nil || e.Pos.Sub(center).LenSquared() < nearest.Pos.Sub(center).LenSquared()) &&
			isTargetable(w, e) && (ignored == nil || !slices.Contains(ignored[:], e.ID)) {
			nearest = e
		}
	}
	return nearest
}

// randomTarget is nil if the circle holds none.
func randomTarget(w *world.World, center fixed.Vec, radius fixed.Num, rng *fixed.RNG) *world.Enemy {
	var chosen *world.Enemy
	var seen int32
	for e := range w.EnemiesInCircle(center, radius) {
		if isTargetable(w, e) && rng.PickWeighted(1, &seen) {
			chosen = e
		}
	}
	return chosen
}

// AimHeading is the direction of a hero's attack from a position: at the nearest enemy, unless the player aims or none is near.
func AimHeading(w *world.World, h *world.Hero, from fixed.Vec) fixed.Angle {
	if h.AutoAims {
		if e := NearestThreat(w, from); e != nil && e.Pos != from {
			return e.Pos.Sub(from).Angle()
		}
	}
	return h.Facing
}

// aim is AimHeading, but prefers a boss within reach while no other enemy is about to touch the hero. Otherwise the horde would
// screen a boss for minutes from a player who never aims.
func (c *cast) aim() fixed.Angle {
	const urgentRange = 50 * fixed.One
	for i := 0; c.hero.AutoAims && i < len(c.w.Run.BossFights); i++ {
		fight := &c.w.Run.BossFights[i]
		if !fight.IsActive() {
			continue
		}
		if open := c.w.Enemy(fight.OpenPhylactery); open != nil && open.IsTangible() && c.w.KindOf(open).ExposedWithin > 0 &&
			open.Pos.IsWithin(c.at, c.w.KindOf(open).ExposedWithin) { // the hero has come to break it
			return open.Pos.Sub(c.at).Angle()
		}
		boss := c.w.Enemy(fight.Boss)
		if boss != nil && boss.IsTangible() && boss.ProtectedTimer == 0 && boss.Pos.IsWithin(c.at, c.Reach+c.w.KindOf(boss).Radius) &&
			!hasTargetInRange(c.w, c.at, urgentRange) {
			return boss.Pos.Sub(c.at).Angle()
		}
	}
	return AimHeading(c.w, c.hero, c.at)
}

// NearestThreat is nil if no enemy is within the range of automatic aim. A small search first saves most of the work in a crowd.
func NearestThreat(w *world.World, to fixed.Vec) *world.Enemy {
	if near := nearestTarget(w, to, w.Rules.Hero.AimRange/4, nil); near != nil {
		return near
	}
	return nearestTarget(w, to, w.Rules.Hero.AimRange, nil)
}
