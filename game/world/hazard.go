package world

import (
	"altair/data"
	"altair/data/fixed"
)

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
