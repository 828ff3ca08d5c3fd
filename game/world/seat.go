package world

import (
	"iter"
	"math/bits"

	"altair/data"
)

// Key is the public half of a player's key pair. A machine goes by its first player's.
type Key [32]byte

// Player is what someone brings to a seat.
type Player struct {
	Key   Key
	Name  Name
	Class data.ClassID
	Upgrades
	Bot bool // nobody waits for a bot, and it is never AFK
}

// Upgrades is what a player has earned before a run.
type Upgrades struct {
	UpgradeLevels  [data.MaxUpgrades]uint8 // the level of each row of the rules' upgrades
	ClearedClasses ClassSet                // the classes whose first clear has been paid
}

// ClampedToShop is the outfit with no upgrade higher than these rules' shop sells.
func (u Upgrades) ClampedToShop(rules *data.Rules) Upgrades {
	var levels [data.MaxUpgrades]uint8
	for i := range rules.Upgrades {
		levels[i] = min(u.UpgradeLevels[i], uint8(len(rules.Upgrades[i].Costs)))
	}
	u.UpgradeLevels = levels
	return u
}

// ClassSet has a bit for each class.
type ClassSet uint32

func (s ClassSet) With(class data.ClassID) ClassSet { return s | 1<<class }

func (s ClassSet) Has(class data.ClassID) bool { return s == s.With(class) }

// Seat is a player's place in the session.
type Seat struct {
	Player
	Presence     Presence
	Departure    Departure // why the player is away
	Machine      Key       // whose inputs move it
	JoinOrder    uint32    // its place in the order of joining
	Team         uint8
	FriendOffers SeatSet // those to whom it has offered friendship
	Ready        bool
	AtResults    bool
	WantsPause   bool
	HasVoice     bool   // its machine has voice chat on
	LastCommand  uint32 // the number of its latest command, so that a new host applies none twice
	Signals      Signals
}

// Presence is whether a seat has someone in it.
type Presence uint8

const (
	Vacant Presence = iota
	Present
	Silent // the host has lost touch for now; the hero is suspended
	Away   // the player has gone; the seat and hero are kept for their return
)

// Departure is why a player went away.
type Departure uint8

const (
	Quit Departure = iota
	TimedOut
	Idled
	Kicked
	Banned
)

// IsOccupied reports whether the player is in the session now.
func (s *Seat) IsOccupied() bool { return s.Presence == Present || s.Presence == Silent }

// SeatID counts from 0. Players read it as one more.
type SeatID uint8

// SeatSet has a bit for each seat.
type SeatSet uint8

const AllSeats = ^SeatSet(0)

// AsSet is the set of just this seat.
func (id SeatID) AsSet() SeatSet { return 1 << id }

func (s SeatSet) Has(id SeatID) bool { return s&id.AsSet() != 0 }

func (s SeatSet) Count() int32 { return int32(bits.OnesCount8(uint8(s))) }

// Nth is the set's n-th seat, counting from 0 and going round. The set must not be empty.
func (s SeatSet) Nth(n int32) SeatID {
	for range n % s.Count() {
		s &= s - 1
	}
	return SeatID(bits.TrailingZeros8(uint8(s)))
}

func (s SeatSet) All() iter.Seq[SeatID] {
	return func(yield func(SeatID) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(SeatID(bits.TrailingZeros8(uint8(rest)))) {
				return
			}
		}
	}
}
