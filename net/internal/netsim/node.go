package netsim

import (
	"slices"
	"time"

	"altair/net/link"
)

const (
	advertInterval  = 2 * time.Second
	dialRoundTrips  = 4
	dialTimeout     = 8 * time.Second
	retransmitDelay = 300 * time.Millisecond
	hangupLinger    = time.Second // how long reliable packets are still sent after a hangup
)

// Node is one running copy of the game, as a link.Network.
type Node struct {
	net        *Net
	key        link.Key
	handle     func(*link.Event)
	advert     *link.Advert
	gate       link.Gate
	known      map[*Node]bool // the nodes whose keys it knows
	seeksUntil time.Duration
	links      map[link.Key]*endpoint
	dialing    map[link.Key]*dialAttempt
	frozen     bool
	backlog    []link.Event // events queued while it is frozen or busy
	dead       bool

	offlineUntil time.Duration // after a change of address
	busy         bool          // in SimulateWork
	down, up     shaper
}

// endpoint is one side of a link.
type endpoint struct {
	node              *Node
	other             *endpoint
	unsent            [][]byte      // reliable packets, in order
	reliableArrivesAt time.Duration // when the last reliable packet sent will arrive
	hungUpAt          time.Duration
	severed           bool // one of the two machines has changed its address
}

type dialAttempt struct {
	deadline time.Duration
	redial   bool // it would replace an existing link, so a failure is not reported
}

// AddNode adds a node, whose events go to handle.
func (n *Net) AddNode(key link.Key, handle func(*link.Event)) *Node {
	node := &Node{net: n, key: key, handle: handle, known: map[*Node]bool{}, links: map[link.Key]*endpoint{}, dialing: map[link.Key]*dialAttempt{}}
	n.nodes = append(n.nodes, node)
	node.advertiseLoop()
	return node
}

// Kill stops the node without telling anyone. Its key can be used for a new node.
func (node *Node) Kill() {
	node.dead, node.advert = true, nil
	node.net.nodes = slices.DeleteFunc(node.net.nodes, func(other *Node) bool { return other == node })
}

// SetFrozen suspends or resumes the node. Events queue up while it is frozen, as in a socket's buffer.
func (node *Node) SetFrozen(frozen bool) {
	node.frozen = frozen
	for !node.frozen && !node.busy && len(node.backlog) > 0 {
		event := node.backlog[0]
		node.backlog = node.backlog[1:]
		node.deliver(event)
	}
}

func (node *Node) deliver(event link.Event) {
	const maxBacklog = 256
	switch {
	case node.dead:
	case !node.frozen && !node.busy:
		node.handle(&event)
	case len(node.backlog) < maxBacklog || event.Kind != link.Received:
		node.backlog = append(node.backlog, event)
	}
}

func (node *Node) Announce(advert *link.Advert) { node.advert = advert }

func (node *Node) SeekHosts() {
	node.seeksUntil = node.net.now + seekDuration
	for _, host := range node.net.nodes {
		if node.net.canSignal(node.key, host.key) {
			node.net.After(node.net.oneWayDelay(), func() { host.sendAdvertTo(node) })
		}
	}
}

func (node *Node) advertiseLoop() {
	node.broadcastAdvert()
	if !node.dead {
		node.net.After(advertInterval, node.advertiseLoop)
	}
}

func (node *Node) broadcastAdvert() {
	for _, other := range node.net.nodes {
		node.sendAdvertTo(other)
	}
}

func (node *Node) sendAdvertTo(other *Node) {
	if node.advert != nil && other != node && !node.frozen && node.net.canSignal(node.key, other.key) {
		advert := *node.advert
		node.net.After(node.net.oneWayDelay(), func() { other.receiveAdvert(node, advert) })
	}
}

func (node *Node) Dial(peer link.Key) {
	if node.links[peer] == nil {
		node.startDial(peer, false)
		node.dialing[peer].redial = false
	}
}

func (node *Node) Redial(peer link.Key) {
	if node.links[peer] != nil {
		node.startDial(peer, true)
	}
}

func (node *Node) startDial(peer link.Key, redial bool) {
	if node.dialing[peer] == nil {
		attempt := &dialAttempt{deadline: node.net.now + dialTimeout, redial: redial}
		node.dialing[peer] = attempt
		node.keepDialing(peer, attempt)
	}
}

func (node *Node) keepDialing(peer link.Key, attempt *dialAttempt) {
	node.net.After(max(dialRoundTrips*node.net.Conditions.RoundTrip, 20*time.Millisecond), func() {
		if node.dead || node.dialing[peer] != attempt {
			return
		}
		other := node.net.findNode(peer)
		signalled := other != nil && !node.frozen && !other.frozen && node.net.canSignal(node.key, peer) && node.net.canSignal(peer, node.key)
		switch admitted := signalled && other.tryAdmit(node); {
		case node.dialing[peer] != attempt: // it was refused
		case admitted && node.net.canReach(node.key, peer) && node.net.canReach(peer, node.key):
			connect(node, other)
		case node.net.now < attempt.deadline:
			node.keepDialing(peer, attempt)
		case attempt.redial:
			delete(node.dialing, peer)
		default:
			delete(node.dialing, peer)
			node.deliver(link.Event{Kind: link.Down, Peer: peer})
		}
	})
}

func connect(a, b *Node) {
	atA, atB := &endpoint{node: a}, &endpoint{node: b}
	atA.other, atB.other = atB, atA
	a.links[b.key], b.links[a.key] = atA, atB
	delete(a.dialing, b.key)
	delete(b.dialing, a.key)
	a.deliver(link.Event{Kind: link.Up, Peer: b.key})
	b.deliver(link.Event{Kind: link.Up, Peer: a.key})
}

func (node *Node) Hangup(peer link.Key) {
	delete(node.dialing, peer)
	own := node.links[peer]
	if own == nil {
		return
	}
	delete(node.links, peer)
	own.hungUpAt = node.net.now
	node.net.After(node.net.Conditions.RoundTrip+retransmitDelay, func() {
		if far := own.other; far.isCurrent() && !own.severed && node.net.packetSurvives(node.key, peer) {
			delete(far.node.links, node.key)
			far.node.deliver(link.Event{Kind: link.Down, Peer: node.key})
		}
	})
}

// seekDuration is how long after SeekHosts a node introduces itself to hosts.
const seekDuration = 2 * time.Second

func (node *Node) SetGate(gate link.Gate) { node.gate = gate }

// receiveAdvert follows real signalling: a node learns a host's key only by being admitted.
func (node *Node) receiveAdvert(host *Node, advert link.Advert) {
	found := link.Event{Kind: link.HostFound, Peer: host.key, Advert: advert}
	seeking := node.net.now < node.seeksUntil && !node.gate.Returning
	switch {
	case node.known[host] || advert.Protocol != link.Protocol:
		node.deliver(found)
	case (seeking || node.gate.AdmitsStrangers()) && node.net.canSignal(node.key, host.key):
		node.net.After(2*node.net.oneWayDelay(), func() {
			if !host.dead && !host.frozen && host.tryAdmit(node) {
				node.deliver(found)
			}
		})
	}
}

// tryAdmit reports whether a caller passes the gate. If so, the two learn each other's keys. If not, a host sends
// Denied.
func (node *Node) tryAdmit(caller *Node) bool {
	reason, refused := node.gate.Refuses(caller.key, caller.gate.Returning)
	if node.known[caller] {
		reason, refused = node.gate.RefusesAgain(caller.key, caller.gate.Returning)
	}
	switch {
	case !refused:
		node.known[caller], caller.known[node] = true, true
	case node.gate.Hosting && node.advert != nil:
		denied := link.Event{Kind: link.Denied, Refusal: reason, Advert: *node.advert}
		if caller.known[node] || caller.dialing[node.key] != nil {
			denied.Peer = node.key
		}
		denied.Advert.Host = denied.Peer
		delete(caller.dialing, node.key)
		caller.deliver(denied)
	}
	return !refused
}

// brokerReconnectTime is roughly the longest that a real machine takes to detect a dead broker connection and
// reconnect.
const brokerReconnectTime = 2 * time.Second

// ChangeAddress kills the node's links without telling either end. It can make new ones after being offline for gap and
// reconnecting to the broker.
func (node *Node) ChangeAddress(gap time.Duration) {
	node.offlineUntil = node.net.now + gap + brokerReconnectTime
	for _, own := range node.links {
		own.severed, own.other.severed = true, true
	}
	node.net.After(gap+brokerReconnectTime, node.broadcastAdvert)
}

// SimulateWork makes the node busy for a time, and then calls done. Its events are queued meanwhile.
func (node *Node) SimulateWork(duration time.Duration, done func()) {
	node.busy = true
	node.net.After(duration, func() {
		node.busy = false
		node.SetFrozen(node.frozen)
		done()
	})
}
