package netsim

import (
	"slices"
	"time"

	"altair/net/link"
)

const (
	advertEvery  = 2 * time.Second
	dialTrips    = 4
	dialGivesUp  = 8 * time.Second
	retryAfter   = 300 * time.Millisecond
	lingersAfter = time.Second // a hangup, for Sure packets to get out
)

// Node is one running copy of the game, as a link.Network.
type Node struct {
	net        *Net
	key        link.Key
	handle     func(*link.Event)
	advert     *link.Advert
	gate       link.Gate
	known      map[*Node]bool // those whose keys it has been shown
	seeksUntil time.Duration
	links      map[link.Key]*end
	dialing    map[link.Key]*dial
	frozen     bool
	backlog    []link.Event // what came while it was frozen
	dead       bool

	offlineUntil time.Duration // after a change of address
	busy         bool          // computing, so its events wait
	down, up     shaper
}

// end is one side of a link.
type end struct {
	node     *Node
	other    *end
	unsent   [][]byte      // Sure packets, in order
	sureAt   time.Duration // when the latest of them arrives
	hungUpAt time.Duration
	severed  bool // one of the two machines has changed its address
}

type dial struct {
	deadline time.Duration
	redial   bool // it would replace a link, and its failure is not reported
}

// Start adds a node, whose events go to handle.
func (n *Net) Start(key link.Key, handle func(*link.Event)) *Node {
	node := &Node{net: n, key: key, handle: handle, known: map[*Node]bool{}, links: map[link.Key]*end{}, dialing: map[link.Key]*dial{}}
	n.nodes = append(n.nodes, node)
	node.advertise()
	return node
}

// Kill stops the node without a word to anyone. Its key may be started again.
func (node *Node) Kill() {
	node.dead, node.advert = true, nil
	node.net.nodes = slices.DeleteFunc(node.net.nodes, func(other *Node) bool { return other == node })
}

// Freeze holds the node's events back until it thaws, as a socket's buffer does.
func (node *Node) Freeze(frozen bool) {
	node.frozen = frozen
	for !node.frozen && !node.busy && len(node.backlog) > 0 {
		event := node.backlog[0]
		node.backlog = node.backlog[1:]
		node.deliver(event)
	}
}

func (node *Node) deliver(event link.Event) {
	const mostHeld = 256
	switch {
	case node.dead:
	case !node.frozen && !node.busy:
		node.handle(&event)
	case len(node.backlog) < mostHeld || event.Kind != link.Received:
		node.backlog = append(node.backlog, event)
	}
}

func (node *Node) Announce(advert *link.Advert) { node.advert = advert }

func (node *Node) Seek() {
	node.seeksUntil = node.net.now + seekLasts
	for _, host := range node.net.nodes {
		if node.net.brokered(node.key, host.key) {
			node.net.After(node.net.oneWay(), func() { host.tell(node) })
		}
	}
}

func (node *Node) advertise() {
	for _, other := range node.net.nodes {
		node.tell(other)
	}
	if !node.dead {
		node.net.After(advertEvery, node.advertise)
	}
}

func (node *Node) tell(other *Node) {
	if node.advert != nil && other != node && !node.frozen && node.net.brokered(node.key, other.key) {
		advert := *node.advert
		node.net.After(node.net.oneWay(), func() { other.hearAdvert(node, advert) })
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
		attempt := &dial{deadline: node.net.now + dialGivesUp, redial: redial}
		node.dialing[peer] = attempt
		node.keepDialing(peer, attempt)
	}
}

func (node *Node) keepDialing(peer link.Key, attempt *dial) {
	node.net.After(max(dialTrips*node.net.Weather.RoundTrip, 20*time.Millisecond), func() {
		if node.dead || node.dialing[peer] != attempt {
			return
		}
		other := node.net.find(peer)
		signalled := other != nil && !node.frozen && !other.frozen && node.net.brokered(node.key, peer) && node.net.brokered(peer, node.key)
		switch admitted := signalled && other.admits(node); {
		case node.dialing[peer] != attempt: // it was refused
		case admitted && node.net.open(node.key, peer) && node.net.open(peer, node.key):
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
	atA, atB := &end{node: a}, &end{node: b}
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
	node.net.After(node.net.Weather.RoundTrip+retryAfter, func() {
		if far := own.other; far.isCurrent() && !own.severed && node.net.passes(node.key, peer) {
			delete(far.node.links, node.key)
			far.node.deliver(link.Event{Kind: link.Down, Peer: node.key})
		}
	})
}
