package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Shot is something that a hero's power has left in the world: a missile, a pool, an orb, a
// spreading ring or a minion. The power's behaviour says which.
type Shot struct {
	Entity
	Owner   SeatID
	Slot    Slot
	Power   data.PowerID
	Heading fixed.Angle // of flight; for an orb, from its owner
	Speed   fixed.Num   // a tick; degrees for an orb
	Radius  fixed.Num
	Reach   fixed.Num // of an orb or a pillar, from the centre of its ring
	Damage  fixed.Num
	Targets int32       // how many more it may hit; for a pool or an orb, at a time
	Life    fixed.Ticks // left
	Span    fixed.Ticks // what Life began at
	Flight  fixed.Ticks // left of its way out: until a flask lands, or a boomerang turns
	Rest    fixed.Ticks // until a minion may strike again
	Chains  int32       // how many more times it may bounce
	HP      fixed.Num   // of a minion
	Quarry  ID          // the enemy that it homes on
	Struck  [6]ID       // the latest enemies that it passed through
}

// Hazard is an enemy's attack: first a telegraph for Delay, then harmful for Life.
type Hazard struct {
	Entity
	Shape  Shape
	Attack data.AttackID
	// Source is the enemy that is winding it up. If that is cut short, so is the hazard.
	Source  ID
	Owner   ID // the enemy that it feeds, or that it moves with once it is harmful
	Heading fixed.Angle
	Speed   fixed.Num   // a tick
	Turn    fixed.Angle // a tick
	Pull    fixed.Num   // a tick, on heroes within Reach
	Radius  fixed.Num
	Reach   fixed.Num
	Arc     fixed.Num // degrees
	Damage  fixed.Num

	Delay   fixed.Ticks
	Warning fixed.Ticks // what Delay began at
	Life    fixed.Ticks
	Span    fixed.Ticks // what Life began at
	Struck  SeatSet     // it hurts each hero once, or once in its attack's Repeat
}

// Shape is the ground that a hazard covers.
type Shape uint8

const (
	Missile Shape = iota // a flying circle of Radius, which ends on whoever it hits
	Circle               // of Radius
	Fan                  // of Reach and Arc, toward Heading
	Lane                 // Radius to each side of a line of Reach, toward Heading
)

// Covers reports whether a body of that radius would be inside the hazard.
func (h *Hazard) Covers(body fixed.Vec, radius fixed.Num) bool {
	switch h.Shape {
	case Fan:
		return body.Near(h.Pos, h.Reach+radius) && h.Heading.Within(body.Sub(h.Pos).Angle(), h.Arc)
	case Lane:
		return body.NearSegment(h.Pos, h.Heading, h.Reach, h.Radius+radius)
	default:
		return body.Near(h.Pos, h.Radius+radius)
	}
}

// Strides is how many parts a missile's step must be cut into, so that it jumps over no body.
func Strides(step, radius fixed.Num) int32 {
	const thinnest, most = 16 * fixed.One, 64
	return min(int32(max(step, 0)/max(radius.Plus(radius).Plus(thinnest), thinnest))+1, most)
}

// Pickup lies on the ground until a hero comes near, then flies to them.
type Pickup struct {
	Entity
	Kind      PickupKind
	Value     fixed.Num   // a gem's XP
	For       SeatSet     // who can see and take it
	Flight    fixed.Ticks // until it reaches Collector; 0 on the ground
	Collector SeatID
}

type PickupKind uint8

const (
	NoPickup PickupKind = iota
	Gem
	Coin
	Food
	Chest
	Magnet
	Vacuum
	Rosary
)
