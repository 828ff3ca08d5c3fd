package world

import "slices"

// MaxBans is how many banned machines a lobby remembers. The earliest ban makes room.
const MaxBans = 16

// Door is who may come in. It is part of the lobby, so it outlasts its host.
type Door struct {
	Code   Code // zero until the leader replaces the one that the session began with
	Locked bool // to all but those whose seat is kept
	Bans   [MaxBans]Key
}

// Code is an invite code's characters.
type Code [10]byte

// Ban keeps a machine out for the rest of the session.
func (d *Door) Ban(machine Key) {
	if !d.HasBanned(machine) {
		copy(d.Bans[1:], d.Bans[:])
		d.Bans[0] = machine
	}
}

func (d *Door) HasBanned(machine Key) bool {
	return machine != Key{} && slices.Contains(d.Bans[:], machine)
}
