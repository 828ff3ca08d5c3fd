package boss

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/combat"
	"altair/game/world"
)

// openWeakPoint puts the ring beyond the boss, so that the party must get past it. One that is already open stays as it is.
func openWeakPoint(w *world.World, fight *world.BossFight, e *world.Enemy) {
	rules, point := &w.KindOf(e).WeakPoint, &fight.WeakPoint
	if rules.Hold == 0 || point.IsOpen {
		return
	}
	away := e.Pos.Sub(w.Centroid(w.LivingSeats())).Angle()
	point.IsOpen, point.Held, point.Pos = true, 0, w.PlaceNear(e.Pos, away.Vec(rules.Distance))
	if fence := &w.Run.Fence; fence.IsUp() {
		point.Pos = fence.Area.Clamp(point.Pos, min(rules.Radius, 2*terrain.TileSize))
	}
}

// updateWeakPoint strips the boss's resistance once heroes have stood in the ring for long enough.
func updateWeakPoint(w *world.World, fight *world.BossFight, e *world.Enemy) {
	point, holders := &fight.WeakPoint, w.WeakPointHolders(fight)
	if point.IsOpen && !e.Pos.IsWithin(point.Pos, w.Rules.BossScaling.Leash) { // the fight has moved on
		point.IsOpen = false
		openWeakPoint(w, fight, e)
	}
	if point.Held += fixed.Ticks(holders.Count()); holders == 0 || w.WeakPointProgress(fight) < fixed.One {
		return
	}
	point.IsOpen, point.BrokenAt, fight.Adapted = false, w.Run.Clock, false
	w.Emit(world.EventKey{Kind: world.WeakPointBroken, Seat: holders.Nth(0), Subject: e.ID, Enemy: e.Kind}, point.Pos)
	sufferBreak(w, fight, e, &w.Heroes[holders.Nth(0)], point.Pos)
}

// openNextPhylactery unseals the last listed one that stands, once it has had time to reach its orbit.
func openNextPhylactery(w *world.World, fight *world.BossFight) {
	const settleTime = fixed.Second
	if open := w.Enemy(fight.OpenPhylactery); open != nil && open.Alive() {
		return
	}
	fight.OpenPhylactery = 0
	for _, slot := range slices.Backward(fight.Phylacteries[:]) {
		if next := w.Enemy(slot.ID); next != nil && next.Alive() && next.Age >= settleTime {
			fight.OpenPhylactery = slot.ID
			return
		}
	}
}

// sufferBreak wounds and staggers a boss. The stagger interrupts any attack but one that ends in a stagger of its own.
func sufferBreak(w *world.World, fight *world.BossFight, e *world.Enemy, by *world.Hero, from fixed.Vec) {
	rules := &w.KindOf(e).OnBreak
	if !e.Alive() || *rules == (data.Break{}) {
		return
	}
	wound := min(e.MaxHP.Mul(rules.Wound), e.HP)
	event := w.Emit(world.EventKey{Kind: world.BossWounded, Seat: by.Seat, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	event.From, event.Amount = from, wound
	if e.HP -= wound; e.HP <= 0 {
		combat.KillEnemy(w, e, by)
		return
	}
	if rules.Stagger == 0 || e.Action != world.Walking && w.Rules.Attacks[e.Attack].RecoveryVulnerability > 0 {
		return
	}
	fight.StaggerTimer = rules.Stagger
	combat.StunEnemy(w, e, rules.Stagger)
	for i := range w.Hazards { // or a halo would keep the heroes from making use of it
		if hazard := &w.Hazards[i]; hazard.Owner == e.ID && w.Rules.Attacks[hazard.Attack].Behaviour == data.Halo {
			hazard.Delay, hazard.Life = 0, 0
		}
	}
}
