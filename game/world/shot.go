package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Shot is something that a hero's power has left in the world: a missile, a pool, an orb, a
// spreading ring or a minion. The power's behaviour says which.
type Shot struct {
	Entity
	Owner          SeatID
	Slot           Slot
	Weapon         data.AutoWeaponID
	Heading        fixed.Angle // of flight; for an orb, from its owner
	Speed          fixed.Num   // a tick; degrees for an orb
	Radius         fixed.Num
	Reach          fixed.Num // of an orb or a pillar, from the centre of its ring
	Damage         fixed.Num
	Targets        int32       // how many more it may hit; for a pool or an orb, at a time
	Life           fixed.Ticks // left
	TotalLife      fixed.Ticks // what Life began at
	FlightTimer    fixed.Ticks // left of its way out: until a flask lands, or a boomerang turns
	AttackCooldown fixed.Ticks // until a minion may strike again
	Chains         int32       // how many more times it may bounce
	HP             fixed.Num   // of a minion
	Target         ID          // the enemy that it homes on
	HitEnemies     [6]ID       // the latest enemies that it passed through
}

// SubstepCount is how many parts a missile's step must be cut into, so that it jumps over no body.
func SubstepCount(step, radius fixed.Num) int32 {
	const minWidth, maxSubsteps = 16 * fixed.One, 64
	return min(int32(max(step, 0)/max(radius.AddSat(radius).AddSat(minWidth), minWidth))+1, maxSubsteps)
}
