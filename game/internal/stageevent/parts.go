package stageevent

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// spawnParts adds the row's enemy at each position. Their HP ignores the party's size, so that friends make shorter work of them.
func (e event) spawnParts(positions ...fixed.Vec) bool {
	w := e.w
	if len(w.Enemies)+len(positions) > world.MaxEnemies {
		return false
	}
	for i, pos := range positions {
		if part := enemy.Spawn(w, e.row.Enemy.ID, pos, 0); part != nil {
			combat.SetEnemyMaxHP(part, part.MaxHP.Mul(w.HordeHPGrowth()).Mul(w.Tier().HP))
			e.Parts[i] = world.StageEventPart{Enemy: part.ID, Pos: part.Pos}
		}
	}
	return true
}

// enemyOf is nil unless the part's enemy is alive.
func (e event) enemyOf(part *world.StageEventPart) *world.Enemy {
	if found := e.w.Enemy(part.Enemy); found != nil && found.Alive() && e.w.KindOf(found).Role == data.Objective {
		return found
	}
	return nil
}

// wear takes HP off a part, whatever the heroes' weapons are. Otherwise a build that only hits the nearest enemy could not
// reach it through a late horde.
func (e event) wear(part *world.Enemy, hp fixed.Num, by world.SeatSet) {
	if part.HP -= min(max(hp, 1), part.HP); part.HP <= 0 {
		combat.KillEnemy(e.w, part, e.w.NearestHero(by, part.Pos))
	}
}

// updateParts wears down the parts that heroes stand by, and counts those that have broken and those that have not.
func (e event) updateParts() (broken, standing int32) {
	var damage fixed.Num
	for i := range e.Parts {
		part := &e.Parts[i]
		body := e.enemyOf(part)
		if heroes := e.heroesWithin(part.Pos, e.row.Radius); body != nil && heroes != 0 {
			e.wear(body, body.MaxHP.MulDiv(1, int32(max(e.row.Duration, 1))).Mul(e.teamwork(heroes)), heroes)
		}
		switch {
		case part.Enemy == 0:
		case body != nil && body.Alive():
			standing, damage = standing+1, damage+fixed.One-share(body.HP, body.MaxHP)
		case !part.Beaten:
			part.Beaten, e.Pos = true, part.Pos
			e.emit(world.StageEventAdvanced, part.Pos)
			fallthrough
		default:
			broken, damage = broken+1, damage+fixed.One
		}
	}
	e.Progress = damage.MulDiv(1, broken+standing)
	return broken, standing
}

// placeSeals puts the first seal at the event's position, and each of the others far from all before it.
func placeSeals(e event, rng *fixed.RNG) bool {
	positions, count := [data.MaxStageEventParts]fixed.Vec{e.Pos}, int32(1)
	for try := 0; try < placeTries*len(positions) && count < e.row.Count; try++ {
		pos := e.w.PlaceNear(positions[count-1], rng.Angle().Vec(e.row.Distance))
		isTooNear := func(other *fixed.Vec) bool { return other.Sub(pos).Len() < e.row.Distance-e.row.Distance/8 }
		// Staying near the first seal keeps the walk the same whichever one is broken first, and inside a couch's tether.
		if world.Find(positions[:count], isTooNear) == nil && pos.IsWithin(e.Pos, e.row.Distance+e.row.Distance/2) {
			positions[count], count = pos, count+1
		}
	}
	return count == e.row.Count && e.spawnParts(positions[:count]...)
}

func updateSeals(e event) {
	broken, standing := e.updateParts()
	if standing == 0 {
		e.win()
		return
	}
	if broken > 0 {
		e.begin()
	}
	e.moveToNearestPart()
}

// moveToNearestPart brings the surges to the seal that a hero is about to reach.
func (e event) moveToNearestPart() {
	shortest := int64(-1)
	for i := range e.Parts {
		part := &e.Parts[i]
		if h := e.w.NearestHero(e.w.ActiveSeats(), part.Pos); h != nil && part.IsStanding() {
			if distance := h.Pos.Sub(part.Pos).LenSquared(); shortest < 0 || distance < shortest {
				e.Pos, shortest = part.Pos, distance
			}
		}
	}
}
