package aimedweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// RunBolts flies each bolt along the whole of its step, so that none skips a wall or a target.
// A hero's bolts go with them when they leave.
func RunBolts(w *world.World) {
	playing := w.Playing()
	for i := range w.Bolts {
		b := &w.Bolts[i]
		arm := &w.Rules.Arms[b.Arm]
		if b.Life <= 0 || !playing.Has(b.Owner) {
			b.Life = 0
			continue
		}
		if b.Life--; arm.Behaviour == data.Throw {
			roll(w, b, arm)
		} else {
			fly(w, b, arm)
		}
	}
}

func fly(w *world.World, b *world.Bolt, arm *data.Arm) {
	path := w.Trace(b.Pos, b.Pos.Add(b.Vel))
	step := path.Pos.Sub(b.Pos)
	var first body
	earliest := 2 * fixed.One
	for target := range bodies(w, b.Owner, b.Behind) {
		if target.is(b.Owner) {
			continue
		}
		// Both move, so the sweep is of the one as the other sees it.
		share, meets := contact(b.Pos.Sub(target.pos.Sub(target.step)), step.Sub(target.step), target.radius+arm.Radius)
		if meets && share < earliest && w.InSight(b.Pos.Add(step.Mul(share)), target.pos.Sub(target.step.Mul(fixed.One-share))) {
			first, earliest = target, share
		}
	}
	struck := earliest <= fixed.One
	b.Pos = b.Pos.Add(step.Mul(min(earliest, fixed.One)))
	if struck && arm.Blast == 0 {
		first.take(w, hitOf(w, b, arm.Damage))
	}
	if struck || path.Blocked || b.Life == 0 {
		end(w, b, arm)
	}
}

// roll bounces a grenade off the walls until it has gone its reach or met a body, and then lets it lie.
func roll(w *world.World, b *world.Bolt, arm *data.Arm) {
	if b.Span-b.Life > fixed.TravelTime(arm.Reach, arm.Speed) {
		b.Vel = fixed.Vec{}
	}
	path := w.Trace(b.Pos, b.Pos.Add(b.Vel))
	step, share := path.Pos.Sub(b.Pos), fixed.One
	for target := range bodies(w, b.Owner, b.Behind) {
		if !target.is(b.Owner) {
			share = min(share, target.blocks(w, b.Pos, step, arm.Radius))
		}
	}
	switch b.Pos = b.Pos.Add(step.Mul(share)); {
	case share < fixed.One:
		b.Vel = fixed.Vec{}
	case path.Blocked && path.Upright:
		b.Vel.X = -b.Vel.X
	case path.Blocked:
		b.Vel.Y = -b.Vel.Y
	}
	if b.Life == 0 {
		end(w, b, arm)
	}
}

// end bursts a bolt that has a blast. Its damage falls to half at the rim, and walls shelter.
func end(w *world.World, b *world.Bolt, arm *data.Arm) {
	b.Life = 0
	w.Emit(world.EventKey{Kind: world.BoltEnded, Seat: b.Owner, Arm: b.Arm, Cause: b.ID}, b.Pos).Reach = arm.Blast
	if arm.Blast == 0 {
		return
	}
	for target := range bodies(w, b.Owner, b.Behind) {
		gap := max(target.pos.Sub(b.Pos).Len()-target.radius, 0)
		if gap <= arm.Blast && w.InSight(b.Pos, target.pos) {
			target.take(w, hitOf(w, b, arm.Damage.Mul(fixed.One-gap.Div(arm.Blast)/2)))
		}
	}
}

func hitOf(w *world.World, b *world.Bolt, damage fixed.Num) *combat.Hit {
	return &combat.Hit{By: &w.Heroes[b.Owner], Arm: b.Arm, Bolt: b.ID, Damage: damage}
}
