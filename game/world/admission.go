package world

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// MaxBans is how many banned machines a lobby remembers. The earliest ban makes room.
const MaxBans = 16

// publicListingDelay is less than a public listing takes to appear, and more than stepping through the setting.
const publicListingDelay = fixed.Second

// Admission is who may come in. It is part of the lobby, so it outlasts its host.
type Admission struct {
	Code        InviteCode // zero until the leader replaces the one that the session began with
	Locked      bool
	PublicTicks fixed.Ticks        // in a row, until it reaches publicListingDelay and stays there
	Members     [data.MaxSeats]Key // the machines that a locked door still lets in
	Kicks       [data.MaxSeats]Key // those that come back only if their player asks to
	Bans        [MaxBans]Key
}

// InviteCode is an invite code's characters.
type InviteCode [10]byte

// TrackVisibility is called once a tick.
func (a *Admission) TrackVisibility(visibility Visibility) {
	switch {
	case a.WasPublic():
	case visibility == Public:
		a.PublicTicks++
	default:
		a.PublicTicks = 0
	}
}

// MarkPublic is for a lobby that begins as public, or with a code that has been listed.
func (a *Admission) MarkPublic() { a.PublicTicks = publicListingDelay }

// WasPublic reports whether the lobby may ever have been in the public list.
func (a *Admission) WasPublic() bool { return a.PublicTicks >= publicListingDelay }

// Ban keeps a machine out for the rest of the session.
func (a *Admission) Ban(machine Key) { pushKey(a.Bans[:], machine) }

func (a *Admission) IsBanned(machine Key) bool { return containsKey(a.Bans[:], machine) }

// Kick notes that a machine has been sent away.
func (a *Admission) Kick(machine Key) { pushKey(a.Kicks[:], machine) }

// ClearKick forgets a kick, once the player is back.
func (a *Admission) ClearKick(machine Key) { removeKey(a.Kicks[:], machine) }

// KickedOrBanned reports whether a machine is out by the leader's word, and how.
func (a *Admission) KickedOrBanned(machine Key) (how Departure, expelled bool) {
	if a.IsBanned(machine) {
		return Banned, true
	}
	return Kicked, containsKey(a.Kicks[:], machine)
}

// IsLockedOut reports whether the lock is against a machine.
func (a *Admission) IsLockedOut(machine Key) bool {
	return a.Locked && !containsKey(a.Members[:], machine)
}

// RemoveMember ends a machine's right to pass the lock.
func (a *Admission) RemoveMember(machine Key) { removeKey(a.Members[:], machine) }

func containsKey(keys []Key, key Key) bool { return key != Key{} && slices.Contains(keys, key) }

// pushKey puts a key first, in place of the first gap or else of the oldest.
func pushKey(keys []Key, key Key) {
	if containsKey(keys, key) {
		return
	}
	if gap := slices.Index(keys, Key{}); gap >= 0 {
		keys = keys[:gap+1]
	}
	copy(keys[1:], keys)
	keys[0] = key
}

func removeKey(keys []Key, key Key) {
	for i := range keys {
		if keys[i] == key {
			keys[i] = Key{}
		}
	}
}
