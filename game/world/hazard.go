package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Hazard is an enemy's attack: first a telegraph for Delay, then harmful for Life.
type Hazard struct {
	Entity
	Shape  HazardShape
	Attack data.AttackID
	// Source is the enemy that is winding it up. If that is cut short, so is the hazard.
	Source   ID
	Owner    ID // the enemy that it feeds, or that it moves with once it is harmful
	Heading  fixed.Angle
	Speed    fixed.Num   // a tick
	TurnRate fixed.Angle // a tick
	Pull     fixed.Num   // a tick, on heroes within Reach
	Radius   fixed.Num
	Reach    fixed.Num
	Arc      fixed.Num // degrees
	Damage   fixed.Num

	Delay      fixed.Ticks
	TotalDelay fixed.Ticks // what Delay began at
	Life       fixed.Ticks
	TotalLife  fixed.Ticks // what Life began at
	HitSeats   SeatSet     // it hurts each hero once, or once in its attack's Repeat
}

// HazardShape is the ground that a hazard covers.
type HazardShape uint8

const (
	Missile HazardShape = iota // a flying circle of Radius, which ends on whoever it hits
	Circle                     // of Radius
	Fan                        // of Reach and Arc, toward Heading
	Lane                       // Radius to each side of a line of Reach, toward Heading
)

// Overlaps reports whether a body of that radius would be inside the hazard.
func (h *Hazard) Overlaps(body fixed.Vec, radius fixed.Num) bool {
	switch h.Shape {
	case Fan:
		return body.IsWithin(h.Pos, h.Reach+radius) && h.Heading.WithinArc(body.Sub(h.Pos).Angle(), h.Arc)
	case Lane:
		return body.IsNearSegment(h.Pos, h.Heading, h.Reach, h.Radius+radius)
	default:
		return body.IsWithin(h.Pos, h.Radius+radius)
	}
}
