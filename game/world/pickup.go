package world

import (
	"altair/data/fixed"
)

// Pickup lies on the ground until a hero comes near, then flies to them.
type Pickup struct {
	Entity
	Kind        PickupKind
	Value       fixed.Num   // a gem's XP
	VisibleTo   SeatSet     // who can see and take it
	FlightTimer fixed.Ticks // until it reaches Collector; 0 on the ground
	Collector   SeatID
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

// NeedsTouch reports whether a hero must walk onto it. Gems and coins are drawn in from farther off.
func (k PickupKind) NeedsTouch() bool { return k >= Food }
