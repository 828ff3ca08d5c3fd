package invite

import (
	"maps"
	"slices"
	"sync"
	"time"

	"altair/net/link"
)

const (
	maxContacts = 256

	// A second launch with a player's key is either a restart, or a copy of their home folder. It
	// takes the first one's place once that has stopped signalling and its link has gone quiet.
	signalIdleTimeout = 2 * time.Second
	linkIdleTimeout   = 750 * time.Millisecond
	// It is a copy if the first still sends packets this long after the second appeared.
	duplicateOverlap = time.Second
)

// contacts knows which launch belongs to which player, for the machines that have proved it.
type contacts struct {
	mu        sync.Mutex
	byMachine map[link.Key]contact
}

type contact struct {
	instance  sender
	lastHeard time.Time // its last private message

	otherInstance sender // a second launch that has shown the same key
	otherSince    time.Time
}

// claimResult is the outcome of a launch showing a player's key.
type claimResult uint8

const (
	claimAccepted  claimResult = iota
	claimUndecided             // the earlier launch may still be running
	claimDuplicate
)

// add records a launch, unless an earlier one of the same player is still running. lastPacket is
// when that one's link was last heard from, or zero.
func (c *contacts) add(machine link.Key, instance sender, lastPacket time.Time) claimResult {
	c.mu.Lock()
	defer c.mu.Unlock()
	known, now := c.byMachine[machine], time.Now()
	running := now.Sub(known.lastHeard) < signalIdleTimeout || now.Sub(lastPacket) < linkIdleTimeout
	switch {
	case known.instance == instance:
		known.lastHeard = now
	case known.instance == broadcast || !running:
		known = contact{instance: instance, lastHeard: now}
	case known.otherInstance != instance:
		known.otherInstance, known.otherSince = instance, now
	}
	c.byMachine[machine] = known
	switch {
	case known.instance == instance:
		return claimAccepted
	case now.Sub(lastPacket) < linkIdleTimeout && lastPacket.Sub(known.otherSince) >= duplicateOverlap:
		return claimDuplicate
	}
	return claimUndecided
}

// replace records a launch whatever was known before.
func (c *contacts) replace(machine link.Key, instance sender) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.byMachine[machine] = contact{instance: instance, lastHeard: time.Now()}
}

// evictIfFull forgets the quietest machine outside the party, if there are too many.
func (c *contacts) evictIfFull(gate *link.Gate) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.byMachine) > maxContacts {
		outside := slices.DeleteFunc(slices.Collect(maps.Keys(c.byMachine)), gate.InParty)
		delete(c.byMachine, slices.MinFunc(outside, func(a, b link.Key) int { return c.byMachine[a].lastHeard.Compare(c.byMachine[b].lastHeard) }))
	}
}

// senderOf is everyone for a machine that has not signalled of late, since it may have restarted.
func (c *contacts) senderOf(machine link.Key) sender {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.byMachine[machine]; time.Since(known.lastHeard) < signalIdleTimeout {
		return known.instance
	}
	return broadcast
}

// machineOf is zero for a launch that is not known.
func (c *contacts) machineOf(instance sender) link.Key {
	c.mu.Lock()
	defer c.mu.Unlock()
	for machine, known := range c.byMachine {
		if known.instance == instance {
			return machine
		}
	}
	return link.Key{}
}
