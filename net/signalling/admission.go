package signalling

import (
	"maps"
	"slices"
	"sync"
	"time"

	"altair/net/link"
)

// handleAdvert reports a known host. Anyone with the code can advertise, so this machine introduces itself to an unknown
// host only if it wants to join, or would admit that host as a guest anyway.
func (e *Exchange) handleAdvert(m *message) {
	if m.Protocol != link.Protocol {
		e.options.Handlers.OnEvent(link.Event{Kind: link.HostFound, Peer: link.Key(m.From), Advert: link.Advert{Protocol: m.Protocol}})
		return
	}
	body, ok := decodeAdvertBody(m.body)
	gate, host := e.gate.Load(), e.contacts.machineOf(m.sender())
	switch {
	case !ok:
	case host != link.Key{}:
		e.options.Handlers.OnEvent(link.Event{Kind: link.HostFound, Peer: host, Advert: body.toAdvert(host)})
	case (e.lastSeek.isRecent() && !gate.Returning || gate.AdmitsStrangers()) && e.replyLimiter.Allow():
		var name []byte
		if !gate.Hosting {
			name = []byte(e.options.Name.String())
		}
		e.sendPrivate(e.currentSecret(), kindIntroduce, recipient{sender: m.sender()}, e.newPrivateBody(e.identity, name))
	}
}

// handleIntroOrSignal accepts an introduction or a signal only from a machine that the gate admits.
func (e *Exchange) handleIntroOrSignal(m *message, p *privateBody, age freshness) {
	gate, machine := e.gate.Load(), p.Sender.Machine
	why, refused := gate.Refuses(machine, p.Returning)
	if gate.HadRoom && e.contacts.machineOf(m.sender()) == machine {
		why, refused = gate.RefusesAgain(machine, p.Returning)
	}
	switch {
	case machine == link.Key{}:
		return
	case machine == e.identity.Machine:
		why, refused = link.Duplicate, true
	case !refused && age == msgFresh:
		outcome := e.registerContact(machine, m.sender())
		if outcome == claimUndecided {
			return
		}
		why, refused = link.Duplicate, outcome == claimDuplicate
	}
	switch {
	case refused:
		e.sendRefusal(e.currentSecret(), m, machine, why)
	case m.Kind == kindSignal && age == msgFresh:
		e.options.Handlers.OnSignal(machine, p.payload)
	case e.replyLimiter.Allow():
		// If the message could be a replay, the welcome also asks the sender to repeat it.
		var turnServers []byte
		if gate.SharesTURN() {
			turnServers = e.options.Handlers.SharedTURN()
		}
		e.sendPrivate(e.currentSecret(), kindWelcome, recipient{m.sender(), machine}, e.newPrivateBody(e.identity, turnServers))
	}
}

// registerContact records which player an instance belongs to. Only the host checks whether a second instance is a
// restart or a copied profile, and its guests trust it.
func (e *Exchange) registerContact(machine link.Key, instance sender) claimResult {
	gate := e.gate.Load()
	defer e.contacts.evictIfFull(gate)
	if gate.Hosting {
		return e.contacts.add(machine, instance, e.options.Handlers.LastPacket(machine))
	}
	e.contacts.replace(machine, instance)
	return claimAccepted
}

// sendRefusal reveals this machine's key only to a caller that addressed it by that key. A guest sends no refusals.
func (e *Exchange) sendRefusal(keys *secret, m *message, machine link.Key, why link.Refusal) {
	if !e.gate.Load().Hosting || !e.replyLimiter.Allow() {
		return
	}
	var sender identity
	if m.To == broadcast.key {
		sender = e.identity
	}
	refusal := e.newPrivateBody(sender, nil)
	refusal.Refusal = why
	e.sendPrivate(keys, kindRefusal, recipient{m.sender(), machine}, refusal)
}

func (e *Exchange) handleWelcome(m *message, p *privateBody) {
	machine := p.Sender.Machine
	if machine == (link.Key{}) || machine == e.identity.Machine || e.gate.Load().Admission.IsBanned(machine) ||
		e.registerContact(machine, m.sender()) != claimAccepted {
		return
	}
	if p.Hosting {
		e.options.Handlers.OnSharedTURN(machine, p.payload)
		e.options.Handlers.OnEvent(link.Event{Kind: link.HostFound, Peer: machine, Advert: p.Advert.toAdvert(machine)})
	}
	if e.replyLimiter.Allow() {
		e.options.Handlers.ResendSignals()
	}
}

func (e *Exchange) handleRefusal(m *message, p *privateBody) {
	host := p.Sender.Machine
	if host == (link.Key{}) {
		host = e.contacts.machineOf(m.sender())
	}
	e.options.Handlers.OnEvent(link.Event{Kind: link.Denied, Peer: host, Refusal: p.Refusal, Advert: p.Advert.toAdvert(host)})
}

const (
	maxContacts = 256

	// A second instance with a player's key is either a restart or a copy of their home folder. It replaces the first once
	// that has stopped signalling and its link has gone quiet.
	signalIdleTimeout = 2 * time.Second
	linkIdleTimeout   = 750 * time.Millisecond
	// It is a copy if the first still sends packets this long after the second appeared.
	duplicateOverlap = time.Second
)

// contacts maps players to the instances that have proved that they hold the player's key.
type contacts struct {
	mu        sync.Mutex
	byMachine map[link.Key]contact
}

type contact struct {
	instance  sender
	lastHeard time.Time // its last private message

	otherInstance sender // a second instance that has shown the same key
	otherSince    time.Time
}

// claimResult is the outcome of an instance claiming a player's key.
type claimResult uint8

const (
	claimAccepted  claimResult = iota
	claimUndecided             // the earlier instance may still be running
	claimDuplicate
)

// add records an instance, unless an earlier one of the same player is still running. lastPacket is when the earlier one's
// link was last heard from, or zero.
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

// replace records an instance unconditionally.
func (c *contacts) replace(machine link.Key, instance sender) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.byMachine[machine] = contact{instance: instance, lastHeard: time.Now()}
}

// evictIfFull drops the least recently heard machine outside the party, if there are too many.
func (c *contacts) evictIfFull(gate *link.Gate) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.byMachine) > maxContacts {
		outside := slices.DeleteFunc(slices.Collect(maps.Keys(c.byMachine)), gate.InParty)
		byLastHeard := func(a, b link.Key) int { return c.byMachine[a].lastHeard.Compare(c.byMachine[b].lastHeard) }
		delete(c.byMachine, slices.MinFunc(outside, byLastHeard))
	}
}

// senderOf returns broadcast for a machine that has not signalled recently, since it may have restarted.
func (c *contacts) senderOf(machine link.Key) sender {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.byMachine[machine]; time.Since(known.lastHeard) < signalIdleTimeout {
		return known.instance
	}
	return broadcast
}

// machineOf returns zero for an unknown instance.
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
