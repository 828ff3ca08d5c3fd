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
	signalsQuiet = 2 * time.Second
	linkQuiet    = 750 * time.Millisecond
	// It is a copy if the first still sends packets this long after the second appeared.
	overlap = time.Second
)

// contacts knows which launch belongs to which player, for the machines that have proved it.
type contacts struct {
	mu        sync.Mutex
	byMachine map[link.Key]contact
}

type contact struct {
	launch sender
	heard  time.Time // its last private message

	other      sender // a second launch that has shown the same key
	otherSince time.Time
}

// claim is the outcome of a launch showing a player's key.
type claim uint8

const (
	accepted  claim = iota
	undecided       // the earlier launch may still be running
	duplicate
)

// add records a launch, unless an earlier one of the same player is still running. lastPacket is
// when that one's link was last heard from, or zero.
func (c *contacts) add(machine link.Key, launch sender, lastPacket time.Time) claim {
	c.mu.Lock()
	defer c.mu.Unlock()
	known, now := c.byMachine[machine], time.Now()
	running := now.Sub(known.heard) < signalsQuiet || now.Sub(lastPacket) < linkQuiet
	switch {
	case known.launch == launch:
		known.heard = now
	case known.launch == everyone || !running:
		known = contact{launch: launch, heard: now}
	case known.other != launch:
		known.other, known.otherSince = launch, now
	}
	c.byMachine[machine] = known
	switch {
	case known.launch == launch:
		return accepted
	case now.Sub(lastPacket) < linkQuiet && lastPacket.Sub(known.otherSince) >= overlap:
		return duplicate
	}
	return undecided
}

// replace records a launch whatever was known before.
func (c *contacts) replace(machine link.Key, launch sender) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.byMachine[machine] = contact{launch: launch, heard: time.Now()}
}

// trim forgets the quietest machine outside the party, if there are too many.
func (c *contacts) trim(gate *link.Gate) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.byMachine) > maxContacts {
		outside := slices.DeleteFunc(slices.Collect(maps.Keys(c.byMachine)), gate.InParty)
		delete(c.byMachine, slices.MinFunc(outside, func(a, b link.Key) int { return c.byMachine[a].heard.Compare(c.byMachine[b].heard) }))
	}
}

// launchOf is everyone for a machine that has not signalled of late, since it may have restarted.
func (c *contacts) launchOf(machine link.Key) sender {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.byMachine[machine]; time.Since(known.heard) < signalsQuiet {
		return known.launch
	}
	return everyone
}

// machineOf is zero for a launch that is not known.
func (c *contacts) machineOf(launch sender) link.Key {
	c.mu.Lock()
	defer c.mu.Unlock()
	for machine, known := range c.byMachine {
		if known.launch == launch {
			return machine
		}
	}
	return link.Key{}
}
