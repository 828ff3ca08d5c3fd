package session

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// Dials that fail come less and less often, since each costs the host and the brokers.
	minRedialWait, maxRedialWait = time.Second, 16 * time.Second
	// After this much silence one end may have a new address, so a second link is dialled beside the
	// first. A guest and its host send 20 packets a second, and other machines one.
	busyLinkTimeout, idleLinkTimeout = time.Second, 3500 * time.Millisecond
	// A machine whose advert came this recently is there, so a failed dial is no reason to wait.
	advertMaxAge = 2500 * time.Millisecond
	// A link that has carried nothing for this long is dead, and is dialled afresh. WebRTC itself
	// would be slower to say so.
	deadLinkTimeout = 6 * time.Second
	// A link to a machine that has no seat, and is not a rival host, lasts this long.
	unusedLinkTimeout = 20 * time.Second
	// Adverts cost nothing to make up, so they are not followed past this many machines.
	maxNeighbours = 4 * data.MaxSeats
)

// mesh is the other machines. Guests keep idle links to each other, so that they can agree on a
// new host without first having to find one another.
type mesh map[link.Key]*neighbour

type neighbour struct {
	linked      bool
	hasQuit     bool // it has said goodbye
	heardAt     time.Duration
	neededAt    time.Duration // when this machine last had a use for it
	dialBackoff backoff       // since the last link
	redialTimer intervalTimer
	advertAt    time.Duration // its latest advert; 0 if none has come

	heartbeat      *wire.Heartbeat // its latest
	heartbeatAt    time.Duration
	heartbeatTimer intervalTimer // to it
	replyTimer     intervalTimer

	peerLimits
}

// peerLimits is what is held against a machine. A new link does not wipe it.
type peerLimits struct {
	snapshotLimit rateLimiter // that it has asked for
	switchBackoff backoff     // to it, that came to nothing
}

// noMachine is the machine of a bot's seat. Anyone could sign for this key.
var noMachine link.Key

func (m mesh) getOrAdd(key link.Key) *neighbour {
	if m[key] == nil {
		m[key] = &neighbour{}
	}
	return m[key]
}

// sortedKeys are in order, so that a session's behaviour never hangs on a map's.
func (m mesh) sortedKeys() []link.Key { return sortedKeys(m) }

func sortedKeys[T any](byKey map[link.Key]T) []link.Key {
	return slices.SortedFunc(maps.Keys(byKey), func(a, b link.Key) int { return bytes.Compare(a[:], b[:]) })
}

func (m mesh) handleEvent(now time.Duration, event *link.Event) {
	switch event.Kind {
	case link.Up:
		n := m.getOrAdd(event.Peer)
		*n = neighbour{linked: true, heardAt: now, neededAt: now, peerLimits: n.peerLimits}
	case link.Down:
		n := m.getOrAdd(event.Peer)
		if advertised := n.advertAt > 0 && now-n.advertAt < advertMaxAge; !n.linked && !advertised {
			n.dialBackoff.recordFailure(now, minRedialWait, maxRedialWait)
		}
		n.linked = false
	case link.Denied:
		m.getOrAdd(event.Peer).dialBackoff.recordFailure(now, minRedialWait, maxRedialWait)
	case link.HostFound: // it is there, so the next dial need not wait
		if n := m[event.Peer]; n != nil {
			n.hasQuit, n.dialBackoff.until, n.advertAt = false, 0, now
		}
	case link.Received:
		m.getOrAdd(event.Peer).heardAt = now
	}
}

func (m mesh) extendTimeouts(gap time.Duration) {
	for _, n := range m {
		n.heardAt, n.neededAt = n.heardAt+gap, n.neededAt+gap
	}
}

// ensureLink keeps a link to a machine, dialling if there is none.
func (p *Peer) ensureLink(key link.Key) {
	if key == p.self || key == noMachine {
		return
	}
	n := p.mesh.getOrAdd(key)
	n.neededAt = p.now
	if !n.linked && !n.hasQuit && p.now >= n.dialBackoff.until && p.mayDial(key) && !p.shouldDelayDial(key) {
		n.dialBackoff.until = p.now + minRedialWait
		p.config.Network.Dial(key)
	}
}

// dropExcessLinks hangs up on those that have been of no use for longest, so that there is always a
// link to spare for a friend.
func (p *Peer) dropExcessLinks() {
	for len(p.mesh) > maxNeighbours {
		key := slices.MinFunc(p.mesh.sortedKeys(), func(a, b link.Key) int { return cmp.Compare(p.mesh[a].neededAt, p.mesh[b].neededAt) })
		p.config.Network.Hangup(key)
		delete(p.mesh, key)
	}
}

// maintainLinks dials the party, hangs up on the dead and on strangers, and sends pulses to the rest.
func (p *Peer) maintainLinks() {
	if w := p.ConfirmedWorld(); w != nil {
		_, hosting := p.role.(*host)
		for i := range w.Seats {
			seat := &w.Seats[i]
			p.clearQuitIfRejoined(seat)
			// Someone who timed out may be hosting the rest of the party.
			if seat.IsOccupied() || hosting && seat.Presence == world.Away && seat.Departure == world.TimedOut {
				p.ensureLink(seat.Machine)
			}
		}
	}
	p.dropExcessLinks()
	for _, key := range p.mesh.sortedKeys() {
		switch n := p.mesh[key]; {
		case p.now-n.neededAt > unusedLinkTimeout:
			p.config.Network.Hangup(key)
			delete(p.mesh, key)
		case n.linked && p.now-n.heardAt > deadLinkTimeout:
			p.config.Network.Hangup(key)
			n.linked = false
		case n.linked && !n.hasQuit:
			p.sendHeartbeatIfDue(key, n)
			p.redialIfSilent(key, n)
		}
	}
}

// clearQuitIfRejoined notices a machine that is still in play long after its goodbye, and so has joined
// again. It dials the players itself, but not a server that is only a guest.
func (p *Peer) clearQuitIfRejoined(seat *world.Seat) {
	if n := p.mesh[seat.Machine]; n != nil && n.hasQuit && seat.Presence == world.Present && p.now-n.heardAt > guestDropTimeout {
		n.hasQuit = false
	}
}

// redialIfSilent leaves out strangers and newcomers, whose links may be silent for good reason.
func (p *Peer) redialIfSilent(key link.Key, n *neighbour) {
	silence := p.now - n.heardAt
	if silence < busyLinkTimeout || silence < idleLinkTimeout && !p.isOwnHostOrGuest(key) {
		return
	}
	if !p.isNewcomer() && p.now-n.neededAt < busyLinkTimeout && p.mayDial(key) && n.redialTimer.fireIfDue(p.now, minRedialWait) {
		p.config.Network.Redial(key)
	}
}

// isOwnHostOrGuest reports whether a machine is this one's host, or one of its guests.
func (p *Peer) isOwnHostOrGuest(key link.Key) bool {
	switch role := p.role.(type) {
	case *guest:
		return key == role.host
	case *host:
		return role.guests[key] != nil
	}
	return false
}
