package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

const (
	maxSurgeSize = 60
	// A surge rises in plain sight, so it keeps clear of heroes, and stands still for long enough to be seen.
	surgeClearance = 150 * fixed.One
	surgeRiseTime  = fixed.Second * 3 / 4
)

// RaiseSurge spends an objective's own budget on enemies of the current wave, in an arc round a position.
func RaiseSurge(w *world.World, surge *data.StageEventSurge, center fixed.Vec, target world.SeatID, rng *fixed.RNG) {
	budget := surge.Budget.At(w.Run.Clock.Minutes()).Mul(w.Rules.Scaling.Budget.At(w.Run.Party.Size))
	side := rng.Angle()
	if heading := w.Heroes[target].Vel; heading != (fixed.Vec{}) {
		side = heading.Angle() // behind a hero who is walking, they would never catch up
	}
	for room := enemy.MakeRoomUnderCap(w, min(budget.Ceil(), maxSurgeSize)); room > 0 && budget > 0; room-- {
		kind, available := ChooseEnemyKind(w, rng)
		if !available {
			return
		}
		budget -= max(w.Rules.Enemies[kind].Cost, fixed.One)
		pos := w.PlaceNear(center, (side - fixed.QuarterTurn + rng.Angle()/2).Vec(surge.Distance))
		if w.NearestHero(w.SeatsOnMap(), pos).Pos.IsWithin(pos, surgeClearance) {
			continue
		}
		if e := enemy.Spawn(w, kind, pos, target); e != nil {
			combat.StunEnemy(w, e, surgeRiseTime)
			w.Emit(world.EventKey{Kind: world.SurgeRose, Enemy: kind}, e.Pos)
		}
	}
}
