package world

import (
	"iter"
	"math/bits"
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// Key is the public half of a player's key pair. A machine is identified by its first player's key.
type Key [32]byte

// Player is the data that a player joins with.
type Player struct {
	Key   Key
	Name  Name
	Class data.ClassID
	Upgrades
	Bot bool // nobody waits for a bot, and it is never AFK
	// EndedRun is the stamp of the run that they join, if they have seen another copy of it end.
	EndedRun uint64
	// PicksClass keeps a latecomer in the lobby until they are ready, instead of dropping them into the run.
	PicksClass bool
}

// Upgrades is what a player has earned before a run.
type Upgrades struct {
	UpgradeLevels  [data.MaxUpgrades]uint8 // the level of each row of the rules' upgrades
	ClearedClasses ClassSet                // the classes whose first clear has been paid
}

// ClampedToShop lowers each upgrade to the highest level that these rules sell.
func (u Upgrades) ClampedToShop(rules *data.Rules) Upgrades {
	var levels [data.MaxUpgrades]uint8
	for i := range rules.Upgrades {
		levels[i] = min(u.UpgradeLevels[i], uint8(len(rules.Upgrades[i].Costs)))
	}
	u.UpgradeLevels = levels
	return u
}

// ClassSet has a bit for each class.
type ClassSet uint64

func (s ClassSet) With(class data.ClassID) ClassSet { return s | 1<<class }

func (s ClassSet) Has(class data.ClassID) bool { return s == s.With(class) }

type Seat struct {
	Player
	Presence      Presence
	Departure     Departure // why the player is away
	Machine       Key       // the machine that sends its inputs
	JoinOrder     uint32
	Team          uint8
	FriendOffers  SeatSet // those to whom it has offered friendship
	Ready         bool
	AtResults     bool
	Choosing      bool        // the player is in the lobby during a run, and drops in once they are ready
	ChoosingSince fixed.Ticks // on the run's clock
	WantsPause    bool
	HasVoice      bool   // its machine has voice chat on
	LastCommand   uint32 // the number of its latest command, so that a new host applies none twice
	Signals       Signals
}

type Presence uint8

const (
	Vacant Presence = iota
	Present
	Silent // the host has stopped hearing the player, who may yet come back
	Away   // the player has gone; the seat and hero are kept for their return
)

type Departure uint8

const (
	Quit Departure = iota
	TimedOut
	Idled
	Kicked
	Banned
)

func (s *Seat) IsOccupied() bool { return s.Presence == Present || s.Presence == Silent }

// SeatID counts from 0. Players see it counted from 1.
type SeatID uint8

// SeatSet has a bit for each seat.
type SeatSet uint8

const AllSeats = ^SeatSet(0)

func (id SeatID) AsSet() SeatSet { return 1 << id }

func (s SeatSet) Has(id SeatID) bool { return s&id.AsSet() != 0 }

func (s SeatSet) Count() int32 { return int32(bits.OnesCount8(uint8(s))) }

// Nth is the set's n-th seat, counting from 0 and wrapping. The set must not be empty.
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

// Signals is a player's pings and quick chat. Its times are in World.Tick, so Double Time and pauses do not affect them.
type Signals struct {
	Pings     [6]Ping
	Chat      uint8 // one of the rules' quick-chat messages
	ChatUntil fixed.Ticks
	// BusyUntil is the rate limit: each ping or message occupies one entry until that tick.
	BusyUntil [data.MaxPingBurst]fixed.Ticks
}

// Ping is a marker on the map. One with a subject follows it, and ends with it.
type Ping struct {
	Kind      PingKind
	Pos       fixed.Vec
	Subject   ID     // the enemy or pickup
	Ally      SeatID // for PingHelp
	StartTick fixed.Ticks
}

type PingKind uint8

const (
	NoPing PingKind = iota
	PingHere
	PingFocus
	PingBoss
	PingHelp
	PingGrab
	PingDanger
)

// CanPingOrChat reports whether the rate limit would let a seat ping or chat now.
func (w *World) CanPingOrChat(id SeatID) bool {
	return slices.Min(w.Seats[id].Signals.BusyUntil[:w.Rules.Pings.Limit]) <= w.Tick
}
