package link

// Refusal is why a host will not have a machine.
type Refusal uint8

const (
	Invalid Refusal = iota // the players themselves are not acceptable
	Full
	Locked
	Kicked
	Banned
	Duplicate // another machine in the session has the same key

	// These answer a machine that has no invite code, and asks to join.
	NeedsCode  // the host has nobody to ask
	Declined   // by the leader
	Unanswered // the leader did not decide in time

	// RefusalCount is how many there are.
	RefusalCount
)
