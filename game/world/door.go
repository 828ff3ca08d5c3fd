package world

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// MaxBans is how many banned machines a lobby remembers. The earliest ban makes room.
const MaxBans = 16

// listedAfter is less than a public listing takes to appear, and more than stepping through the setting.
const listedAfter = fixed.Second

// Door is who may come in. It is part of the lobby, so it outlasts its host.
type Door struct {
	Code      Code // zero until the leader replaces the one that the session began with
	Locked    bool
	PublicFor fixed.Ticks        // in a row, until it reaches listedAfter and stays there
	Members   [data.MaxSeats]Key // the machines that a locked door still lets in
	Kicks     [data.MaxSeats]Key // those that come back only if their player asks to
	Bans      [MaxBans]Key
}

// Code is an invite code's characters.
type Code [10]byte

// NoteVisibility is called once a tick.
func (d *Door) NoteVisibility(visibility Visibility) {
	switch {
	case d.WasPublic():
	case visibility == Public:
		d.PublicFor++
	default:
		d.PublicFor = 0
	}
}

// MarkPublic is for a lobby that begins as public, or with a code that has been listed.
func (d *Door) MarkPublic() { d.PublicFor = listedAfter }

// WasPublic reports whether the lobby may ever have been in the public list.
func (d *Door) WasPublic() bool { return d.PublicFor >= listedAfter }

// Ban keeps a machine out for the rest of the session.
func (d *Door) Ban(machine Key) { remember(d.Bans[:], machine) }

func (d *Door) HasBanned(machine Key) bool { return holds(d.Bans[:], machine) }

// Kick notes that a machine has been sent away.
func (d *Door) Kick(machine Key) { remember(d.Kicks[:], machine) }

// Forgive forgets a kick, once the player is back.
func (d *Door) Forgive(machine Key) { forget(d.Kicks[:], machine) }

// Expelled reports whether a machine is out by the leader's word, and how.
func (d *Door) Expelled(machine Key) (how Departure, expelled bool) {
	if d.HasBanned(machine) {
		return Banned, true
	}
	return Kicked, holds(d.Kicks[:], machine)
}

// LocksOut reports whether the lock is against a machine.
func (d *Door) LocksOut(machine Key) bool { return d.Locked && !holds(d.Members[:], machine) }

// Disown ends a machine's right to pass the lock.
func (d *Door) Disown(machine Key) { forget(d.Members[:], machine) }

func holds(keys []Key, key Key) bool { return key != Key{} && slices.Contains(keys, key) }

// remember puts a key first, in place of the first gap or else of the oldest.
func remember(keys []Key, key Key) {
	if holds(keys, key) {
		return
	}
	if gap := slices.Index(keys, Key{}); gap >= 0 {
		keys = keys[:gap+1]
	}
	copy(keys[1:], keys)
	keys[0] = key
}

func forget(keys []Key, key Key) {
	for i := range keys {
		if keys[i] == key {
			keys[i] = Key{}
		}
	}
}
