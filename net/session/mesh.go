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
	firstRedial, slowestRedial = time.Second, 16 * time.Second
	// After this much silence one end may have a new address, so a second link is dialled beside the
	// first. A guest and its host send 20 packets a second, and other machines one.
	busyLinkSilent, idleLinkSilent = time.Second, 3500 * time.Millisecond
	// A machine whose advert came this recently is there, so a failed dial is no reason to wait.
	advertFresh = 2500 * time.Millisecond
	// A link that has carried nothing for this long is dead, and is dialled afresh. WebRTC itself
	// would be slower to say so.
	linkDead = 6 * time.Second
	// A link to a machine that has no seat, and is not a rival host, lasts this long.
	strangerStays = 20 * time.Second
	// Adverts cost nothing to make up, so they are not followed past this many machines.
	mostNeighbours = 4 * data.MaxSeats
)

// mesh is the other machines. Guests keep idle links to each other, so that they can agree on a
// new host without first having to find one another.
type mesh map[link.Key]*neighbour

type neighbour struct {
	linked   bool
	gone     bool // it has said goodbye
	heard    time.Duration
	wantedAt time.Duration // when this machine last had a use for it
	dials    backoff       // since the last link
	redials  metronome
	foundAt  time.Duration // its latest advert; 0 if none has come

	pulse    *wire.Pulse // its latest
	pulsedAt time.Duration
	pulses   metronome // to it
	answers  metronome

	conduct
}

// conduct is what is held against a machine. A new link does not wipe it.
type conduct struct {
	parcels ration  // that it has asked for
	moves   backoff // to it, that came to nothing
}

// nobody is the machine of a bot's seat. Anyone could sign for this key.
var nobody link.Key

func (m mesh) of(key link.Key) *neighbour {
	if m[key] == nil {
		m[key] = &neighbour{}
	}
	return m[key]
}

// keys are in order, so that a session's behaviour never hangs on a map's.
func (m mesh) keys() []link.Key { return sortedKeys(m) }

func sortedKeys[T any](byKey map[link.Key]T) []link.Key {
	return slices.SortedFunc(maps.Keys(byKey), func(a, b link.Key) int { return bytes.Compare(a[:], b[:]) })
}

func (m mesh) note(now time.Duration, event *link.Event) {
	switch event.Kind {
	case link.Up:
		n := m.of(event.Peer)
		*n = neighbour{linked: true, heard: now, wantedAt: now, conduct: n.conduct}
	case link.Down:
		n := m.of(event.Peer)
		if advertised := n.foundAt > 0 && now-n.foundAt < advertFresh; !n.linked && !advertised {
			n.dials.fail(now, firstRedial, slowestRedial)
		}
		n.linked = false
	case link.Denied:
		m.of(event.Peer).dials.fail(now, firstRedial, slowestRedial)
	case link.Found: // it is there, so the next dial need not wait
		if n := m[event.Peer]; n != nil {
			n.gone, n.dials.until, n.foundAt = false, 0, now
		}
	case link.Received:
		m.of(event.Peer).heard = now
	}
}

func (m mesh) overslept(gap time.Duration) {
	for _, n := range m {
		n.heard, n.wantedAt = n.heard+gap, n.wantedAt+gap
	}
}

// want keeps a link to a machine, dialling if there is none.
func (p *Peer) want(key link.Key) {
	if key == p.self || key == nobody {
		return
	}
	n := p.mesh.of(key)
	n.wantedAt = p.now
	if !n.linked && !n.gone && p.now >= n.dials.until && p.mayDial(key) && !p.putsOffDial(key) {
		n.dials.until = p.now + firstRedial
		p.config.Network.Dial(key)
	}
}

// shedStrangers hangs up on those that have been of no use for longest, so that there is always a
// link to spare for a friend.
func (p *Peer) shedStrangers() {
	for len(p.mesh) > mostNeighbours {
		key := slices.MinFunc(p.mesh.keys(), func(a, b link.Key) int { return cmp.Compare(p.mesh[a].wantedAt, p.mesh[b].wantedAt) })
		p.config.Network.Hangup(key)
		delete(p.mesh, key)
	}
}

// tendMesh dials the party, hangs up on the dead and on strangers, and sends pulses to the rest.
func (p *Peer) tendMesh() {
	if w := p.Confirmed(); w != nil {
		_, hosting := p.role.(*host)
		for i := range w.Seats {
			seat := &w.Seats[i]
			p.forgetGoodbye(seat)
			// Someone who timed out may be hosting the rest of the party.
			if seat.Occupied() || hosting && seat.Presence == world.Away && seat.Departure == world.TimedOut {
				p.want(seat.Machine)
			}
		}
	}
	p.shedStrangers()
	for _, key := range p.mesh.keys() {
		switch n := p.mesh[key]; {
		case p.now-n.wantedAt > strangerStays:
			p.config.Network.Hangup(key)
			delete(p.mesh, key)
		case n.linked && p.now-n.heard > linkDead:
			p.config.Network.Hangup(key)
			n.linked = false
		case n.linked && !n.gone:
			p.keepPulse(key, n)
			p.redialIfSilent(key, n)
		}
	}
}

// forgetGoodbye notices a machine that is still in play long after its goodbye, and so has joined
// again. It dials the players itself, but not a server that is only a guest.
func (p *Peer) forgetGoodbye(seat *world.Seat) {
	if n := p.mesh[seat.Machine]; n != nil && n.gone && seat.Presence == world.Present && p.now-n.heard > guestDropped {
		n.gone = false
	}
}

// redialIfSilent leaves out strangers and newcomers, whose links may be silent for good reason.
func (p *Peer) redialIfSilent(key link.Key, n *neighbour) {
	silence := p.now - n.heard
	if silence < busyLinkSilent || silence < idleLinkSilent && !p.streamsWith(key) {
		return
	}
	if !p.isNewcomer() && p.now-n.wantedAt < busyLinkSilent && p.mayDial(key) && n.redials.due(p.now, firstRedial) {
		p.config.Network.Redial(key)
	}
}

// streamsWith reports whether a machine is this one's host, or one of its guests.
func (p *Peer) streamsWith(key link.Key) bool {
	switch role := p.role.(type) {
	case *guest:
		return key == role.host
	case *host:
		return role.visitors[key] != nil
	}
	return false
}
