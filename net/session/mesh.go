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
	// Failed dials back off, because each one loads the host and the brokers.
	minRedialWait, maxRedialWait = time.Second, 16 * time.Second
	// After this much silence one end may have a new address, so a second link is dialled alongside the first. A guest
	// and its host exchange 20 packets a second, and other pairs only one.
	busyLinkTimeout, idleLinkTimeout = time.Second, 3500 * time.Millisecond
	// A machine that advertised this recently is known to be up, so a failed dial doesn't cause a backoff.
	advertMaxAge = 2500 * time.Millisecond
	// A link that is silent for this long is closed and dialled again. WebRTC would take longer to report it.
	deadLinkTimeout = 6 * time.Second
	// A link to a machine that has no seat and isn't a rival host is closed after this long.
	unusedLinkTimeout = 20 * time.Second
	// Adverts are easy to forge, so they are ignored once there are this many neighbours.
	maxNeighbours = 4 * data.MaxSeats
)

// mesh holds the other machines. Guests keep idle links to each other, so that they can elect a new host without having
// to find each other first.
type mesh map[link.Key]*neighbour

type neighbour struct {
	linked      bool
	hasQuit     bool // it has sent Goodbye
	heardAt     time.Duration
	neededAt    time.Duration // when this machine last needed the link
	dialBackoff backoff       // reset by each new link
	redialTimer intervalTimer
	advertAt    time.Duration // when it last advertised; 0 if it hasn't

	heartbeat      *wire.Heartbeat // the latest from it
	heartbeatAt    time.Duration
	heartbeatTimer intervalTimer // paces heartbeats to it
	replyTimer     intervalTimer

	peerLimits
}

// peerLimits is the part of a neighbour that a new link doesn't reset.
type peerLimits struct {
	snapshotLimit rateLimiter // limits its snapshot requests
	switchBackoff backoff     // after failed attempts to join it
}

// noMachine is the zero key, which bots' seats have. Anyone could sign for it, so it must never be trusted.
var noMachine link.Key

func (m mesh) getOrAdd(key link.Key) *neighbour {
	if m[key] == nil {
		m[key] = &neighbour{}
	}
	return m[key]
}

// sortedKeys returns a map's keys in order, so that behaviour never depends on map iteration order.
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
	case link.HostFound: // it is up, so the next dial needn't wait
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

// dropExcessLinks closes the least recently needed links, so that there is always room for a real player.
func (p *Peer) dropExcessLinks() {
	for len(p.mesh) > maxNeighbours {
		key := slices.MinFunc(sortedKeys(p.mesh), func(a, b link.Key) int { return cmp.Compare(p.mesh[a].neededAt, p.mesh[b].neededAt) })
		p.config.Network.Hangup(key)
		delete(p.mesh, key)
	}
}

// maintainLinks dials the party, closes dead and unused links, and sends heartbeats on the rest.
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
	for _, key := range sortedKeys(p.mesh) {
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

// clearQuitIfRejoined clears hasQuit for a machine that is present long after its Goodbye, and so must have rejoined. A
// rejoining machine dials the other players, but not a server that is currently a guest, so that server has to notice
// this way.
func (p *Peer) clearQuitIfRejoined(seat *world.Seat) {
	if n := p.mesh[seat.Machine]; n != nil && n.hasQuit && seat.Presence == world.Present && p.now-n.heardAt > guestDropTimeout {
		n.hasQuit = false
	}
}

// redialIfSilent dials a replacement for a silent link. It skips strangers and newcomers, whose links may be idle.
func (p *Peer) redialIfSilent(key link.Key, n *neighbour) {
	silence := p.now - n.heardAt
	if silence < busyLinkTimeout || silence < idleLinkTimeout && !p.isOwnHostOrGuest(key) {
		return
	}
	if !p.isNewcomer() && p.now-n.neededAt < busyLinkTimeout && p.mayDial(key) && n.redialTimer.fireIfDue(p.now, minRedialWait) {
		p.config.Network.Redial(key)
	}
}

func (p *Peer) isOwnHostOrGuest(key link.Key) bool {
	switch role := p.role.(type) {
	case *guest:
		return key == role.host
	case *host:
		return role.guests[key] != nil
	}
	return false
}
