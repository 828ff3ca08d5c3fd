package link

import (
	"slices"

	"altair/data"
	"altair/game/world"
)

// Gate decides admission before there is a link. A refused machine learns no address and no key. The zero Gate admits
// nobody.
type Gate struct {
	// Party lists the machines that are seated or being waited for, the server, and this machine's host. A guest ignores
	// all others.
	Party [data.MaxSeats + 2]Key
	// Returning is set once this machine has been seated. After that, its dials are automatic reconnects.
	Returning bool

	// The rest is set only by a host.
	Hosting bool
	Full    bool
	// Reserved lists the players whose seats a continued run keeps, and for whom the lobby is therefore not full.
	Reserved [data.MaxSeats]Key
	// HadRoom is set while the lobby is full only because its limit has just been lowered.
	HadRoom    bool
	Admission  world.Admission
	Visibility world.Visibility
}

// InParty reports whether a machine belongs to the session already.
func (g *Gate) InParty(machine Key) bool {
	return machine != Key{} && slices.Contains(g.Party[:], machine)
}

// Refuses reports whether a machine is refused, and why. A kick blocks only automatic reconnects, so the player can still
// rejoin by hand.
func (g *Gate) Refuses(machine Key, returning bool) (reason Refusal, refused bool) {
	switch how, expelled := g.Admission.KickedOrBanned(machine); {
	case expelled && how == world.Banned:
		return Banned, true
	case expelled && returning:
		return Kicked, true
	case g.InParty(machine):
		return 0, false
	case !g.Hosting:
		return Invalid, true
	case g.Admission.IsLockedOut(machine):
		return Locked, true
	}
	return Full, g.Full && (machine == Key{} || !slices.Contains(g.Reserved[:], machine))
}

// RefusesAgain is Refuses for a machine that has already passed the gate. A limit that was lowered since does not stop it.
func (g *Gate) RefusesAgain(machine Key, returning bool) (reason Refusal, refused bool) {
	reason, refused = g.Refuses(machine, returning)
	return reason, refused && (reason != Full || !g.HadRoom)
}

// AdmitsStrangers reports whether anyone who has the code would get in.
func (g *Gate) AdmitsStrangers() bool { return g.Hosting && !g.Full && !g.Admission.Locked }

// IsPublic reports whether anyone may have the code.
func (g *Gate) IsPublic() bool { return g.Visibility == world.Public && g.Admission.WasPublic() }

// SharesTURN reports whether admitted machines may have the host's TURN login. If the lobby has ever been public,
// strangers may know its code.
func (g *Gate) SharesTURN() bool {
	return g.Hosting && g.Visibility != world.Public && !g.Admission.WasPublic()
}

// Refusal is why a host rejects a machine.
type Refusal uint8

const (
	Invalid Refusal = iota // the players' data is invalid, or this machine is not hosting
	Full
	Locked
	Kicked
	Banned
	Duplicate // another machine in the session has the same key

	// Replies to a join request from a machine that has no invite code.
	NeedsCode  // there is no leader present to approve it
	Declined   // by the leader
	Unanswered // the leader did not decide in time

	RefusalCount
)
