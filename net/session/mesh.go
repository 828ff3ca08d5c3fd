package session

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// Dials that fail come less and less often, since each costs the host and the brokers.
	firstRedial, slowestRedial = time.Second, 16 * time.Second
	// A link that has carried nothing for this long is dead, and is dialled afresh. WebRTC itself
	// would be slower to say so.
	linkDead = 6 * time.Second
	// A link to a machine that has no seat, and is not a rival host, lasts this long.
	strangerStays = 20 * time.Second
)

// mesh is the other machines. Guests keep idle links to each other, so that they can agree on a
// new host without first having to find one another.
type mesh map[link.Key]*neighbour

type neighbour struct {
	linked   bool
	gone     bool // it has said goodbye
	heard    time.Duration
	wantedAt time.Duration // when this machine last had a use for it
	dials    metronome
	failures int // of dials, since the last link

	pulse    *wire.Pulse // its latest
	pulsedAt time.Duration
	pulses   metronome // to it
	answers  metronome
}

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
		*m.of(event.Peer) = neighbour{linked: true, heard: now, wantedAt: now}
	case link.Down:
		n := m.of(event.Peer)
		if !n.linked {
			n.failures++
			n.dials.next = now + min(firstRedial<<min(n.failures-1, 8), slowestRedial)
		}
		n.linked = false
	case link.Found: // it is there, so the next dial need not wait
		if n := m[event.Peer]; n != nil {
			n.gone, n.dials = false, metronome{}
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
	if key == p.self {
		return
	}
	n := p.mesh.of(key)
	if n.wantedAt = p.now; !n.linked && !n.gone && n.dials.due(p.now, firstRedial) {
		p.config.Network.Dial(key)
	}
}

func (p *Peer) tendMesh() {
	if w := p.Confirmed(); w != nil {
		_, hosting := p.role.(*host)
		for i := range w.Seats {
			// Someone who timed out may be hosting the rest of the party.
			seat := &w.Seats[i]
			if seat.Occupied() || hosting && seat.Presence == world.Away && seat.Departure == world.TimedOut {
				p.want(seat.Machine)
			}
		}
	}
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
		}
	}
}
