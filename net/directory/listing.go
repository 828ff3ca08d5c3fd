// Package directory lists lobbies, and finds them: on the LAN, among friends and in public.
//
// A host's Lister posts signed notices, and a Browser believes them once the host has echoed a
// number that the Browser has just drawn. No broker is trusted, and no two clocks are compared.
//
// A host's side is lister.go, with an audience for each channel. A seeker's side is browser.go, with
// a board for each.
package directory

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/link"
)

// Source is a set of the places where a lobby was found.
type Source uint8

const (
	LAN Source = 1 << iota
	Friend
	Public
)

func (s Source) Has(source Source) bool { return s&source != 0 }

// Lobby is what a host says of its game. Each text passes world.NewName, or is empty.
type Lobby struct {
	Code     invite.Code
	Protocol uint16
	Host     string // the leader's name; empty on a server with nobody in it
	Mode     string // the game type's name
	Tier     string

	Players, Seats uint8 // stand-in bots give way, so they do not count
	Progress       Progress

	InRun bool
	Clock fixed.Ticks // of the run
	Pace  uint8       // how fast the clock goes: 0 in a pause, 2 in Double Time

	TakesNewcomers bool // to play at once; false when the run's drop-in window has shut
	Locked         bool
	Edited         bool // the rules are not the built-in ones
	Dedicated      bool // the host has no player
	DoubleTime     bool
	Practice       bool // the run pays nothing

	ByRequest  bool // Code is not the invite code, and only lets a player ask the leader
	Unattended bool // with ByRequest: the host has no window, so a stranger is refused
}

func (l Lobby) IsFull() bool { return l.Players >= l.Seats }

func (l Lobby) IsOtherVersion() bool { return l.Protocol != link.Protocol }

// IsJoinable reports whether a stranger would be seated, if only to wait for the next run.
func (l Lobby) IsJoinable() bool {
	return !l.IsFull() && !l.Locked && !l.Unattended && !l.IsOtherVersion()
}

// ID tells a listing from all others, for as long as one machine hosts it.
type ID [32]byte

// Listing is a lobby that was found.
type Listing struct {
	Lobby
	ID     ID
	Found  Source
	Friend world.Key // who hosts it, if Found has Friend
	// RoundTrip is the least time that the host took to answer, by way of a broker unless it is on the
	// LAN. A direct link is seldom slower. It is zero if unknown.
	RoundTrip time.Duration

	sentAt time.Time // the last notice
}
